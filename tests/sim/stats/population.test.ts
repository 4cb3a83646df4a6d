import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Stream } from '../../../src/engine/stream.js';
import { alphaRankOf } from '../../../src/sim/stats/population/alpha-rank.js';
import { equilibriumOf } from '../../../src/sim/stats/population/equilibrium.js';
import { Payoffs, replicate } from '../../../src/sim/stats/population/payoffs.js';
import { SurvivalTally } from '../../../src/sim/stats/population/survival.js';
import { EFFORT, frequency, resultsOf, streamOf } from './model.js';

type Payoff = (agent: number, others: readonly number[]) => number;

function payoffsOf(agents: number, players: number, payoff: Payoff) {
  const payoffs = new Payoffs(agents, players);
  for (let agent = 0; agent < agents; agent++) {
    for (const others of payoffs.companies) payoffs.values[payoffs.cellOf(agent, others)] = payoff(agent, others);
  }
  return payoffs;
}

const matrix = (rows: number[][]) => payoffsOf(rows.length, 2, (agent, [other]) => rows[agent][other]);
const near = (values: number[], digits = 4) => values.map((value) => expect.closeTo(value, digits));
const count = (others: readonly number[], agent: number) => others.filter((other) => other === agent).length;

// Each agent beats the next, and the last the first, by 10, 20 and 30 points. Its equilibrium is 2 : 3 : 1.
const CYCLE = [
  [0.5, 0.6, 0.2],
  [0.4, 0.5, 0.7],
  [0.8, 0.3, 0.5],
];

/** At a table of four, the first of two agents wins less the more company it has of its own kind. */
const crowded: Payoff = (agent, others) => (agent === 0 ? 0.4 - 0.2 * count(others, 0) : 0.25);

describe('α-Rank', () => {
  // The masses are those of open_spiel 2.0.2's `alpharank.compute([payoffs])`.
  test.each([
    [
      [
        [0.5, 0.2, 0.62],
        [0.8, 0.5, 0.495],
        [0.38, 0.505, 0.5],
      ],
      [0.279175461, 0.441649077, 0.279175461],
    ],
    [
      [
        [0.5, 0.5004, 0.4991, 0.5002],
        [0.4996, 0.5, 0.5007, 0.4999],
        [0.5009, 0.4993, 0.5, 0.5003],
        [0.4998, 0.5001, 0.4997, 0.5],
      ],
      [0.201927331, 0.376384663, 0.302915564, 0.118772442],
    ],
    [
      [
        [0.3, 0.41, 0.2, 0.35, 0.5],
        [0.4, 0.45, 0.33, 0.3, 0.21],
        [0.22, 0.32, 0.1, 0.44, 0.4],
        [0.36, 0.29, 0.43, 0.5, 0.28],
        [0.1, 0.215, 0.39, 0.3, 0.2],
      ],
      [0.180181758, 0.27639759, 0.394943787, 0.053500062, 0.094976803],
    ],
  ])("agrees with OpenSpiel's: %#", (rows, masses) => {
    expect(alphaRankOf(matrix(rows))).toEqual(near(masses, 8));
  });

  test('is the same at a table of four whose other seats do not change who leads by how much', () => {
    const skill = [0.3, 0.3002, 0.2999];
    const [two, four] = [2, 4].map((players) => alphaRankOf(payoffsOf(3, players, (agent) => skill[agent])));
    expect(four).toEqual(near(two, 9));
    expect(two[1] / two[0]).toBeGreaterThan(2);
  });

  test('tells apart two agents that each hold a table of four against the other', () => {
    // Both chances of a takeover are far too small for a number. The second agent needs fewer of its kind to lead.
    const herding: Payoff = (agent, others) => (count(others, agent) >= 2 - agent ? 1 : 0);
    expect(alphaRankOf(payoffsOf(2, 4, herding))).toEqual(near([0, 1]));
  });
});

describe('the equilibrium', () => {
  test.each([
    ['a cycle', matrix(CYCLE), [2 / 6, 3 / 6, 1 / 6]],
    ['a dominant agent', payoffsOf(3, 4, (agent) => [0.2, 0.3, 0.29][agent]), [0, 1, 0]],
    ['twins', payoffsOf(3, 3, (agent) => [0.4, 0.2, 0.4][agent]), [0.5, 0, 0.5]],
    ['a crowded niche', payoffsOf(2, 4, crowded), [0.25, 0.75]],
  ])('of %s is the known one', (_, payoffs, shares) => {
    expect(equilibriumOf(payoffs)).toEqual(near(shares));
  });

  test('of any game leaves nothing to gain, ties and all', () => {
    const game = fc.record({
      agents: fc.integer({ min: 2, max: 5 }),
      players: fc.integer({ min: 2, max: 4 }),
      seed: fc.nat(),
      levels: fc.constantFrom(3, 1e6),
    });
    fc.assert(
      fc.property(game, ({ agents, players, seed, levels }) => {
        const stream = streamOf(seed);
        const payoffs = payoffsOf(agents, players, () => stream.below(levels) / levels);
        expect(Math.max(...payoffs.gains(equilibriumOf(payoffs)))).toBeLessThan(1e-5);
      }),
      { seed: 1 },
    );
  });
});

test('the replicator dynamics settle in a niche, and circle a cycle', () => {
  expect(replicate(payoffsOf(2, 4, crowded), [0.9, 0.1], 100).at(-1)).toEqual(near([0.25, 0.75]));
  // In a zero-sum game this product never changes.
  const orbit = replicate(matrix(CYCLE), [0.8, 0.1, 0.1], 100).map(([a, b, c]) => a ** 2 * b ** 3 * c);
  expect(Math.max(...orbit) / Math.min(...orbit)).toBeLessThan(1.01);
});

/** Games in which a seat wins with a chance in proportion to its weight. Half of the blocks share their luck. */
function measure(agents: number, players: number, weight: Payoff, blocks: number, stream: Stream) {
  const tally = new SurvivalTally([...'abcdefghijkl'.slice(0, agents)], players);
  tally.parts.forEach((seatings, part) => {
    for (let block = 0; block < blocks; block++) {
      const shared = stream.fraction() < 0.5 ? stream.fraction() : undefined;
      const games = seatings.map((seating) => {
        const weights = seating.map((agent, seat) => weight(agent, seating.toSpliced(seat, 1)));
        const upTo = (seat: number) => weights.slice(0, seat).reduce((sum, each) => sum + each, 0);
        const luck = (shared ?? stream.fraction()) * upTo(players);
        return weights.map((_, seat) => Number(upTo(seat) <= luck && luck < upTo(seat + 1)));
      });
      tally.add(part, resultsOf(games));
    }
  });
  return tally;
}

describe('measured payoffs', () => {
  const cycle: Payoff = (agent, [other]) => CYCLE[agent][other];

  test('show a cycle, and who invades whom', () => {
    const { cycles, invasions, equilibrium } = measure(3, 2, cycle, 1000, streamOf(1)).summary();
    expect(cycles).toEqual([['a', 'b', 'c']]);
    expect(invasions.map(({ invader, resident }) => invader + resident)).toEqual(['ab', 'bc', 'ca']);
    expect(invasions.map(({ gain }) => gain)).toEqual(near([0.1, 0.2, 0.3], 1));
    expect(equilibrium.map(({ agent }) => agent)).toEqual(['b', 'a', 'c']);
  });

  test('show no cycle in two agents that invade each other', () => {
    const rare: Payoff = (agent, others) => 1 / (1 + count(others, agent)) ** 2;
    const { cycles, invasions } = measure(2, 4, rare, 100, streamOf(2)).summary();
    expect([invasions.length, cycles]).toEqual([2, []]);
  });

  test('share the tables of a large field among blocks that a run can hold', () => {
    const { parts } = new SurvivalTally([...'abcdefghijkl'], 4);
    expect(parts.map(({ length }) => length <= 20_000)).toEqual([true, true]);
    expect(new Set(parts.flat().map(String)).size).toBe(12 ** 4);
  });

  test.each(EFFORT > 1 ? [20, 300] : [20])(
    'of %i blocks bound a share and a mass 93 times in 100 or more',
    (blocks) => {
      const [share, mass] = [equilibriumOf(matrix(CYCLE))[0], alphaRankOf(matrix(CYCLE))[0]];
      const holds = (rows, value: number) =>
        rows.some(({ agent, low, high }) => agent === 'a' && low <= value && value <= high);
      const { share: covered, slack } = frequency(20, (stream) => {
        const { equilibrium, alphaRank } = measure(3, 2, cycle, blocks, stream).summary();
        return holds(equilibrium, share) && holds(alphaRank, mass);
      });
      expect(covered).toBeGreaterThan(0.93 - slack);
    },
  );

  test.each([
    [3, 2, 100],
    [2, 4, 40],
  ])('of %i equal agents at tables of %i show any invasion under 5 times in 100', (agents, players, blocks) => {
    const { share } = frequency(
      100,
      (stream) => measure(agents, players, () => 1, blocks, stream).invasions().length > 0,
    );
    expect(share).toBeLessThan(0.05);
  });
});
