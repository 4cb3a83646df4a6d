import { FAULT_KINDS } from '../../agents/fault.js';
import { type Game, type Outcome, rankAmong } from '../../engine/game.js';
import type { Fault, ResultShape } from '../plan/job.js';

/** A win is counted in twelfths, so that a share of one, two, three or four winners is whole and sums are exact. */
export const WIN = 12;

/** A game's result, given who forfeited it. Those rank last. The others keep their order, and if any won, their best wins. */
export function resultOf(outcome: Outcome, forfeits: readonly { readonly seat: number }[]): Outcome {
  if (forfeits.length === 0) return outcome;
  const forfeited = (seat: number): boolean => forfeits.some((fault) => fault.seat === seat);
  const others = outcome.seats.filter((_, seat) => !forfeited(seat));
  const decided = outcome.seats.some(({ won }) => won);
  const seats = outcome.seats.map((seat, at) => {
    if (forfeited(at)) return { ...seat, rank: outcome.seats.length, won: false };
    const rank = rankAmong(seat, others, (a, b) => a.rank < b.rank);
    return { ...seat, rank, won: decided && rank === 1 };
  });
  return { ...outcome, seats };
}

/** One seat's part of a game's result. */
export interface SeatResult {
  /** In twelfths. */
  readonly win: number;
  readonly rank: number;
  /** 0, or 1 more than the fault's place in `FAULT_KINDS`. */
  readonly fault: number;
  readonly measures: readonly number[];
}

const GAME_FIELDS = 2;
const SEAT_FIELDS = 3;

/** The results of consecutive games, packed as numbers so that they cross threads without a copy. */
export class Results {
  readonly shape: ResultShape;
  readonly numbers: Float64Array;
  readonly count: number;
  readonly #seatSize: number;
  readonly #gameSize: number;

  /** Takes the packed numbers, or the count of games to make room for. */
  constructor(shape: ResultShape, numbers: Float64Array | number) {
    this.shape = shape;
    this.#seatSize = SEAT_FIELDS + shape.measures;
    this.#gameSize = GAME_FIELDS + shape.seats * this.#seatSize;
    this.numbers = typeof numbers === 'number' ? new Float64Array(numbers * this.#gameSize) : numbers;
    this.count = this.numbers.length / this.#gameSize;
  }

  /** `game` counts from 0 within these results. `end` is a place in the game's `endings`. */
  set(game: number, rounds: number, end: number, seats: readonly SeatResult[]): void {
    const { numbers } = this;
    let at = game * this.#gameSize;
    numbers[at++] = rounds;
    numbers[at++] = end;
    for (const { win, rank, fault, measures } of seats) {
      numbers[at++] = win;
      numbers[at++] = rank;
      numbers[at++] = fault;
      for (const measure of measures) numbers[at++] = measure;
    }
  }

  /** Sets a game from its result, which has the forfeits in it already. */
  enter(at: number, game: Game, { rounds, end, seats }: Outcome, faults: readonly Fault[]): void {
    let winners = 0;
    for (const { won } of seats) if (won) winners++;
    const entries = seats.map(({ won, rank, measures }) => ({
      win: won ? WIN / winners : 0,
      rank,
      fault: 0,
      measures,
    }));
    for (const { seat, kind } of faults) entries[seat].fault = 1 + FAULT_KINDS.indexOf(kind);
    this.set(at, rounds, game.endings.indexOf(end as string), entries);
  }

  equals({ numbers }: Results): boolean {
    return numbers.length === this.numbers.length && numbers.every((number, at) => number === this.numbers[at]);
  }

  rounds(game: number): number {
    return this.numbers[game * this.#gameSize];
  }

  end(game: number): number {
    return this.numbers[game * this.#gameSize + 1];
  }

  /** In twelfths. A game may have no winner: a puzzle unsolved, or a table at which every seat forfeited. */
  win(game: number, seat: number): number {
    return this.#field(game, seat, 0);
  }

  rank(game: number, seat: number): number {
    return this.#field(game, seat, 1);
  }

  fault(game: number, seat: number): number {
    return this.#field(game, seat, 2);
  }

  measure(game: number, seat: number, measure: number): number {
    return this.#field(game, seat, SEAT_FIELDS + measure);
  }

  /** Some of the games, sharing their memory. */
  slice(from: number, to: number = this.count): Results {
    return new Results(this.shape, this.numbers.subarray(from * this.#gameSize, to * this.#gameSize));
  }

  /** Writes other results over these, from a game on. */
  paste(game: number, other: Results): void {
    this.numbers.set(other.numbers, game * this.#gameSize);
  }

  #field(game: number, seat: number, field: number): number {
    return this.numbers[game * this.#gameSize + GAME_FIELDS + seat * this.#seatSize + field];
  }
}

/** Regroups results that come in runs of any length into runs of whole blocks. */
export class BlockJoiner {
  readonly #partial: Results;
  #held = 0;

  constructor(shape: ResultShape, blockSize: number) {
    this.#partial = new Results(shape, blockSize);
  }

  /** What it yields is good until the next call. */
  *add(results: Results): Generator<Results> {
    const size = this.#partial.count;
    let rest = results;
    if (this.#held > 0) {
      const taken = Math.min(size - this.#held, rest.count);
      this.#partial.paste(this.#held, rest.slice(0, taken));
      this.#held += taken;
      if (this.#held < size) return;
      yield this.#partial;
      rest = rest.slice(taken);
    }
    this.#held = rest.count % size;
    const whole = rest.count - this.#held;
    if (whole > 0) yield rest.slice(0, whole);
    this.#partial.paste(0, rest.slice(whole));
  }
}
