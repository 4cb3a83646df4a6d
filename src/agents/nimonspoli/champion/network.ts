import { readPackageFile } from '../../../support/package.js';

/** The units of the hidden layer, and the outputs. The kernel is written for this width. */
export const WIDTH = 32;
/** A seat's features: `WIDTH` terms, of which the first is its lead by the estimate, and then their context. */
export const FEATURES = 76;
/** The weights are the hidden layer's matrix, and from here on the output layer's. */
export const SECOND_LAYER = FEATURES * WIDTH;
export const WEIGHTS = SECOND_LAYER + WIDTH * WIDTH;

const FLOAT = Float32Array.BYTES_PER_ELEMENT;
const PAGE = 2 ** 16;

interface Kernel {
  squash(to: number, from: number, bytes: number): void;
  multiply(...to_a_rowStride_termStride_b_rows_terms_floor: number[]): void;
}

let compiled: WebAssembly.Module | undefined;

/**
 * Scores seats, a row of features for each. A score is the seat's lead by the estimate, plus a weighted sum of its terms.
 * The network's outputs are the weights of that sum, so a score is smooth in money, and zero outputs leave the estimate.
 */
export class Network {
  /** The caller fills these two. */
  readonly weights: Float32Array;
  readonly features: Float32Array;
  readonly scores: Float64Array;
  readonly #inputs: Float32Array;
  readonly #hidden: Float32Array;
  readonly #outputs: Float32Array;
  readonly #hiddenSlopes: Float32Array;
  readonly #transposed: Float32Array;
  readonly #gradient: Float32Array;
  readonly #kernel: Kernel;

  constructor(rows: number) {
    const sizes = [WEIGHTS, WEIGHTS, WIDTH * WIDTH, ...[FEATURES, FEATURES, WIDTH, WIDTH, WIDTH].map((n) => n * rows)];
    const memory = new WebAssembly.Memory({ initial: Math.ceil((FLOAT * sizes.reduce((a, b) => a + b)) / PAGE) });
    const all = new Float32Array(memory.buffer);
    let end = 0;
    [
      this.weights,
      this.#gradient,
      this.#transposed,
      this.features,
      this.#inputs,
      this.#hidden,
      this.#outputs,
      this.#hiddenSlopes,
    ] = sizes.map((size) => {
      end += size;
      return all.subarray(end - size, end);
    });
    this.scores = new Float64Array(rows);
    compiled ??= new WebAssembly.Module(readPackageFile('dist', 'kernel.wasm'));
    this.#kernel = new WebAssembly.Instance(compiled, { network: { memory } }).exports as unknown as Kernel;
  }

  /** Fills `scores` for the first rows of `features`. */
  score(rows: number): void {
    const { features, scores } = this;
    const inputs = this.#inputs;
    const outputs = this.#outputs;
    const hidden = this.#hidden.byteOffset;
    const { squash, multiply } = this.#kernel;
    squash(inputs.byteOffset, features.byteOffset, rows * FEATURES * FLOAT);
    multiply(hidden, inputs.byteOffset, FEATURES * FLOAT, FLOAT, 0, rows, FEATURES, 0);
    multiply(outputs.byteOffset, hidden, WIDTH * FLOAT, FLOAT, SECOND_LAYER * FLOAT, rows, WIDTH, -Infinity);
    for (let row = 0; row < rows; row++) {
      let score = features[row * FEATURES];
      for (let term = 0; term < WIDTH; term++) score += inputs[row * FEATURES + term] * outputs[row * WIDTH + term];
      scores[row] = score;
    }
  }

  /** After `score`: about how fast a row's score rises with its lead. */
  slope(row: number): number {
    return 1 + this.#outputs[row * WIDTH];
  }

  /** After `score`: the gradient of a loss by each weight, given its slope by each row's score. */
  gradient(slopes: Float64Array, rows: number): Float32Array {
    const inputs = this.#inputs;
    const hidden = this.#hidden;
    const outputSlopes = this.#outputs;
    const hiddenSlopes = this.#hiddenSlopes;
    const transposed = this.#transposed;
    const { multiply } = this.#kernel;
    const layerGradient = (layer: number, from: Float32Array, size: number, slopesAfter: Float32Array): void => {
      const to = this.#gradient.byteOffset + layer * FLOAT;
      multiply(to, from.byteOffset, FLOAT, size * FLOAT, slopesAfter.byteOffset, size, rows, -Infinity);
    };

    for (let row = 0; row < rows; row++) {
      for (let term = 0; term < WIDTH; term++)
        outputSlopes[row * WIDTH + term] = slopes[row] * inputs[row * FEATURES + term];
    }
    layerGradient(SECOND_LAYER, hidden, WIDTH, outputSlopes);

    for (let unit = 0; unit < WIDTH; unit++) {
      for (let term = 0; term < WIDTH; term++)
        transposed[term * WIDTH + unit] = this.weights[SECOND_LAYER + unit * WIDTH + term];
    }
    const back = transposed.byteOffset;
    multiply(hiddenSlopes.byteOffset, outputSlopes.byteOffset, WIDTH * FLOAT, FLOAT, back, rows, WIDTH, -Infinity);
    for (let at = 0; at < rows * WIDTH; at++) hiddenSlopes[at] *= Number(hidden[at] > 0);
    layerGradient(0, inputs, FEATURES, hiddenSlopes);
    return this.#gradient;
  }
}

/** Turns a run of scores into chances that add up to 1, in place. */
export function softmax(scores: Float64Array, from: number, to: number): void {
  let best = -Infinity;
  for (let at = from; at < to; at++) best = Math.max(best, scores[at]);
  let total = 0;
  for (let at = from; at < to; at++) {
    // This is near enough to the exponential, whose last bits `Math.exp` leaves to the machine.
    let odds = 1 / (1 + (best - scores[at]) / 256);
    for (let squaring = 0; squaring < 8; squaring++) odds *= odds;
    scores[at] = odds;
    total += odds;
  }
  for (let at = from; at < to; at++) scores[at] /= total;
}
