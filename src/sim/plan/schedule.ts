import type { Rotation } from './rotation.js';

/** Who sits where in one game: an entrant's index for each seat. */
export type Seating = readonly number[];

/** Who sits where in every game. Game `n` is in block `n / seatings.length`, both from 0. */
export interface Seatings {
  /** The games of the first block, in order. All have the same number of seats. */
  readonly seatings: readonly Seating[];
  /** Without one, every block is seated as the first is. With one, each entrant still has as many seats in each. */
  readonly rotation?: Rotation;
}

/** What a run's statistics need to know of it. */
export interface Schedule extends Seatings {
  /** The entrants' names. */
  readonly names: readonly string[];
}

/** Games in one block. */
export const MAX_BLOCK = 20_000;

/**
 * Every distinct way to fill the seats from a list of entrants, each used at most as often as it is listed. The
 * seatings of one table are together. Returns `undefined` if there are more than `most`.
 */
export function allSeatings(listed: readonly number[], players: number, most = MAX_BLOCK): Seating[] | undefined {
  const seatings: Seating[] = [];
  const sorted = listed.toSorted((a, b) => a - b);
  for (const table of choices(sorted, players)) {
    seatings.push(...orders(table));
    if (seatings.length > most) return undefined;
  }
  return seatings;
}

function* choices(sorted: readonly number[], count: number): Generator<number[]> {
  if (count === 0) {
    yield [];
    return;
  }
  for (const [at, entrant] of sorted.entries()) {
    if (entrant === sorted[at - 1]) continue;
    for (const rest of choices(sorted.slice(at + 1), count - 1)) yield [entrant, ...rest];
  }
}

function* orders(sorted: readonly number[]): Generator<number[]> {
  if (sorted.length === 0) yield [];
  for (const [at, entrant] of sorted.entries()) {
    if (entrant === sorted[at - 1]) continue;
    for (const rest of orders(sorted.toSpliced(at, 1))) yield [entrant, ...rest];
  }
}
