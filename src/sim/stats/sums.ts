/** What is known of a quantity that was seen once in each block. */
export interface Sample {
  readonly blocks: number;
  readonly mean: number;
  /** The sum of squared distances from the mean. */
  readonly scatter: number;
}

/** The sample of `factor * x + offset`. */
export function scaled({ blocks, mean, scatter }: Sample, factor: number, offset = 0): Sample {
  return { blocks, mean: mean * factor + offset, scatter: scatter * factor * factor };
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((sum, value, at) => sum + value * b[at], 0);
}

/**
 * Running sums and sums of squares of several quantities. Add a block's amounts to `open`, then `close` it.
 * While the amounts are whole numbers, the sums are exact.
 */
export class Sums {
  readonly open: Float64Array;
  readonly totals: Float64Array;
  readonly #squares: Float64Array;
  blocks = 0;

  constructor(size: number) {
    this.open = new Float64Array(size);
    this.totals = new Float64Array(size);
    this.#squares = new Float64Array(size);
  }

  close(): void {
    const { open, totals } = this;
    const squares = this.#squares;
    for (let at = 0; at < open.length; at++) {
      const amount = open[at];
      totals[at] += amount;
      squares[at] += amount * amount;
      open[at] = 0;
    }
    this.blocks++;
  }

  /** The quantity at this place, divided by `unit`. */
  sample(at: number, unit = 1): Sample {
    const { blocks } = this;
    if (blocks === 0) return { blocks, mean: 0, scatter: 0 };
    const total = this.totals[at];
    const scatter = Math.max(0, this.#squares[at] - (total * total) / blocks);
    return { blocks, mean: total / (blocks * unit), scatter: scatter / (unit * unit) };
  }
}

export function pairCount(size: number): number {
  return (size * (size - 1)) / 2;
}

/** Where a pair of different quantities is kept, in either order. */
export function pairIndex(a: number, b: number): number {
  return a > b ? pairCount(a) + b : pairCount(b) + a;
}

/** Sums that also know how each quantity moves with each other one. */
export class JointSums extends Sums {
  readonly #products: Float64Array;

  constructor(size: number) {
    super(size);
    this.#products = new Float64Array(pairCount(size));
  }

  override close(): void {
    const { open } = this;
    const products = this.#products;
    for (let a = 1, at = 0; a < open.length; a++) {
      for (let b = 0; b < a; b++) products[at++] += open[a] * open[b];
    }
    super.close();
  }

  /** The sum over blocks of the product of the two quantities' distances from their means. */
  scatter(a: number, b: number): number {
    if (a === b || this.blocks === 0) return this.sample(a).scatter;
    return this.#products[pairIndex(a, b)] - (this.totals[a] * this.totals[b]) / this.blocks;
  }

  /** The sample of `a / unitA - b / unitB`, paired by block. */
  difference(a: number, unitA: number, b: number, unitB: number): Sample {
    const [first, second] = [this.sample(a, unitA), this.sample(b, unitB)];
    const scatter = first.scatter + second.scatter - (2 * this.scatter(a, b)) / (unitA * unitB);
    return { blocks: this.blocks, mean: first.mean - second.mean, scatter: Math.max(0, scatter) };
  }
}

/** Sums of quantities that have more chances to come up in some blocks than in others, and none in many. */
export class RatioSums {
  readonly open: Float64Array;
  readonly openChances: Float64Array;
  /** For each quantity, over the blocks that gave it a chance: their number, and the sums of a, c, a², ac and c². */
  readonly #sums: Float64Array;

  constructor(size: number) {
    this.open = new Float64Array(size);
    this.openChances = new Float64Array(size);
    this.#sums = new Float64Array(6 * size);
  }

  close(): void {
    const { open, openChances } = this;
    const sums = this.#sums;
    for (let at = 0; at < open.length; at++) {
      const amount = open[at];
      const chances = openChances[at];
      if (chances === 0) continue;
      sums[6 * at]++;
      sums[6 * at + 1] += amount;
      sums[6 * at + 2] += chances;
      sums[6 * at + 3] += amount * amount;
      sums[6 * at + 4] += amount * chances;
      sums[6 * at + 5] += chances * chances;
      open[at] = 0;
      openChances[at] = 0;
    }
  }

  /** The amount for each chance. Its scatter is that of a ratio estimate. */
  sample(at: number): Sample {
    const [blocks, amount, chances, squares, products, chanceSquares] = this.#sums.subarray(6 * at);
    if (blocks === 0) return { blocks, mean: 0, scatter: 0 };
    const mean = amount / chances;
    const scatter = Math.max(0, squares - 2 * mean * products + mean * mean * chanceSquares);
    return { blocks, mean, scatter: scatter / (chances / blocks) ** 2 };
  }
}
