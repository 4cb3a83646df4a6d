import type { Tile } from '../../../engine/nimonspoli/board.js';

export const LONGEST_ROLL = 12;
export const DOUBLE_CHANCE = 1 / 6;

/** The chance of each sum of two dice. */
export const ROLL_CHANCES = Float64Array.from({ length: LONGEST_ROLL + 1 }, (_, sum) =>
  sum < 2 ? 0 : (6 - Math.abs(sum - 7)) / 36,
);

/** Doubles add a fifth of a roll to a turn, and move cards a few more stops. */
export const ROLLS_A_TURN = 1.2;
export const STOPS_A_TURN = 1.35;

/** The chance that a turn has a stop at each distance: one roll, and sometimes a second move after it. */
export function reachOfTurn(size: number): Float64Array {
  const reach = new Float64Array(size);
  ROLL_CHANCES.forEach((chance, first) => {
    reach[first % size] += chance;
    ROLL_CHANCES.forEach((next, second) => {
      reach[(first + second) % size] += chance * next * (STOPS_A_TURN - 1);
    });
  });
  return reach;
}

/** Where a stop on the tile may leave a player, each as likely. */
export function exitsOf(tiles: readonly Tile[], tile: number): number[] {
  const size = tiles.length;
  const jail = tiles.findIndex(({ type }) => type === 'jail');
  if (tiles[tile].type === 'goToJail') return [jail];
  if (tiles[tile].type !== 'chance') return [tile];
  const ahead = tiles.map((_, steps) => (tile + steps) % size);
  return [ahead.find((next) => tiles[next].type === 'railroad') ?? tile, (tile - 3 + size) % size, jail];
}

/** How often a player stops on each tile in a turn, in the long run. */
export function trafficOf(tiles: readonly Tile[]): Float64Array {
  const size = tiles.length;
  const exits = tiles.map((_, tile) => exitsOf(tiles, tile));
  let shares = new Float64Array(size).fill(STOPS_A_TURN / size);
  for (let step = 0; step < size; step++) {
    const next = new Float64Array(size);
    for (let from = 0; from < size; from++) {
      for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
        const ends = exits[(from + sum) % size];
        for (const end of ends) next[end] += (shares[from] * ROLL_CHANCES[sum]) / ends.length;
      }
    }
    shares = next;
  }
  return shares;
}
