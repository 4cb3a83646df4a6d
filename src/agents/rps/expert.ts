import { HANDS, type Hand } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import { RpsAgent } from './agent.js';
import { BOTH_HANDS, Echo, OTHER_HANDS, OWN_HANDS, type Predictor, Tally } from './predictors.js';

// The numbers in this file are chosen, not fitted. They span short and long memories, and the judges pick among them.

/** How much of an adviser's record is kept at each throw: one judge never forgets, and the others go by recent throws. */
const MEMORIES = [1, 0.98, 0.9];

function newPredictors(): Predictor[] {
  return [
    ...[0, 1, 2].flatMap((order) => [new Tally(order), new Tally(order, 0.9)]),
    ...[OWN_HANDS, OTHER_HANDS].flatMap((cue) => [new Echo(cue, 1), new Echo(cue, 6)]),
    ...[1, 2, 4].map((depth) => new Echo(BOTH_HANDS, depth)),
  ];
}

/** By the difference of two hands' places: each hand beats the one after it. */
const PAYOFFS = [0, 1, -1];

/** Keeps the record that each of several advisers would have had, and names the best. */
class Judge {
  readonly #records: Float64Array;
  readonly #keep: number;
  /** The adviser with the best record. */
  best = 0;

  constructor(advisers: number, keep: number) {
    this.#records = new Float64Array(advisers);
    this.#keep = keep;
  }

  get isWinning(): boolean {
    return this.#records[this.best] > 0;
  }

  mark(advice: Uint8Array, theirs: number): void {
    const records = this.#records;
    this.best = 0;
    for (let at = 0; at < records.length; at++) {
      records[at] = records[at] * this.#keep + PAYOFFS[(theirs + 3 - advice[at]) % 3];
      if (records[at] > records[this.best]) this.best = at;
    }
  }
}

/**
 * After Dan Egnor's Iocaine Powder. Each predictor is run on the opponent, and on this seat as the opponent might run it.
 * Each prediction advises three hands: the one that beats it, and the answers to being second-guessed once and twice.
 * Judges follow the advice that has been winning, and the agent follows the judge that has.
 */
export class Expert extends RpsAgent {
  static override readonly about = 'runs several predictors with second-guessing, and follows the one that is winning';

  readonly #ofThem = newPredictors();
  readonly #ofMe = newPredictors();
  readonly #predictors = [...this.#ofThem, ...this.#ofMe];
  readonly #advice = new Uint8Array(3 * this.#predictors.length);
  readonly #judges = MEMORIES.map((keep) => new Judge(this.#advice.length, keep));
  readonly #verdicts = new Uint8Array(MEMORIES.length);
  readonly #chief = new Judge(MEMORIES.length, 0.99);
  #learnt = 0;

  override choose(view: View): Hand {
    while (this.#learnt < view.played) this.#learn(view, this.#learnt++);
    this.#consult(view.random());
    const trusted = this.#chief.isWinning;
    this.explain(trusted ? 'follows the predictor that is winning' : 'no predictor is winning, so throws at random');
    return HANDS[trusted ? this.#verdicts[this.#chief.best] : Math.floor(view.random() * 3)];
  }

  #learn(view: View, index: number): void {
    const mine = HANDS.indexOf(view.mine(index) as Hand);
    const theirs = HANDS.indexOf(view.theirs(index) as Hand);
    for (const judge of this.#judges) judge.mark(this.#advice, theirs);
    this.#chief.mark(this.#verdicts, theirs);
    for (const predictor of this.#ofThem) predictor.learn(theirs, mine);
    for (const predictor of this.#ofMe) predictor.learn(mine, theirs);
  }

  #consult(draw: number): void {
    this.#predictors.forEach((predictor, at) => {
      const expected = predictor.predict(draw);
      for (let turn = 0; turn < 3; turn++) this.#advice[3 * at + turn] = (expected + turn) % 3;
    });
    this.#judges.forEach((judge, at) => {
      this.#verdicts[at] = this.#advice[judge.best];
    });
  }
}
