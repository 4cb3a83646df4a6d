import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Luck } from '../../../src/engine/luck.js';
import { defaultsOf } from '../../../src/engine/parameters.js';
import { sudoku } from '../../../src/engine/sudoku/game.js';
import { enter } from '../../../src/engine/sudoku/rules.js';
import { solve } from '../../../src/engine/sudoku/solver.js';
import { solves } from './plain.js';

function start(settings = {}, luck = Luck.ofBlock('sudoku')) {
  const events = [];
  const setup = { settings: { ...defaultsOf(sudoku.settings), ...settings } };
  const match = sudoku.prepare(setup)(1, luck, (event) => events.push(event));
  const view = match.view(0);
  const { solution } = solve(view.grid());
  return { match, view, events, solution, answers: view.blanks().map((cell) => enter(cell, solution[cell])) };
}

test('it is a game of one, easy and of 200 entries unless set', () => {
  expect(sudoku.players).toEqual({ min: 1, max: 1 });
  expect(defaultsOf(sudoku.settings)).toEqual({ level: 'easy', moves: 200 });
});

test("the puzzle depends on the block, and not on an agent's draws", () => {
  const luck = Luck.ofBlock('sudoku');
  luck.agent(0).fraction();
  expect(start({}, luck).view.grid()).toEqual(start().view.grid());
  expect(start({}, Luck.ofBlock('sudoku', 1)).view.grid()).not.toEqual(start().view.grid());
});

test('solving it wins, even with the last entry allowed', () => {
  const { match, answers, events, solution } = start({ moves: 45 });
  for (const answer of answers) expect(match.apply(answer)).toBeUndefined();
  expect(match.outcome()).toEqual({
    end: 'solved',
    rounds: 45,
    seats: [{ rank: 1, won: true, score: 81, measures: [45, 0] }],
  });
  expect(events.at(-1)).toEqual({ type: 'ended', end: 'solved', entries: 45, grid: solution });
  expect([match.actor, match.candidates(), match.apply(answers[0])]).toEqual([-1, [], 'over']);
});

test('a puzzle unsolved at the limit has no winner', () => {
  const { match, answers } = start({ moves: 44 });
  for (const answer of answers) match.apply(answer);
  expect(match.outcome()).toMatchObject({ end: 'limit', seats: [{ won: false, measures: [44, 1] }] });
});

test('a full grid with a clash is not solved until it is mended', () => {
  const { match, answers } = start();
  const [first, ...rest] = answers;
  for (const action of [enter(first.cell, (first.digit % 9) + 1), ...rest]) match.apply(action);
  expect(match.actor).toBe(0);
  expect(match.candidates()).toEqual(answers.map(({ cell }) => enter(cell, 0)));
  match.apply(first);
  expect(match.outcome().end).toBe('solved');
});

test('givens cannot be changed, and what is refused costs no entry', () => {
  const { match, view } = start();
  const given = view.grid().findIndex(Boolean);
  const [blank] = view.blanks();
  const before = JSON.stringify(view);
  expect([enter(given, 1), enter(given, 0)].map((action) => match.apply(action))).toEqual(['given', 'given']);
  for (const cell of [-1, 81, 0.5, '3', null]) expect(match.apply(enter(cell, 1))).toBe('noSuchCell');
  for (const digit of [-1, 10, NaN, '3', undefined]) expect(match.apply(enter(blank, digit))).toBe('noSuchDigit');
  fc.assert(fc.property(fc.anything(), (action) => match.apply(action) === 'notAnEntry'));
  view.grid().fill(0);
  view.givens().fill(0);
  expect(JSON.stringify(view)).toBe(before);
});

test('a seat is not told whether an entry is right, nor is its fork', () => {
  const { view, solution } = start();
  const cell = view.blanks().find((blank) => view.options(blank).length > 1);
  const told = (digit) => {
    const { match, view: seen, events } = start();
    const fork = seen.fork();
    const refusals = [fork, match].map((each) => each.apply(enter(cell, digit)));
    const { grid, ...rest } = seen.toJSON();
    expect(grid).toEqual(view.grid().with(cell, digit));
    return [refusals, rest, match.outcome(), fork.outcome(), { ...events.at(-1), digit: 0 }];
  };
  expect(told(view.options(cell).find((digit) => digit !== solution[cell]))).toEqual(told(solution[cell]));
});

test('any run of candidates keeps the givens, ends by the limit, and leaves copies and forks alone', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom('easy', 'medium', 'hard'),
      fc.integer({ min: 1, max: 90 }),
      (key, level, moves) => {
        const { match, view } = start({ level, moves }, new Luck(key));
        const givens = view.grid();
        const apart = [match.copy(), view.fork()];
        while (match.actor === 0) {
          const candidates = view.candidates();
          expect(match.apply(candidates[Math.floor(view.random() * candidates.length)])).toBeUndefined();
        }
        const { rounds, seats } = match.outcome();
        expect(seats[0].won).toBe(solves(view.grid(), givens));
        expect(seats[0].won ? rounds <= moves : rounds === moves).toBe(true);
        expect(view.grid().map((digit, cell) => givens[cell] && digit)).toEqual(givens);
        for (const other of apart) expect(other.view(0).grid()).toEqual(givens);
      },
    ),
  );
});
