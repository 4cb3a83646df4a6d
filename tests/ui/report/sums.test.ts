import { expect, test } from 'vitest';
import { rps } from '../../../src/engine/rps/game.js';
import { loadFront } from '../../../src/games/index.js';
import { blankTakings } from '../../../src/ui/report/map.js';
import { Course, CurveSums } from '../../../src/ui/report/sample/curves.js';
import { DEFAULT_BOARD } from '../../support/scenario.js';

async function takingsOf(game, events) {
  const map = (await loadFront(game))?.map?.({ settings: {}, board: DEFAULT_BOARD });
  const takings = blankTakings(map);
  events.forEach(map?.watch(takings));
  return takings;
}

test("Nimonspoli's map counts the rent that was handed over, and what the Bank was paid", async () => {
  const due = { type: 'rentDue', tile: 1, amount: 50 };
  const takings = await takingsOf('nimonspoli', [
    { type: 'moved', to: 1, cause: 'dice' },
    { type: 'moved', to: 1, cause: 'lasso' },
    { type: 'auctionWon', tile: 1, amount: 40 },
    { type: 'built', tile: 1, amount: 20 },
    { type: 'bought', tile: 3, amount: 60 },
    ...[due, { type: 'paid', charge: 'rent', amount: 50 }, { type: 'paid', charge: 'doctor', amount: 700 }],
    ...[due, { type: 'shielded', from: 'rent' }, { type: 'bankrupt', cash: 900 }],
    ...[due, { type: 'inDebt' }, { type: 'bankrupt', cash: 7 }],
    { type: 'jailed' },
  ]);
  expect(takings[1]).toEqual({ landings: 1, rent: 57, spent: 60 });
  expect([takings[3].spent, takings[10].landings]).toEqual([60, 1]);
});

test("ufscar's map does the same, and leaves out trades", async () => {
  const takings = await takingsOf('ufscar', [
    { type: 'moved', to: 1 },
    { type: 'bought', tile: 1, amount: 60 },
    { type: 'traded', tile: 1, amount: 500 },
    { type: 'built', tile: 1, amount: 50 },
    { type: 'paid', charge: 'rent', tile: 1, amount: 10 },
    { type: 'paid', charge: 'card', tile: 1, amount: 100 },
    { type: 'bankrupt', charge: 'rent', tile: 1, amount: 10, cash: 3 },
    { type: 'jailed' },
  ]);
  expect(takings[1]).toEqual({ landings: 1, rent: 13, spent: 110 });
  expect(takings[10].landings).toBe(1);
});

test('a curve follows an agent from seat to seat, and a game that is over keeps its last figures', () => {
  const outcome = ([rounds, ...scores]) => ({ rounds, seats: scores.map((score) => ({ score })) }) as never;
  const course = (start, ...positions) => {
    const made = new Course(rps, outcome(start));
    for (const position of positions) made.note(outcome(position));
    return made;
  };
  const sums = new CurveSums(['a', 'b', 'absent']);
  sums.add([0, 1], course([1, 10, 10], [1, 99, 99], [1, 20, 0]));
  sums.add([1, 0], course([1, 10, 10], [1, 8, 12], [2, 4, 16]));
  expect(sums.curves(rps)).toEqual({
    figure: 'score',
    rounds: [0, 1, 2],
    agents: [
      { agent: 'a', means: [10, 16, 18] },
      { agent: 'b', means: [10, 4, 2] },
    ],
  });
});
