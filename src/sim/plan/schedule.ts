/** Who sits where in one game: an entrant's index for each seat. */
export type Seating = readonly number[];

/** What a run's statistics need to know of it. Game `n` is in block `n / seatings.length`, both from 0. */
export interface Schedule {
  /** The entrants' names. */
  readonly names: readonly string[];
  /** The games of one block, in order. All have the same number of seats. */
  readonly seatings: readonly Seating[];
}

/** Games in one block. */
export const MAX_BLOCK = 20_000;

/**
 * Every distinct way to fill the seats from a list of entrants, each used at most as often as it is listed. The
 * seatings of one table are together. Returns `undefined` if there are more than `MAX_BLOCK`.
 */
export function allSeatings(listed: readonly number[], players: number): Seating[] | undefined {
  const seatings: Seating[] = [];
  const sorted = listed.toSorted((a, b) => a - b);
  for (const table of choices(sorted, players)) {
    seatings.push(...orders(table));
    if (seatings.length > MAX_BLOCK) return undefined;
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
