/** Here a hand is its place in `HANDS`, so that a run of hands is a number. */
const KINDS = 3;

/** Guesses one player's next hand from the throws so far. */
export interface Predictor {
  /** Takes in a throw: the hand of the player to be predicted, and the other player's. */
  learn(hand: number, other: number): void;
  /** `draw` is a random number from 0 up to 1, for when there is nothing to choose by. */
  predict(draw: number): number;
}

/** Expects the hand that has most often followed the player's last `order` hands. Old counts fade by `decay`. */
export class FrequencyTable implements Predictor {
  readonly #counts: Float64Array;
  readonly #decay: number;
  /** Where the three counts for the latest hands begin. */
  #row = 0;
  /** How many more hands must be seen before there are `order` of them. */
  #unseen: number;

  constructor(order: number, decay = 1) {
    this.#counts = new Float64Array(KINDS ** (order + 1));
    this.#decay = decay;
    this.#unseen = order;
  }

  learn(hand: number): void {
    const counts = this.#counts;
    if (this.#unseen > 0) this.#unseen--;
    else {
      for (let kind = 0; kind < KINDS; kind++) counts[this.#row + kind] *= this.#decay;
      counts[this.#row + hand]++;
    }
    this.#row = ((this.#row + hand) * KINDS) % counts.length;
  }

  predict(draw: number): number {
    const most = Math.max(this.#after(0), this.#after(1), this.#after(2));
    let ties = 0;
    for (let kind = 0; kind < KINDS; kind++) if (this.#after(kind) === most) ties++;
    let skip = Math.floor(draw * ties);
    for (let kind = 0; ; kind++) if (this.#after(kind) === most && skip-- === 0) return kind;
  }

  #after(kind: number): number {
    return this.#counts[this.#row + kind];
  }
}

/** What a `HistoryMatcher` compares in each throw, and how many values that can have. */
interface Feature {
  readonly kinds: number;
  of(hand: number, other: number): number;
}

export const OWN_HANDS: Feature = { kinds: KINDS, of: (hand) => hand };
export const OTHER_HANDS: Feature = { kinds: KINDS, of: (_, other) => other };
export const BOTH_HANDS: Feature = { kinds: KINDS * KINDS, of: (hand, other) => hand * KINDS + other };

const NEVER_SEEN = -1;

/** Finds the longest run of the latest throws, up to `depth`, that has come before, and expects what came next then. */
export class HistoryMatcher implements Predictor {
  readonly #feature: Feature;
  /** For each length of run from the longest down, the hand that last followed each such run. */
  readonly #followers: Int8Array[];
  /** The latest throws, as the digits of a number. */
  #run = 0;

  constructor(feature: Feature, depth: number) {
    this.#feature = feature;
    this.#followers = Array.from({ length: depth }, (_, at) =>
      new Int8Array(feature.kinds ** (depth - at)).fill(NEVER_SEEN),
    );
  }

  learn(hand: number, other: number): void {
    for (const followers of this.#followers) followers[this.#run % followers.length] = hand;
    this.#run = (this.#run * this.#feature.kinds + this.#feature.of(hand, other)) % this.#followers[0].length;
  }

  predict(draw: number): number {
    for (const followers of this.#followers) {
      const hand = followers[this.#run % followers.length];
      if (hand !== NEVER_SEEN) return hand;
    }
    return Math.floor(draw * KINDS);
  }
}
