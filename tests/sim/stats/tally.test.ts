import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holm } from '../../../src/sim/stats/interval.js';
import { tablesOf } from '../../../src/sim/stats/tables.js';
import { planted, resultsOf, scheduleOf, streamOf, summaryOf } from './model.js';

const repeated = (block: number[][], times: number) => resultsOf(Array.from({ length: times }, () => block).flat());

function numbersIn(value: unknown): number[] {
  if (typeof value === 'number') return [value];
  return typeof value === 'object' ? Object.values(value as object).flatMap(numbersIn) : [];
}

test('counts a small run as one would by hand', () => {
  // The seatings are ABB, BAB and BBA.
  const games = [
    [9, 5, 1],
    [7, 7, 2],
    [3, 8, 5],
  ];
  const results = resultsOf(games);
  const seat = (win: number, rank: number, fault: number, cash: number) => ({ win, rank, fault, measures: [cash] });
  results.set(2, 13, 0, [seat(0, 3, 2, 3), seat(12, 1, 0, 8), seat(0, 2, 0, 5)]);
  expect(summaryOf(scheduleOf('ABB'), results)).toMatchObject({
    games: 3,
    blocks: 1,
    standings: [
      { agent: 'A', played: 3, wins: 1.5, winRate: 0.5, faults: 0, meanRank: 4 / 3, measures: { cash: 7 } },
      { agent: 'B', played: 6, wins: 1.5, winRate: 0.25, faults: 1, meanRank: 13 / 6, measures: { cash: 26 / 6 } },
    ],
    matchups: [
      { agent: 'A', opponent: 'B', games: 3, wins: 1.5, opponentWins: 1.5, score: 0.75 },
      { agent: 'B', opponent: 'A', games: 3, score: 0.25 },
    ],
    seats: [
      { seat: 1, played: 3, wins: 1.5 },
      { seat: 2, wins: 1.5 },
      { seat: 3, wins: 0 },
    ],
    endings: { limit: 2, last: 1 },
    meanRounds: 34 / 3,
  });
});

test('gives the same summary however the results are cut up, and leaves out a block that is not whole', () => {
  const schedule = scheduleOf('ABCC', 3);
  const results = planted(schedule, [50, 0, -50], 9, streamOf(1));
  const whole = summaryOf(schedule, results.slice(0, 8 * schedule.seatings.length));
  const end = results.count - 1;
  fc.assert(
    fc.property(fc.array(fc.nat(end)), (cuts) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b), end];
      const runs = edges.slice(1).map((to, at) => results.slice(edges[at], to));
      expect(summaryOf(schedule, ...runs)).toEqual(whole);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test.each([
  ['wins everything', [2, 1], [1, 2]],
  ['ties everything', [1, 1], [1, 1]],
  ['splits every block', [2, 1], [2, 1]],
  ['plays games that nobody wins', [0, 0], [0, 0]],
])('leaves room for doubt when an agent %s', (_, ...block) => {
  for (const blocks of [0, 1, 2, 5, 3000]) {
    const summary = summaryOf(scheduleOf('AB'), ...(blocks > 0 ? [repeated(block, blocks)] : []));
    expect(numbersIn(summary).every(Number.isFinite)).toBe(true);
    for (const { low, high } of [...summary.standings, ...summary.matchups, ...summary.seats]) {
      expect(high - low).toBeGreaterThan(1 / (blocks + 1.5));
      expect(high - low).toBeLessThanOrEqual(Math.min(1, 6 / blocks));
    }
    for (const { ratingLow = 0, ratingHigh = 0 } of summary.standings) expect(ratingHigh).toBeGreaterThan(ratingLow);
  }
});

test('knows that one agent in every seat wins exactly its share', () => {
  const [only] = summaryOf(scheduleOf('AAA'), repeated([[1, 2, 3]], 7)).standings;
  expect(only).toMatchObject({ winRate: 1 / 3, low: 1 / 3, high: 1 / 3 });
  expect(only).not.toHaveProperty('rating');
});

test('scores equals who meet the same luck exactly par', () => {
  const schedule = scheduleOf('ABCD');
  const summary = summaryOf(schedule, planted(schedule, [0, 0, 0, 0], 20, streamOf(2), { shared: 1 }));
  expect(summary.standings.map(({ winRate, p }) => [winRate, p])).toEqual([1, 1, 1, undefined].map((p) => [0.25, p]));
  expect(summary.matchups.map(({ score }) => score)).toEqual(Array(12).fill(0.5));
  expect(tablesOf(summary)['standings.csv'].rows.map((row) => row[7])).toEqual([0, 0, 0, 0]);
});

test('pairs a game of one by puzzle, with no ratings or seats', () => {
  const summary = summaryOf(scheduleOf('AB', 1), repeated([[1], [1], [0], [1], [0], [0], [0], [1]], 20));
  expect(summary.standings).toMatchObject([
    { agent: 'B', winRate: 0.75, beatsNext: true },
    { agent: 'A', winRate: 0.25 },
  ]);
  expect(summary.matchups[0]).toMatchObject({ agent: 'A', games: 80, wins: 20, opponentWins: 60, score: 0.25 });
  const tables = tablesOf(summary);
  expect(Object.keys(tables)).toEqual(['standings.csv', 'matchups.csv']);
  expect(tables['standings.csv'].header).not.toContain('rating');
  const [perfect] = summaryOf(scheduleOf('A'), repeated([[1]], 10)).standings;
  expect(perfect.low).toBeLessThan(0.8);
});

test('lays the tables out under the agreed columns', () => {
  const tables = tablesOf(summaryOf(scheduleOf('AB')));
  expect(Object.values(tables).map(({ header }) => header.join())).toEqual([
    'agent,played,wins,win_rate,low,high,faults,rating,rating_low,rating_high,beats_next,p,mean_rank,mean_cash',
    'agent,opponent,games,wins,opponent_wins,score,low,high',
    'seat,played,wins,win_rate,low,high',
  ]);
  expect(tables['seats.csv'].rows[1]).toEqual([2, 0, 0, 0, 0, 1]);
});

test("Holm's correction scales each p-value by its place, and keeps their order", () => {
  expect(holm([0.25, 0.03125, 0.1875, 0.75])).toEqual([0.5625, 0.125, 0.5625, 0.75]);
});
