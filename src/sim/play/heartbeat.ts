import { NOBODY } from '../../engine/game.js';

const GAME = 0;
const PLACE = 1;
const CANCELLED = 2;
const THREAD = 3;
const SEAT_BITS = 3;
/** Two cache lines, so that no two workers write to the same one. */
const BYTES = 128;

/** In the place of a seat, while agents' files load or their programs start. */
export const LOADING = -2;

/**
 * Shared memory in which a worker shows where it is, so that the right seat is blamed if it hangs or dies.
 * Plain stores cost next to nothing, and a reader that is a moment behind does no harm.
 */
export class Heartbeat {
  declare readonly buffer: ArrayBufferLike;
  declare private readonly cells: Int32Array;

  constructor(buffer?: ArrayBufferLike) {
    this.buffer = buffer ?? new SharedArrayBuffer(BYTES);
    this.cells = new Int32Array(this.buffer);
    if (buffer === undefined) this.rest();
  }

  /** The game being played, counted from the batch's first. */
  get game(): number {
    return this.cells[GAME];
  }

  set game(game: number) {
    this.cells[GAME] = game;
  }

  /** The worker's id, or 0 while the batch waits for one. */
  get thread(): number {
    return this.cells[THREAD];
  }

  set thread(id: number) {
    this.cells[THREAD] = id;
  }

  get step(): number {
    return this.cells[PLACE] >> SEAT_BITS;
  }

  get seat(): number {
    return (this.cells[PLACE] & (2 ** SEAT_BITS - 1)) + LOADING;
  }

  get cancelled(): boolean {
    return Atomics.load(this.cells, CANCELLED) === 1;
  }

  /** One store, so that a reader never finds one decision's step with another's seat. */
  beat(step: number, seat: number): void {
    this.cells[PLACE] = (step << SEAT_BITS) | (seat - LOADING);
  }

  rest(): void {
    this.beat(0, NOBODY);
  }

  /** Asks the worker to stop before its next game. */
  cancel(): void {
    Atomics.store(this.cells, CANCELLED, 1);
  }
}
