import type { Parameters, ValuesOf } from '../../engine/parameters.js';
import { HANDS, type Hand, handThatBeats } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import type { Answer } from '../base.js';
import { RpsAgent } from './agent.js';
import { FrequencyTable } from './predictors.js';

export class RandomHand extends RpsAgent {
  static override readonly about = 'throws each hand as often as the others, at random';
}

export class Rock extends RpsAgent {
  static override readonly about = 'always throws rock';

  override choose(_view: View): Hand {
    return 'rock';
  }
}

export class Cycle extends RpsAgent {
  static override readonly about = 'throws scissors, paper and rock in turn';

  override choose(view: View): Hand {
    return HANDS[view.played % HANDS.length];
  }
}

export class Copy extends RpsAgent {
  static override readonly about = "throws the opponent's last hand";

  override choose(view: View): Answer<Hand> {
    return view.theirs(-1) ?? super.choose(view);
  }
}

const PARAMETERS = {
  order: { default: 1, min: 1, max: 8, integer: true, about: "how many of the opponent's last hands it goes by" },
} as const satisfies Parameters;

/** Beats the hand that a frequency table of the opponent's throws expects. */
abstract class FrequencyAgent<Params> extends RpsAgent<Params> {
  #table: FrequencyTable | undefined;
  #learnt = 0;

  protected abstract order(): number;

  override choose(view: View): Hand {
    this.#table ??= new FrequencyTable(this.order());
    for (; this.#learnt < view.played; this.#learnt++) {
      this.#table.learn(HANDS.indexOf(view.theirs(this.#learnt) as Hand));
    }
    const expected = HANDS[this.#table.predict(view.random())];
    this.explain(() => `expects ${expected}`);
    return handThatBeats(expected);
  }
}

export class Frequency extends FrequencyAgent<unknown> {
  static override readonly about = "beats the opponent's commonest hand";

  protected order(): number {
    return 0;
  }
}

export class Markov extends FrequencyAgent<ValuesOf<typeof PARAMETERS>> {
  static override readonly about = "beats the hand that has most often followed the opponent's last";
  static override readonly parameters = PARAMETERS;

  protected order(): number {
    return this.params.order;
  }
}
