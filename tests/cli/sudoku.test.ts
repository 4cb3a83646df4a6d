import { expect, test } from 'vitest';
import { gridOf } from '../../src/engine/sudoku/grid.js';
import { solves } from '../engine/sudoku/plain.js';
import { scratch, start } from '../support/command.js';
import { runInProcess } from '../support/in-process.js';

const EASY = '4..5.89...2...687...6.1....3.465.2...7.2.4.5..62..7...7.3.62...685.7.14..4.1...63';

test('new prints one easy puzzle, and the seed that makes it again', async () => {
  const { stdout, stderr } = await runInProcess(['sudoku', 'new']);
  expect(stdout).toMatch(/^(\.*[1-9]){36}\.*\n$/);
  const again = await runInProcess([
    'sudoku',
    'new',
    'EASY',
    '--count',
    3,
    '--json',
    '--seed',
    /Seed: (\w+)/.exec(stderr)[1],
  ]);
  expect(JSON.parse(again.stdout)).toEqual([stdout.trim(), expect.any(String), expect.any(String)]);
});

test('solve reads what new prints', async () => {
  const { stdout: input } = await runInProcess(['sudoku', 'new', 'hard', '--count', 20, '--seed', 1]);
  const { status, stdout } = await runInProcess(['sudoku', 'solve', '-', '--json'], { input });
  const puzzles = input.trim().split('\n');
  expect([status, new Set(puzzles).size]).toEqual([0, 20]);
  expect(
    JSON.parse(stdout).map(
      ({ line, count, solution }) => count === 'many' && solves(gridOf(solution), gridOf(puzzles[line - 1])),
    ),
  ).toEqual(Array(20).fill(true));
});

test('solve prints none, one or many, and reports a malformed puzzle without stopping', async () => {
  const cwd = scratch({ 'p.txt': ['# Four', '55'.padEnd(81, '.'), EASY.slice(1), EASY, '0'.repeat(81)].join('\n') });
  const { status, stdout, stderr } = await runInProcess(['sudoku', 'solve', 'p.txt'], { cwd });
  expect(stdout).toMatch(/^none\none [1-9]{81}\nmany [1-9]{81}\n$/);
  expect(solves(gridOf(stdout.slice('none\none '.length)), gridOf(EASY))).toBe(true);
  expect(stderr).toMatch(/^error: p\.txt, line 3: found 80 cells.*\n$/);
  expect(status).toBe(2);
});

test('solve answers each puzzle as it comes', async () => {
  const { child, prints, done } = start(['sudoku', 'solve', '-'], { input: null });
  child.stdin.write(`${EASY}\n`);
  await prints(/^one \d{81}\n/);
  child.stdin.end();
  expect((await done).status).toBe(0);
});

test.each([
  [['new', 'evil'], 2, 'the level must be one of easy, medium, hard'],
  [['new', '--count', '0'], 2, '--count must be a whole number'],
  [['solve', 'lost.txt'], 2, 'lost.txt: cannot be read: no such file'],
  [['solve', '-'], 0, 'standard input holds no puzzles'],
])('sudoku %j says what is wrong', async (args, status, message) => {
  expect(await runInProcess(['sudoku', ...args])).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
