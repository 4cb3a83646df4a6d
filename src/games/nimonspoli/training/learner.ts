// Fits the weights to lessons, with Adam. Only exactly rounded arithmetic is used, so every machine gets the same bits.
import { SEATS } from '../../../agents/nimonspoli/champion/estates.js';
import { FEATURES, Network, SECOND_LAYER, softmax, WEIGHTS } from '../../../agents/nimonspoli/champion/network.js';
import type { Stream } from '../../../engine/stream.js';
import { COUNT, COUPLED, LESSON, POSITION, ROWS, TARGETS } from './lessons.js';

/** All that learning carries from one generation to the next. */
export interface Learning {
  readonly weights: Float32Array;
  /** The running mean of the weights, which is what plays: it has less of the last few games' noise. */
  readonly average: Float32Array;
  /** Adam's running means of the gradient and of its square. */
  readonly momentum: Float32Array;
  readonly variance: Float32Array;
}

/** The lessons for each step of Adam. */
const BATCH = 64;

/** The output layer starts at zero, so that an untrained network plays by the estimate alone. */
export function untrainedWeights(stream: Stream): Float32Array {
  return Float32Array.from({ length: WEIGHTS }, (_, at) => (at < SECOND_LAYER ? (stream.fraction() - 0.5) / 2 : 0));
}

export function learningFrom(weights: Float32Array): Learning {
  // A large variance keeps the first steps small, as Adam's correction of its bias would.
  const variance = new Float32Array(WEIGHTS).fill(1e-5);
  return { weights: weights.slice(), average: weights.slice(), momentum: new Float32Array(WEIGHTS), variance };
}

export class Learner {
  readonly #network = new Network(2 * BATCH * SEATS);
  readonly #learning: Learning;

  constructor(learning: Learning) {
    this.#learning = learning;
  }

  /**
   * One pass over the lessons, in an order that the stream draws. `averaging` is the share of the new weights in their
   * mean. It returns the mean squared error of a position, from before it was learned.
   */
  learn(packs: readonly Float32Array[], stream: Stream, rate: number, averaging: number): number {
    const { weights, average } = this.#learning;
    const lessons = stream.shuffle(
      packs.flatMap((pack) => Array.from({ length: pack.length / LESSON }, (_, at) => pack.subarray(at * LESSON))),
    );
    let error = 0;
    for (let first = 0; first < lessons.length; first += BATCH)
      error += this.#step(lessons.slice(first, first + BATCH), rate);
    for (let at = 0; at < WEIGHTS; at++) average[at] += averaging * (weights[at] - average[at]);
    return error / Math.max(1, 2 * lessons.length);
  }

  #step(batch: readonly Float32Array[], rate: number): number {
    const { weights, momentum, variance } = this.#learning;
    const network = this.#network;
    const { scores } = network;
    let rows = 0;
    for (const lesson of batch) {
      for (let at = 0; at < LESSON; at += POSITION) {
        network.features.set(lesson.subarray(at + ROWS, at + ROWS + lesson[at + COUNT] * FEATURES), rows * FEATURES);
        rows += lesson[at + COUNT];
      }
    }
    network.weights.set(weights);
    network.score(rows);

    let error = 0;
    let row = 0;
    for (const lesson of batch) {
      const count = lesson[COUNT];
      error += writeMisses(scores, row, lesson, 0) + writeMisses(scores, row + count, lesson, POSITION);
      for (let one = row; one < row + count && lesson[COUPLED] > 0; one++) {
        const gap = lesson[COUPLED] * (scores[one] - scores[one + count]);
        scores[one] += gap;
        scores[one + count] -= gap;
      }
      row += count + lesson[POSITION + COUNT];
    }

    const gradient = network.gradient(scores, rows);
    for (let at = 0; at < WEIGHTS; at++) {
      const slope = gradient[at] / BATCH;
      momentum[at] += 0.1 * (slope - momentum[at]);
      variance[at] += 0.002 * (slope * slope - variance[at]);
      weights[at] -= (rate * momentum[at]) / (Math.sqrt(variance[at]) + 1e-5);
    }
    return error;
  }
}

/** Turns a position's scores into the slopes of its cross-entropy, and returns the sum of their squares. */
function writeMisses(scores: Float64Array, first: number, lesson: Float32Array, position: number): number {
  const count = lesson[position + COUNT];
  softmax(scores, first, first + count);
  let error = 0;
  for (let row = 0; row < count; row++) {
    scores[first + row] -= lesson[position + TARGETS + row];
    error += scores[first + row] * scores[first + row];
  }
  return error;
}
