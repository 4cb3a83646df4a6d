import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseGames } from '../../../src/ui/report/sample/choice.js';

test('the sample is the first whole blocks that fit', () => {
  const groups = chooseGames(24_000, 24, 1000);
  expect(groups).toHaveLength(41);
  expect(groups[1].toSorted((a, b) => a - b)).toEqual(Array.from({ length: 24 }, (_, at) => 24 + at));
});

test('blocks too large to take whole are sampled evenly, from twenty deals', () => {
  const games = chooseGames(168_000, 1680, 1680).flat();
  expect(new Set(games.map((game) => Math.floor(game / 1680))).size).toBe(20);
  expect(new Set(games.map((game) => game % 1680)).size).toBe(1680);
});

test('no game is chosen twice, or from beyond the run or the limit', () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(upTo(40), upTo(200), upTo(1000), (blocks, size, limit) => {
      const games = chooseGames(blocks * size, size, limit).flat();
      expect(new Set(games).size).toBe(games.length);
      expect(games.length).toBeGreaterThan(Math.min(limit, blocks * size) / 2);
      expect(games.length).toBeLessThanOrEqual(limit);
      expect(Math.max(...games)).toBeLessThan(blocks * size);
    }),
    { seed: 1 },
  );
});
