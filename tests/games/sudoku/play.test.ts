import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CELLS, gridOf } from '../../../src/engine/sudoku/grid.js';
import { solve } from '../../../src/engine/sudoku/solver.js';
import { cellName } from '../../../src/games/sudoku/messages.js';
import { readCommand } from '../../../src/games/sudoku/terminal/commands.js';
import { run, scratch } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';

/** What the seed 1 deals. */
const PUZZLE = gridOf('4..5.89...2...687...6.1....3.465.2...7.2.4.5..62..7...7.3.62...685.7.14..4.1...63');
const { solution } = solve(PUZZLE);
const ANSWERS = CELLS.filter((cell) => PUZZLE[cell] === 0).map((cell) => `${cellName(cell)} ${solution[cell]}`);

const play = (lines, args = [], env = {}) =>
  runInProcess(['play', '--game', 'sudoku', '--seed', 1, ...args], { input: `${lines.join('\n')}\n`, env });

test('the grid is drawn with its boxes, and entries with marks and highlights', async () => {
  const { stdout } = await play([ANSWERS[0], 'a3 4']);
  expect(stdout).toContain(
    [
      '     1   2   3     4   5   6     7   8   9',
      '  ┌─────────────┬─────────────┬─────────────┐',
      `A │ [4]  ${solution[1]}+ [4x]│  5   .   8  │  9   .   .  │`,
      'B │  .   2   .  │  .   .   6  │  8   7   .  │',
      'C │  .   .   6  │  .   1   .  │  .   .   .  │',
      '  ├─────────────┼─────────────┼─────────────┤',
      'D │  3   .  [4] │  6   5   .  │  2   .   .  │',
    ].join('\n'),
  );
  expect(stdout).toMatch(/at A2 is right\.[\s\S]*4 at A3 is wrong\./);
  expect(stdout).not.toContain('\x1b');
});

test('with colour, a right entry is green and a wrong one red', async () => {
  const options = { input: `${ANSWERS[0]}\na3 4\n`, env: { FORCE_COLOR: '1', NO_COLOR: undefined } };
  const { stdout } = await run(['play', '--game', 'sudoku', '--seed', 1], options);
  expect(stdout).toContain(`\x1b[32m${solution[1]}+`);
  expect(stdout).toContain('\x1b[31m\x1b[7m[4x]');
});

test('each command works, and a wrong cell, digit or command gets a reason', async () => {
  const exchanges = [
    ['a1 1', 'That cell is a given'],
    ['j1 1', 'There is no such cell'],
    ['a2 x', 'A digit is 1 to 9'],
    ['restrat', 'Did you mean restart?'],
    ['restart evil', 'The levels are easy, medium, hard'],
    ['help', 'pause    stop the timer'],
    ['about', 'Sudoku, from nimonspoli'],
    ['pause', 'Paused at '],
    ['a2 1', 'The game is paused'],
    ['resume', 'A │  4'],
    ['a2 4', 'is wrong'],
    ['clear', 'A │  4   .   .'],
    ['scores', 'High scores, hard\n  None yet.'],
    ['restart hard', 'Sudoku, hard. Time'],
  ];
  const { status, stdout } = await play([...exchanges.map(([typed]) => typed), 'exit', 'help']);
  const replies = stdout.split('\n> ').slice(1);
  expect(replies).toEqual([...exchanges.map(([, reply]) => expect.stringContaining(reply)), 'exit\n']);
  expect(status).toBe(0);
});

test('a solved puzzle enters the high scores, past a damaged file, and is there next time', async () => {
  const env = { NIMONSPOLI_DATA: scratch({ 'sudoku-scores.json': '{"vers' }) };
  const { stdout } = await play([...ANSWERS, '', 'Ana', 'exit'], [], env);
  expect(stdout).toMatch(
    /Solved in \d+:\d\d!\nYour name.*\nA name has.*\nYour name.*Ana\n.*is damaged.*\nAna takes place 1 in easy/,
  );
  expect(readFileSync(join(env.NIMONSPOLI_DATA, 'sudoku-scores.json.damaged-1'), 'utf8')).toBe('{"vers');

  const next = await play(['skor'], ['--lang', 'id', '--set', 'level=medium'], env);
  expect(next.stdout).toMatch(
    /Sudoku, sedang[\s\S]*Skor tertinggi, mudah\n {2}1\. {2}Ana {2}\d+:\d\d\nSkor tertinggi, sedang\n {2}Belum ada/,
  );
});

test('a score file from a newer version is left alone, and the game goes on', async () => {
  const env = { NIMONSPOLI_DATA: scratch({ 'sudoku-scores.json': '{"version":2}' }) };
  const { status, stdout } = await play([...ANSWERS, 'n', 'about'], ['--players', 'Ana'], env);
  expect(stdout).toMatch(/format version 2.*\nTry again\?[\s\S]*from nimonspoli/);
  expect([status, readFileSync(join(env.NIMONSPOLI_DATA, 'sudoku-scores.json'), 'utf8')]).toEqual([0, '{"version":2}']);
});

test('a COM can be watched', async () => {
  const { stdout } = await play([], ['--players', 'solver']);
  expect(stdout).toMatch(
    /^solver gets a puzzle with 36 givens[\s\S]*1\. solver enters \d at A2[\s\S]*solves it with entry 45/,
  );
});

test('an entry may be typed in several ways', () => {
  for (const typed of ['B3 7', 'b37', 'b 3 7', 'b3=7', '2 3 7', '2,3,7', '237', '23 7']) {
    expect(readCommand(typed, 'en')).toEqual({ type: 'enter', cell: 11, digit: 7 });
  }
  for (const typed of ['i9 0', 'I9 .']) expect(readCommand(typed, 'en')).toEqual({ type: 'enter', cell: 80, digit: 0 });
});

test('no line is read as an entry off the grid', () => {
  const line = fc.string({ unit: fc.constantFrom(...'abijz0189 ,=.'), maxLength: 6 });
  fc.assert(
    fc.property(line, (typed) => {
      const order = readCommand(typed, 'en');
      return order.type !== 'enter' || (CELLS.includes(order.cell) && order.digit >= 0 && order.digit <= 9);
    }),
    { numRuns: 2000 },
  );
});
