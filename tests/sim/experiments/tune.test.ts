import fc from 'fast-check';
import { expect, test } from 'vitest';
import { admits, defaultsOf, type Values } from '../../../src/engine/parameters.js';
import { tune } from '../../../src/index.js';
import { Evolution } from '../../../src/sim/experiments/evolution.js';
import { scaleOf } from '../../../src/sim/experiments/space.js';
import { streamOf } from '../stats/model.js';
import { FLAKY, ONE_THROW, SKILLED } from './agents.js';

test("tunes a user's agent, choices and all, within its budget", async () => {
  const options = { ...ONE_THROW, agent: `${SKILLED}:mood=sulky`, against: ['rock'], games: 4001 };
  const result = await tune(options);
  expect(result).toMatchObject({ confirmed: true, start: { winRate: 0 } });
  expect(result.games).toBeLessThanOrEqual(4001);
  expect(result.games).toBeGreaterThan(3990);
  expect(result.best.params.skill).toBeGreaterThan(0.9);
  expect(result.agent).toBe(`${SKILLED}:skill=${result.best.params.skill}:mood=calm`);
});

test('keeps an agent that is at its best, and searches only where it is told to', async () => {
  const agent = `${SKILLED}:skill=1`;
  const result = await tune({ ...ONE_THROW, agent, against: ['rock'], games: 2000, vary: ['SKILL=0.1..0.4'] });
  expect(result).toMatchObject({ confirmed: false, agent });
  expect(result.best.params.skill).toBeLessThanOrEqual(0.4);
  expect(result.high).toBeLessThan(0);
});

test('folds the faults of its candidates into one, on the least budget', async () => {
  const result = await tune({ ...ONE_THROW, agent: FLAKY, against: ['random'], games: 100 });
  expect(result.confirmed).toBe(false);
  expect(result.games).toBeLessThanOrEqual(100);
  expect(result.faults).toMatchObject([{ kind: 'threw', message: 'a slip' }]);
  expect(result.faults[0].count).toBeGreaterThan(result.games / 2);
});

test.each([
  [{ agent: 'greedy' }, 'greedy declares no parameters'],
  [{ vary: ['reserv'] }, 'Did you mean reserve?'],
  [{ vary: ['reserve=1,2'] }, '--vary takes KEY or KEY=LOW..HIGH'],
  [{ vary: ['reserve=9..2'] }, 'from a lower number to a higher'],
  [{ vary: ['reserve=0..9999'] }, 'from 0 to 5,000'],
  [{ vary: ['reserve', 'Reserve'] }, '--vary names reserve twice'],
  [{ games: 99 }, '--games is 99, but this search needs 100 at least'],
])('refuses %j', async (options, message) => {
  await expect(tune({ agent: 'cautious', against: ['greedy'], ...options })).rejects.toThrow(message);
});

test('every place on a scale is a legal value, and a whole number comes back from its place', () => {
  const bounds = fc.uniqueArray(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(bounds, fc.boolean(), fc.double({ min: 0, max: 1, noNaN: true }), (three, integer, place) => {
      const [min, usual, max] = three.toSorted((a, b) => a - b).map((bound) => (integer ? bound : bound / 7e6));
      const parameter = { default: usual, min, max, integer };
      const scale = scaleOf(parameter);
      const value = scale.valueAt(place);
      expect(admits(parameter, value)).toBe(true);
      if (integer) expect(scale.valueAt(scale.placeOf(value))).toBe(value);
    }),
    { seed: 1 },
  );
});

test('a scale is fine enough for a narrow range far from 0', () => {
  const scale = scaleOf({ default: 0.99995, min: 0.9999, max: 1 });
  expect(new Set([0, 0.2, 0.4, 0.6, 0.8, 1].map(scale.valueAt)).size).toBe(6);
});

test('the search climbs a noisy hill of six parameters', () => {
  const space = Object.fromEntries([...'abcdef'].map((key) => [key, { default: 2, min: 0, max: 10 }]));
  const loss = (values: Values) => Object.values(values).reduce<number>((sum, x, at) => sum + (+x - at - 1) ** 2, 0);
  const losses = [1, 2, 3, 4, 5].map((seed) => {
    const stream = streamOf(seed);
    const rank = (candidates: Values[]) =>
      candidates
        .map((values) => ({ values, seen: loss(values) + 6 * stream.fraction() }))
        .sort((a, b) => a.seen - b.seen)
        .map(({ values }) => values);
    const evolution = new Evolution(space, { size: 32, generations: 12 }, stream);
    let ranked = rank(evolution.first([defaultsOf(space)]));
    for (let generation = 2; generation <= 12; generation++) ranked = rank(evolution.next(ranked));
    return loss(ranked[0]);
  });
  expect(Math.max(...losses)).toBeLessThan(loss(defaultsOf(space)) / 5);
});
