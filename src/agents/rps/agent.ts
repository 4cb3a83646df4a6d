import type { Values } from '../../engine/parameters.js';
import { type Action, HANDS, type Hand, isHand, THROWS } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import { type Answer, BaseAgent, pickAtRandom } from '../base.js';
import { wrongAnswer } from '../fault.js';

/** A scissors-paper-rock strategy. Override `choose`, which may be `async`. */
export class RpsAgent<Params = Values> extends BaseAgent<Action, View, Params> {
  static override readonly game: string = 'rps';

  decide(view: View): Answer<Action> {
    return asThrow(this.choose(view));
  }

  /** The hand for the next throw. The default is a random one, which no opponent can beat or lose to in the long run. */
  choose(view: View): Answer<Hand> {
    return pickAtRandom(view, HANDS);
  }
}

function asThrow(answer: Answer<Hand>): Answer<Action> {
  if (isHand(answer)) return THROWS[answer];
  if (answer instanceof Promise) return answer.then(asThrow);
  throw wrongAnswer('choose', '"scissors", "paper" or "rock"', answer);
}
