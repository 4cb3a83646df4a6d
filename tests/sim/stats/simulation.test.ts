import jStat from 'jstat';
import { describe, expect, test } from 'vitest';
import type { Stream } from '../../../src/engine/stream.js';
import { decisionsOf } from '../../../src/sim/experiments/ablate.js';
import { Contenders, planOpponents } from '../../../src/sim/experiments/contenders.js';
import { allSeatings } from '../../../src/sim/plan/schedule.js';
import { differenceInterval, differenceP, shareInterval } from '../../../src/sim/stats/interval.js';
import { fitRatings } from '../../../src/sim/stats/ratings.js';
import { judge, MIN_BLOCKS } from '../../../src/sim/stats/sprt.js';
import { Sums, scaled } from '../../../src/sim/stats/sums.js';
import { EFFORT, frequency, largeField, planted, resultsOf, scheduleOf, streamOf, summaryOf } from './model.js';

type Draw = (stream: Stream) => number;

function sampleOf(blocks: number, draw: Draw, stream: Stream) {
  const sums = new Sums(1);
  for (let block = 0; block < blocks; block++) {
    sums.open[0] = draw(stream);
    sums.close();
  }
  return sums.sample(0);
}

/** A block's win rate. With chance `swept`, one toss decides all of its games. */
function block(games: number, rate: number, swept: number): Draw {
  return (stream) => {
    if (stream.fraction() < swept) return Number(stream.fraction() < rate);
    let wins = 0;
    for (let game = 0; game < games; game++) wins += Number(stream.fraction() < rate);
    return wins / games;
  };
}

describe('a win rate is in its interval', () => {
  const coverage = (blocks: number, games: number, rate: number, swept: number) =>
    frequency(600, (stream) => {
      const { low, high } = shareInterval(sampleOf(blocks, block(games, rate, swept), stream), games);
      return low <= rate && rate <= high;
    });

  /** With one game a block the coverage need not be sampled. */
  function exactCoverages(blocks: number, rates: number[]) {
    const intervals = Array.from({ length: blocks + 1 }, (_, wins) =>
      shareInterval({ blocks, mean: wins / blocks, scatter: wins * (1 - wins / blocks) }, 1),
    );
    return rates.map((rate) =>
      intervals.reduce(
        (sum, { low, high }, wins) => sum + (low <= rate && rate <= high ? jStat.binomial.pdf(wins, blocks, rate) : 0),
        0,
      ),
    );
  }
  const thousandths = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => (from + at) / 1e3);

  test('at every rate, with one game a block', () => {
    for (const blocks of [1, 2, 3, 5, 10, 30, 100]) {
      expect(Math.min(...exactCoverages(blocks, thousandths(1, 999)))).toBeGreaterThan(0.93);
    }
    for (const blocks of [200, 500]) {
      const coverages = exactCoverages(blocks, thousandths(100, 900));
      expect(Math.min(...coverages)).toBeGreaterThan(0.93);
      expect(Math.max(...coverages)).toBeLessThan(0.97);
    }
  });

  test.each([
    [2, 0.1, 0],
    [2, 0.5, 0.5],
    [4, 0.25, 0],
    [4, 0.9, 0.3],
    [24, 0.25, 0.3],
  ])('93 to 97 times in 100 with 200 blocks of %i games, at %f, with %f swept', (games, rate, swept) => {
    const { share, slack } = coverage(200, games, rate, swept);
    expect(share).toBeGreaterThan(0.93);
    expect(share).toBeLessThan(0.97 + slack / 2);
  });

  test.each([
    [2, 4, 0.5, 0.3],
    [5, 4, 0.25, 0.7],
    [10, 24, 0.1, 0.7],
    [30, 24, 0.1, 0.3],
    [30, 2, 0.97, 0.3],
    [200, 4, 0.01, 0.3],
  ])('93 times in 100 or more with %i blocks of %i games, at %f, with %f swept', (...shape) => {
    expect(coverage(...shape).share).toBeGreaterThan(0.93);
  });

  test('and the interval matches the textbook one for a billion blocks', () => {
    const blocks = 1e9;
    const { low, high } = shareInterval({ blocks, mean: 0.25, scatter: 0.04 * blocks }, 4);
    const half = 1.959964 * Math.sqrt(0.04 / blocks);
    expect((0.25 - low) / half).toBeCloseTo(1, 2);
    expect((high - 0.25) / half).toBeCloseTo(1, 2);
  });
});

describe('differences', () => {
  test('a p-value is under 5% just when the interval leaves 0 out', () => {
    const stream = streamOf(3);
    const draw: Draw = (from) => block(4, 0.3, 0)(from) - block(4, 0.4, 0)(from);
    const { share } = frequency(200, () => {
      const sample = sampleOf(50, draw, stream);
      const { low, high } = differenceInterval(sample, 4);
      expect(differenceP(sample, 4) < 0.05).toBe(low > 0 || high < 0);
      return high < 0;
    });
    expect(share).toBeGreaterThan(0.3);
    expect(share).toBeLessThan(0.8);
  });

  test('two pairs of equals are seldom split', () => {
    const schedule = scheduleOf('ABCD', 2);
    const { share, slack } = frequency(200, (stream) => {
      const { standings } = summaryOf(schedule, planted(schedule, [150, 150, -150, -150], 50, stream));
      expect(standings[1].beatsNext).toBe(true);
      return Boolean(standings[0].beatsNext || standings[2].beatsNext);
    });
    expect(share).toBeLessThan(0.05 + slack);
  });
});

test('equal agents show an effect in any decision of an ablation under 5 times in 100', () => {
  const spec = (name: string) => ({ text: name, name, kind: 'builtIn' as const, source: name, params: {} });
  const names = [...'cdefghijk'];
  const opponents = planOpponents([spec('opponent')], 2);
  const { share, slack } = frequency(150, (stream) => {
    const contenders = Contenders.against(opponents, ['a', 'b', ...names].map(spec));
    for (let block = 0; block < 100; block++) {
      contenders.add(resultsOf(Array.from({ length: contenders.size }, () => [stream.fraction(), stream.fraction()])));
    }
    return decisionsOf(contenders, names).some(({ low, high }) => low > 0 || high < 0);
  });
  expect(share).toBeLessThan(0.05 + slack);
});

describe('in a large field', () => {
  const elos = [300, 100, 50, 0, -50, -100, -300];
  const schedule = largeField(elos.length, 4);
  const weights = elos.map((elo) => 10 ** (elo / 400));
  const tables = (allSeatings([...elos.keys()], 4) ?? []).filter(([first]) => first === 0);
  const chances = tables.map((table) => weights[0] / table.reduce((sum, agent) => sum + weights[agent], 0));
  const winRate = chances.reduce((sum, chance) => sum + chance) / chances.length;
  const score = weights[0] / (weights[0] + weights[3]);

  test.each([40, 150])('%i blocks bound a win rate, a rating and a matchup, each 93 times in 100 or more', (blocks) => {
    const summaries = new Map<number, ReturnType<typeof summaryOf>>();
    const covered = (holds: (summary: ReturnType<typeof summaryOf>) => boolean) => {
      let trial = 0;
      const { share, slack } = frequency(60, (stream) => {
        const summary =
          summaries.get(trial) ?? summaryOf(schedule, planted(schedule, elos, blocks, stream, { shared: 0.5 }));
        summaries.set(trial++, summary);
        return holds(summary);
      });
      expect(share).toBeGreaterThan(0.93 - slack);
    };
    const best = ({ standings }) => standings.find(({ agent }) => agent === '0');
    const pair = ({ matchups }) => matchups.find(({ agent, opponent }) => agent === '0' && opponent === '3');
    covered((summary) => best(summary).low <= winRate && winRate <= best(summary).high);
    covered((summary) => best(summary).ratingLow <= elos[0] && elos[0] <= best(summary).ratingHigh);
    covered((summary) => pair(summary).low <= score && score <= pair(summary).high);
  });
});

describe('ratings', () => {
  test('recover planted strengths', () => {
    const schedule = scheduleOf('ABCDE', 4);
    const elos = [200, 60, 0, -10, -250];
    const { standings } = summaryOf(schedule, planted(schedule, elos, 300 * EFFORT, streamOf(4)));
    const errors = standings.map(({ agent, rating = NaN }) => Math.abs(rating - elos[schedule.names.indexOf(agent)]));
    if (EFFORT > 1) process.stdout.write(`ratings are off by ${Math.max(...errors).toFixed(2)} Elo at most\n`);
    expect(Math.max(...errors)).toBeLessThan(10);
  });

  test.each([
    ['ABC', 'entrant', [150, 0, -150]],
    ['ABBB', 'seat', [50, -50]],
  ])('of %s are in their intervals when luck goes with the %s', (letters, by, elos) => {
    const schedule = scheduleOf(letters);
    const { share, slack } = frequency(200, (stream) => {
      const [best] = summaryOf(schedule, planted(schedule, elos, 200, stream, { shared: 0.6, by })).standings;
      return Number(best.ratingLow) <= elos[0] && elos[0] <= Number(best.ratingHigh);
    });
    expect(Math.abs(share - 0.95)).toBeLessThan(0.01 + slack);
  });

  test('fit tables of mixed sizes, and give one who has not played the prior', () => {
    // Weights of 4, 2 and 1 win these games in just these numbers.
    const tables = [
      { seats: [0, 1], games: 6000 },
      { seats: [2, 1, 0], games: 7000 },
      { seats: [1, 2, 2, 0], games: 8000 },
    ];
    const [a, b, c, idle] = fitRatings([12_000, 6000, 3000, 0], tables, { blocks: 1000, scatter: () => 0 });
    expect(a.rating - b.rating).toBeCloseTo(400 * Math.log10(2), 1);
    expect(b.rating - c.rating).toBeCloseTo(400 * Math.log10(2), 1);
    expect(idle.rating).toBeCloseTo(0);
    expect(idle.high).toBeGreaterThan(1000);
  });

  test('stay finite for one who wins a billion games and loses none', () => {
    const [winner] = fitRatings([1e9, 0], [{ seats: [0, 1], games: 1e9 }], { blocks: 5e8, scatter: () => 0 });
    expect(winner.low).toBeGreaterThan(1000);
    expect(winner.high).toBeLessThan(3000);
  });
});

describe('the sequential test', () => {
  function play(draw: Draw, margin: number, alpha: number, stream: Stream) {
    const sums = new Sums(1);
    for (;;) {
      sums.open[0] = draw(stream);
      sums.close();
      const finding = judge(sums.sample(0), margin, alpha);
      if (finding) return { finding, sample: sums.sample(0) };
    }
  }

  /** Each gives a block's difference, with this mean. */
  const SHAPES: Record<string, (lead: number) => Draw> = {
    'head to head': (lead) => (stream) => 2 * block(2, 0.5 + lead / 2, 0)(stream) - 1,
    'in a field': (lead) => (stream) => block(4, 0.25 + lead, 0.1)(stream) - block(4, 0.25, 0.1)(stream),
    'with rare upsets': (lead) => (stream) => (stream.fraction() < 0.1 ? 1 : (lead - 0.1) / 0.9),
  };

  describe.each(Object.keys(SHAPES))('%s', (shape) => {
    test.each([
      ['names a winner among equals', 0, 0.05, ['a', 'b']],
      ['misses a lead of the margin', 0.05, 0.05, ['level', 'b']],
      ['misses a lead of the margin, at a loose alpha,', -0.05, 0.2, ['level', 'a']],
    ])('%s no more often than it states', (_, lead, alpha, wrong) => {
      const errs = (stream: Stream) => wrong.includes(play(SHAPES[shape](lead), 0.05, alpha, stream).finding);
      const { share, slack } = frequency(300, errs);
      expect(share).toBeLessThan(alpha + slack);
    });

    test.each([0, 0.025, 0.05, 0.2])('stops with a lead of %f in its interval', (lead) => {
      const { share, slack } = frequency(150, (stream) => {
        const { low, high } = differenceInterval(play(SHAPES[shape](lead), 0.05, 0.05, stream).sample, 2);
        return low <= lead && lead <= high;
      });
      expect(share).toBeGreaterThan(0.9 - slack);
    });
  });

  test('is not fooled by a small steady lead that rare upsets cancel', () => {
    const draw: Draw = (stream) => (stream.fraction() < 0.1 ? -1 : 1 / 9);
    expect(frequency(2000, (stream) => play(draw, 0.05, 0.05, stream).finding !== 'level').share).toBeLessThan(0.05);
  });

  test('waits for its least number of blocks, even for a clean sweep', () => {
    expect(play(() => -1, 0.2, 0.05, streamOf(0))).toMatchObject({ finding: 'b', sample: { blocks: MIN_BLOCKS } });
  });

  test('calls constant ties level only once a rare sweep would have shown', () => {
    const { finding, sample } = play(() => 0, 0.01, 0.05, streamOf(0));
    expect(finding).toBe('level');
    expect(0.99 ** sample.blocks).toBeLessThan(0.05);
    expect(sample.blocks).toBeLessThan(700);
  });
});

// The expected figures are SciPy's, for the same beta distributions.
describe('with very many trials', () => {
  const tosses = (blocks: number, mean: number) => ({ blocks, mean, scatter: blocks * mean * (1 - mean) });

  test.each([
    [1.9e5, 0.1, 0.92162],
    [2.1e5, 0.1, 0.92156],
    [1e7, 0.1, 0.92052],
    [1e9, 2, 0.0455],
    [1e14, 1, 0.31731],
  ])('%d that lead by %d standard errors have a p-value of %d', (blocks, errors, p) => {
    const difference = scaled(tosses(blocks, 0.5 + (0.5 * errors) / Math.sqrt(blocks)), 2, -1);
    expect(differenceP(difference, 1)).toBeCloseTo(p, 4);
  });

  test.each([
    [1e9, 1e-7, 1.85],
    [1e9, 5e-5, 1.955],
    [1e14, 0.25, 1.96],
  ])('%d at a rate of %d are bounded %d standard errors below it', (blocks, rate, errors) => {
    const { low } = shareInterval(tosses(blocks, rate), 1);
    expect((rate - low) / Math.sqrt((rate * (1 - rate)) / blocks)).toBeCloseTo(errors, 2);
  });
});
