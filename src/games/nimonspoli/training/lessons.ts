import { SEATS } from '../../../agents/nimonspoli/champion/estates.js';
import { FEATURES } from '../../../agents/nimonspoli/champion/network.js';
import type { Step } from './line.js';

// A position is its count of rows, its coupling, a target for each row, and the rows. A lesson is two positions.
export const [COUNT, COUPLED, TARGETS, ROWS] = [0, 1, 2, 2 + SEATS];
export const POSITION = ROWS + SEATS * FEATURES;
export const LESSON = 2 * POSITION;

/** What games have taught, packed in one array so that it crosses between threads at no cost. */
export class Lessons {
  #numbers = new Float32Array(256 * LESSON);
  #length = 0;

  /** A position by itself. It shares a lesson with the next such position, and is not compared with it. */
  add({ features, seats }: Step, targets: readonly number[], coupling = 0): void {
    const at = this.#length;
    if (at === this.#numbers.length) {
      const full = this.#numbers;
      this.#numbers = new Float32Array(2 * at);
      this.#numbers.set(full);
    }
    const numbers = this.#numbers;
    numbers[at + COUNT] = seats.length;
    numbers[at + COUPLED] = coupling;
    for (let row = 0; row < seats.length; row++) numbers[at + TARGETS + row] = targets[seats[row]];
    numbers.set(features as Float32Array, at + ROWS);
    this.#length += POSITION;
  }

  /** Two positions with the same seats, whose difference counts `coupling` times as much as each alone. */
  addPair(one: Step, targets: readonly number[], other: Step, otherTargets: readonly number[], coupling: number): void {
    this.add(one, targets, coupling);
    this.add(other, otherTargets, coupling);
  }

  /** Ends a game. A position that is left over is dropped, so that no lesson depends on which thread played what. */
  close(): void {
    this.#length -= this.#length % LESSON;
  }

  get numbers(): Float32Array<ArrayBuffer> {
    return this.#numbers.subarray(0, this.#length);
  }
}
