import { HANDS, type Hand } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import { RpsAgent } from './agent.js';
import { BOTH_HANDS, FrequencyTable, HistoryMatcher, OTHER_HANDS, OWN_HANDS, type Predictor } from './predictors.js';

// The numbers in this file are chosen, not fitted. They span short and long memories, for the selectors to pick from.

/** What a strategy's score is multiplied by at each throw. Below 1, recent throws count for more. */
const DECAYS = [1, 0.98, 0.9];

function newPredictors(): Predictor[] {
  return [
    ...[0, 1, 2].flatMap((order) => [new FrequencyTable(order), new FrequencyTable(order, 0.9)]),
    ...[OWN_HANDS, OTHER_HANDS].flatMap((feature) => [new HistoryMatcher(feature, 1), new HistoryMatcher(feature, 6)]),
    ...[1, 2, 4].map((depth) => new HistoryMatcher(BOTH_HANDS, depth)),
  ];
}

/** By the difference of two hands' places: each hand beats the one after it. */
const PAYOFFS = [0, 1, -1];

/** Keeps the score that each of several strategies would have had, and names the best. */
class Selector {
  readonly #scores: Float64Array;
  readonly #decay: number;
  /** The strategy with the best score. */
  best = 0;

  constructor(strategies: number, decay: number) {
    this.#scores = new Float64Array(strategies);
    this.#decay = decay;
  }

  get isWinning(): boolean {
    return this.#scores[this.best] > 0;
  }

  update(proposals: Uint8Array, theirs: number): void {
    const scores = this.#scores;
    this.best = 0;
    for (let at = 0; at < scores.length; at++) {
      scores[at] = scores[at] * this.#decay + PAYOFFS[(theirs + 3 - proposals[at]) % 3];
      if (scores[at] > scores[this.best]) this.best = at;
    }
  }
}

/**
 * After Dan Egnor's Iocaine Powder. Each predictor is run on the opponent, and on this seat as the opponent might run it.
 * Each prediction gives three strategies: the hand that beats it, and the answers to one and to two second guesses.
 * Each selector follows the strategy that has been winning, and the agent follows the selector that has.
 */
export class Expert extends RpsAgent {
  static override readonly about = 'runs several predictors with second-guessing, and follows the one that is winning';

  readonly #ofThem = newPredictors();
  readonly #ofMe = newPredictors();
  readonly #predictors = [...this.#ofThem, ...this.#ofMe];
  readonly #proposals = new Uint8Array(3 * this.#predictors.length);
  readonly #selectors = DECAYS.map((decay) => new Selector(this.#proposals.length, decay));
  readonly #selections = new Uint8Array(DECAYS.length);
  readonly #metaSelector = new Selector(DECAYS.length, 0.99);
  #learnt = 0;

  override choose(view: View): Hand {
    while (this.#learnt < view.played) this.#learn(view, this.#learnt++);
    this.#propose(view.random());
    const trusted = this.#metaSelector.isWinning;
    this.explain(trusted ? 'follows the predictor that is winning' : 'no predictor is winning, so throws at random');
    return HANDS[trusted ? this.#selections[this.#metaSelector.best] : Math.floor(view.random() * 3)];
  }

  #learn(view: View, index: number): void {
    const mine = HANDS.indexOf(view.mine(index) as Hand);
    const theirs = HANDS.indexOf(view.theirs(index) as Hand);
    for (const selector of this.#selectors) selector.update(this.#proposals, theirs);
    this.#metaSelector.update(this.#selections, theirs);
    for (const predictor of this.#ofThem) predictor.learn(theirs, mine);
    for (const predictor of this.#ofMe) predictor.learn(mine, theirs);
  }

  #propose(draw: number): void {
    this.#predictors.forEach((predictor, at) => {
      const expected = predictor.predict(draw);
      for (let turn = 0; turn < 3; turn++) this.#proposals[3 * at + turn] = (expected + turn) % 3;
    });
    this.#selectors.forEach((selector, at) => {
      this.#selections[at] = this.#proposals[selector.best];
    });
  }
}
