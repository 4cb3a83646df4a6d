import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CELLS, listOf, optionsAt } from '../../../src/engine/sudoku/grid.js';
import { solve } from '../../../src/engine/sudoku/solver.js';
import { HighScores } from '../../../src/games/sudoku/files/scores.js';
import { timeText } from '../../../src/games/sudoku/messages.js';
import { SudokuSession } from '../../../src/games/sudoku/session.js';
import { scratch } from '../../support/command.js';

const unused = scratch();

function sit(level = 'easy', folder = unused) {
  const clock = { now: 5000 };
  const scores = new HighScores(() => {}, folder);
  const session = new SudokuSession({ level, seed: '1', scores, clock: () => clock.now });
  const digits = (...kinds) => session.snapshot().cells.map(({ digit, kind }) => (kinds.includes(kind) ? digit : 0));
  const givens = digits('given');
  const { solution } = solve(givens);
  const finish = (milliseconds) => {
    clock.now += milliseconds;
    for (const cell of CELLS) session.enter(cell, solution[cell]);
  };
  const kindOf = (cell, digit) => session.enter(cell, digit) ?? session.snapshot().cells[cell].kind;
  return { session, clock, scores, digits, givens, solution, finish, kindOf };
}

describe('an entry', () => {
  test("in an easy puzzle is right only if it is the solution's, though others clash with nothing", () => {
    const { givens, solution, kindOf } = sit();
    const cell = CELLS.find((at) => givens[at] === 0 && listOf(optionsAt(givens, at)).length > 2);
    for (let digit = 1; digit <= 9; digit++)
      expect(kindOf(cell, digit)).toBe(digit === solution[cell] ? 'right' : 'wrong');
    expect(kindOf(cell, 0)).toBe('blank');
  });

  test('is judged with the right entries so far, and again when one of them goes', () => {
    const { session, givens, kindOf } = sit('hard');
    const [first, second] = CELLS.filter((cell) => givens[cell] === 0);
    const [digit, other] = listOf(optionsAt(givens, first) & optionsAt(givens, second));
    expect([kindOf(first, other), kindOf(first, digit), kindOf(second, digit)]).toEqual(['right', 'right', 'wrong']);
    session.enter(first, 0);
    expect(session.snapshot().cells[second].kind).toBe('right');
  });

  test('of any run leaves the right ones completable, and no wrong one that could join them', () => {
    const entries = fc.array(fc.tuple(fc.nat(17), fc.nat(9)), { maxLength: 30, size: 'max' });
    fc.assert(
      fc.property(entries, (typed) => {
        const { session, digits } = sit('medium');
        for (const [cell, digit] of typed) session.enter(cell, digit);
        const right = digits('given', 'right');
        expect(solve(right).count).not.toBe('none');
        digits('wrong').forEach((digit, cell) => {
          if (digit !== 0) expect(solve(right.with(cell, digit)).count).toBe('none');
        });
      }),
    );
  });

  test('highlights the equal numbers in its row, column and box, and no others', () => {
    const { session } = sit();
    const lit = () => CELLS.filter((cell) => session.snapshot().cells[cell].highlighted);
    // A2 shares a row with the 4 at A1 and a column with the 4 at I2. B1 shares a box with the 6 at C3.
    session.enter(1, 4);
    expect(lit()).toEqual([0, 1, 73]);
    session.enter(9, 6);
    expect(lit()).toEqual([9, 14, 20, 63]);
    session.enter(9, 0);
    expect(lit()).toEqual([]);
  });

  test('has no limit for a person', () => {
    const { session } = sit();
    for (let move = 0; move < 250; move++) expect(session.enter(1, move % 10)).toBeUndefined();
  });
});

test('clear rubs out the entries and keeps the puzzle and the time; restart keeps neither', () => {
  const { session, clock, digits, givens } = sit();
  const fresh = session.snapshot();
  session.enter(1, 4);
  clock.now += 700;
  session.clear();
  expect(session.snapshot()).toEqual({ ...fresh, milliseconds: 700 });
  session.restart();
  expect(session.snapshot()).toMatchObject({ level: 'easy', status: 'playing', milliseconds: 0 });
  expect(digits('given')).not.toEqual(givens);
  session.restart('hard');
  expect(digits('given').filter(Boolean)).toHaveLength(9);
});

test('a pause stops the timer, covers the grid and takes no entries', () => {
  const { session, clock, digits, givens } = sit();
  expect(session.resume()).toBe('notPaused');
  clock.now += 1000;
  session.pause();
  clock.now += 60_000;
  expect([session.enter(1, 1), session.clear(), session.pause()]).toEqual(['paused', 'paused', 'paused']);
  expect(session.snapshot()).toMatchObject({ status: 'paused', milliseconds: 1000 });
  expect(session.snapshot().cells.some(({ digit }) => digit !== 0)).toBe(false);
  session.resume();
  clock.now += 500;
  expect([session.snapshot().milliseconds, digits('given')]).toEqual([1500, givens]);
});

test('times read as on a stopwatch', () => {
  expect([999, 65_000, 3_599_999, 3_845_000].map(timeText)).toEqual(['0:00', '1:05', '59:59', '1:04:05']);
});

describe('a solved puzzle', () => {
  test('stops the timer, and enters the high scores once, under a sound name', async () => {
    const { session, clock, finish, scores } = sit('easy', scratch());
    expect(await session.record('Ana')).toBe('notSolved');
    finish(90_000);
    clock.now += 5000;
    expect(session.snapshot()).toMatchObject({ status: 'solved', milliseconds: 90_000, mayRecord: true });
    expect([session.enter(1, 1), session.clear(), session.pause()]).toEqual(['over', 'over', 'over']);
    for (const name of [' ', 'a'.repeat(41), 'A\x1b[2J']) expect(await session.record(name)).toBe('badName');
    expect(await Promise.all([session.record(' Ana '), session.record('Ana')])).toEqual([1, 'recorded']);
    expect(await scores.read()).toEqual({ easy: [{ name: 'Ana', milliseconds: 90_000 }], medium: [], hard: [] });
  });

  test('is ranked by time within its level', async () => {
    const folder = scratch();
    const record = (level, name, milliseconds) => {
      const { session, finish } = sit(level, folder);
      finish(milliseconds);
      return session.record(name);
    };
    expect(await record('easy', 'Ana', 200)).toBe(1);
    expect(await record('easy', 'Budi', 100)).toBe(1);
    expect(await record('easy', 'Citra', 200)).toBe(3);
    expect(await record('hard', 'Dewi', 900)).toBe(1);
    expect((await sit('easy', folder).scores.read()).easy.map(({ name }) => name)).toEqual(['Budi', 'Ana', 'Citra']);
  });

  test('keeps its time if the file cannot be written', async () => {
    const folder = scratch({ 'sudoku-scores.json': '{"version":99}' });
    const { session, finish } = sit('easy', folder);
    finish(100);
    await expect(session.record('Ana')).rejects.toThrow('format version 99');
    rmSync(join(folder, 'sudoku-scores.json'));
    expect(await session.record('Ana')).toBe(1);
  });
});
