import { expect, test } from 'vitest';
import { reviewLines } from '../../../src/ui/review/lines.js';
import { Reviewer } from '../../../src/ui/review/reviewer.js';

/** Each action says what the coach is to make of it. */
function reviewOf(actions, wins = [1, 0]) {
  let action = actions[0];
  const reviewer = new Reviewer(
    {
      chances: ({ seat }) => (seat === 0 ? [0.6, 0.4] : [0.8, 0.2]),
      options: () => [{ actions: [{ name: 'the best' }], chance: 0.5 }],
      chanceOf: () => 0.5 - (action.cost ?? 0),
      luckOf: () => action.luck ?? [],
      matterOf: () => action.matter,
      describe: (_, [{ name }], __, lang) => `${name} in ${lang}`,
    } as never,
    ['Ana', 'Budi\x1b[2J'],
  );
  for (action of actions) {
    const { seat = 0, round = 1, forfeits } = action;
    if (forfeits) reviewer.forfeit(seat, round);
    reviewer.add({ actor: seat, outcome: () => ({ rounds: round }), view: (seat) => ({ seat }) } as never, action);
  }
  return reviewer.review(wins, 'en');
}

test("each seat's chance is its own estimate, and luck and play lead from there to its result", () => {
  const { seats } = reviewOf([{ luck: [0.25, -0.25] }, { luck: [0.125, -0.125], round: 2 }]);
  const rounded = seats.map(({ start, luck, play, end }) => [start, luck, play, end].map((share) => +share.toFixed(3)));
  expect(rounded).toEqual([
    [0.75, 0.375, -0.125, 1],
    [0.25, -0.375, 0.125, 0],
  ]);
});

test("a seat's three costliest decisions are named, and a matter counts once in a round", () => {
  const { seats, mistakes } = reviewOf([
    { name: 'a', cost: 1 / 8, matter: 'auction' },
    { name: 'b', cost: 1 / 16, matter: 'auction', seat: 1 },
    { name: 'c', cost: 1 / 4, matter: 'auction' },
    { name: 'd', cost: 1 / 8, matter: 'auction' },
    { name: 'e', cost: 1 / 128, seat: 1 },
    { name: 'f', cost: 1 / 8, matter: 'auction', round: 2 },
    { name: 'g', cost: 1 / 64, round: 2 },
    { name: 'h', cost: 1 / 32, round: 2 },
  ]);
  expect(mistakes.map(({ chosen, step }) => chosen[0] + step)).toEqual(['c3', 'f6', 'b2', 'h8']);
  expect(seats.map(({ lost }) => lost)).toEqual([1 / 4 + 1 / 8 + 1 / 64 + 1 / 32, 1 / 16 + 1 / 128]);
});

test('nothing is luck or a mistake once the only rival has forfeited', () => {
  const { seats, mistakes } = reviewOf([
    { seat: 1, forfeits: true },
    { name: 'a', cost: 0.25, luck: [0.25, -0.25] },
  ]);
  expect([seats[0].luck, seats[0].lost, mistakes]).toEqual([0, 0, []]);
});

test('a long match fits the screen, names stay text, and only the coached seats have their mistakes listed', () => {
  const rounds = Array.from({ length: 300 }, (_, at) => ({ name: 'err', cost: 0.25, round: at + 1, seat: at % 2 }));
  const lines = reviewLines(reviewOf(rounds), 'en', (seat) => seat === 0);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(80);
  expect(lines.join()).not.toContain('\x1b');
  expect(lines.filter((line) => line.includes('chose'))).toEqual(
    [1, 3, 5].map((round) => `  Round ${round}: Ana chose to err in en (25%).`),
  );
});
