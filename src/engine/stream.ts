import tychei from 'seedrandom/lib/tychei.js';

/**
 * A stream of random numbers. Its seed and its count of draws describe it fully, so it is cheap to
 * copy and to store. The generator is made at the first draw, since many streams are never drawn from.
 */
export class Stream {
  declare private readonly seed: number;
  private count = 0;
  private generator: (() => number) | undefined = undefined;

  constructor(seed: number, drawn = 0) {
    this.seed = seed;
    this.count = drawn;
  }

  get drawn(): number {
    return this.count;
  }

  copy(): Stream {
    return new Stream(this.seed, this.count);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return (this.word() >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 to `limit` − 1, for a limit of up to 2³². */
  below(limit: number): number {
    return (((this.word() >>> 0) * limit) / 2 ** 32) >>> 0;
  }

  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      const item = items[pick];
      items[pick] = items[last];
      items[last] = item;
    }
    return items;
  }

  private word(): number {
    const generator = this.generator ?? this.start();
    this.count++;
    return generator();
  }

  private start(): () => number {
    const generator = tychei(this.seed).int32;
    for (let draw = 0; draw < this.count; draw++) generator();
    this.generator = generator;
    return generator;
  }
}

/** A 53-bit key from another and a whole number. Neighbouring inputs give unrelated keys. */
export function deriveKey(key: number, index: number): number {
  const low = scramble(((key | 0) + scramble(index ^ 0x9e3779b9)) | 0);
  const high = scramble((((key / 2 ** 32) | 0) + low + ((index / 2 ** 32) | 0)) | 0);
  return (high >>> 11) * 2 ** 32 + (scramble(low ^ high) >>> 0);
}

export function keyOfText(text: string): number {
  // Never 0, which is where forks' keys come from.
  let key = text.length || -1;
  for (let at = 0; at < text.length; at++) key = deriveKey(key, text.charCodeAt(at));
  return key;
}

/** MurmurHash3's finaliser: each bit of the word changes about half of the bits of the result. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
