import { keyOfText, Stream } from '../../engine/stream.js';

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

/** The most games in one block. */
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

/**
 * A large field has too many seatings to play them all on each deal. Its agents stand in a ring instead. A block takes
 * one table from the ring and moves it round a place at a time, so that each agent has each seat once. Every block has
 * tables and luck of its own.
 */
export interface Rotation {
  /** The entrant at each place of the ring. */
  readonly ring: readonly number[];
  /** The places that sit at each block's first table. After the last, they begin again. */
  readonly firsts: readonly (readonly number[])[];
}

/** Enough for every seating of twelve agents at tables of four. */
const MAX_FIRSTS = 1000;
/** Each first table is the best of so many draws. */
const DRAWS = 20;

/**
 * No seating comes twice before all have come. How often two agents meet depends only on the distance between their
 * places, so each table is chosen for the distances that have come least.
 */
export function drawRotation(ring: readonly number[], players: number, seed: string): Rotation {
  const { length } = ring;
  const stream = new Stream(keyOfText(`${seed}/tables`));
  const distancesIn = (places: number[]): number[] =>
    places.flatMap((from) => places.filter((to) => to !== from).map((to) => (to - from + length) % length));
  const meetings = ring.map(() => 0);
  const firsts = new Map<string, number[]>();
  let all = 1;
  for (let seat = 1; seat < players; seat++) all *= length - seat;

  while (firsts.size < Math.min(all, MAX_FIRSTS)) {
    let best: { places: number[]; cost: number } | undefined;
    for (let draw = 0; draw < DRAWS; draw++) {
      const places = drawPlaces(length, players, stream);
      const cost = distancesIn(places).reduce((sum, distance) => sum + meetings[distance], 0);
      if (cost < (best?.cost ?? Infinity) && !firsts.has(String(places))) best = { places, cost };
    }
    if (best === undefined) continue;
    firsts.set(String(best.places), best.places);
    for (const distance of distancesIn(best.places)) meetings[distance]++;
  }
  return { ring, firsts: [...firsts.values()] };
}

/** The first seat has place 0, since a table that is moved round the ring is the same block. */
function drawPlaces(length: number, players: number, stream: Stream): number[] {
  const places = [0];
  while (places.length < players) {
    const place = stream.below(length);
    if (!places.includes(place)) places.push(place);
  }
  return places;
}

export function rotatedSeating({ ring, firsts }: Rotation, game: number): Seating {
  const first = firsts[Math.floor(game / ring.length) % firsts.length];
  return first.map((place) => ring[(place + game) % ring.length]);
}
