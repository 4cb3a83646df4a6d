import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_TILE, TileSet } from '../../src/engine/tile-set.js';

const ALL = Array.from({ length: 60 }, (_, tile) => tile);
const tiles = fc.oneof(fc.subarray(ALL), fc.subarray([0, 29, 30, 31, 32, 59]));

test('a tile set answers as a sorted list does', () => {
  fc.assert(
    fc.property(tiles, tiles, (mine, theirs) => {
      const [set, other] = [TileSet.of(mine), TileSet.of(theirs)];
      const shared = mine.filter((tile) => theirs.includes(tile));
      expect([set.toArray(), set.size, set.isEmpty]).toEqual([mine, mine.length, mine.length === 0]);
      expect(ALL.filter((tile) => set.has(tile))).toEqual(mine);
      expect(set.first()).toBe(mine[0] ?? NO_TILE);
      const rest = set.copy();
      expect([mine.map(() => rest.takeFirst()), rest.isEmpty]).toEqual([mine, true]);
      expect(set.and(other).toArray()).toEqual(shared);
      expect([set.hasAny(other), set.hasAll(other)]).toEqual([shared.length > 0, shared.length === theirs.length]);
    }),
  );
});

test('a copy of a tile set changes as a list does, and leaves the original', () => {
  fc.assert(
    fc.property(tiles, tiles, (mine, theirs) => {
      const set = TileSet.of(mine);
      const [grown, cut, whittled] = [set.copy(), set.copy(), set.copy()];
      grown.addAll(TileSet.of(theirs));
      cut.deleteAll(TileSet.of(theirs));
      for (const tile of theirs) whittled.delete(tile);
      const rest = mine.filter((tile) => !theirs.includes(tile));
      expect(grown.toArray()).toEqual(ALL.filter((tile) => mine.includes(tile) || theirs.includes(tile)));
      expect([cut.toArray(), whittled.toArray(), set.toArray()]).toEqual([rest, rest, mine]);
    }),
  );
});
