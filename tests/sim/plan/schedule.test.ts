import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allSeatings } from '../../../src/sim/plan/schedule.js';
import { BlockJoiner, Results } from '../../../src/sim/play/results.js';

test.each([
  ['ABBB', [0, 1, 1, 1], 4, 4],
  ['AABB', [0, 0, 1, 1], 4, 6],
  ['ABCD', [0, 1, 2, 3], 4, 24],
  ['AAAA', [0, 0, 0, 0], 4, 1],
  ['ABC in pairs', [0, 1, 2], 2, 6],
  ['ABBB in pairs', [0, 1, 1, 1], 2, 3],
  ['ABC alone', [0, 1, 2], 1, 3],
])('a block of %s', (_, listed, players, games) => {
  expect(allSeatings(listed, players)).toHaveLength(games);
});

test('seatings are distinct, and each entrant has each seat equally often', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(3), { minLength: 4, maxLength: 7 }),
      fc.integer({ min: 1, max: 4 }),
      (listed, players) => {
        const seatings = allSeatings(listed, players) ?? [];
        expect(new Set(seatings.map(String)).size).toBe(seatings.length);
        for (const entrant of listed) {
          const times = [...Array(players).keys()].map((seat) => seatings.filter((s) => s[seat] === entrant).length);
          expect(times[0]).toBeGreaterThan(0);
          expect(new Set(times).size).toBe(1);
        }
      },
    ),
  );
});

test('a block that is too large is given up early', () => {
  expect(allSeatings([...Array(100).keys()], 4)).toBeUndefined();
});

test('results cut anywhere come out as the same whole blocks', () => {
  const shape = { seats: 1, measures: 0 };
  fc.assert(
    fc.property(fc.array(fc.nat(12)), fc.integer({ min: 1, max: 6 }), (cuts, block) => {
      const joiner = new BlockJoiner(shape, block);
      const seen: number[] = [];
      let next = 0;
      for (const count of cuts) {
        const results = new Results(shape, count);
        for (let at = 0; at < count; at++) results.set(at, next++, 0, [{ win: 0, rank: 1, fault: 0, measures: [] }]);
        for (const whole of joiner.add(results)) {
          expect(whole.count % block).toBe(0);
          for (let at = 0; at < whole.count; at++) seen.push(whole.rounds(at));
        }
      }
      expect(seen).toEqual([...Array(next - (next % block)).keys()]);
    }),
  );
});
