import type { Values } from '../../engine/parameters.js';
import type { Action, Offer } from '../../engine/ufscar/actions.js';
import type { View } from '../../engine/ufscar/view.js';
import { type Answer, BaseAgent } from '../base.js';
import { dispatch } from './dispatch.js';

/**
 * A `ufscar` strategy, with a method for each decision, any of which may be `async`. Left alone they play as `greedy`
 * does. Before each roll and before the turn ends, `build` and then `offer` are asked until both return `undefined`.
 */
export class UfscarAgent<Params = Values> extends BaseAgent<Action, View, Params> {
  static override readonly game: string = 'ufscar';

  /** Hands the open question to one of the methods below. */
  decide(view: View): Answer<Action> {
    return dispatch(this, view);
  }

  /** Whether to buy `view.lot` from the bank for `view.price`. It is asked only when the cash is there. */
  buy(_view: View): Answer<boolean> {
    return true;
  }

  /** One of `view.buildable()`, or `undefined` to leave it. It is asked only of a seat with a monopoly. */
  build(view: View): Answer<number | undefined> {
    return view.buildable().at(0);
  }

  /** An amount for one of `view.offerable()`, or `undefined` for no more offers. */
  offer(_view: View): Answer<Offer | undefined> {
    return undefined;
  }

  /** Whether to sell `view.lot` to the seat `view.current` for `view.price`. */
  sell(view: View): Answer<boolean> {
    return view.price >= 2 * view.tile(view.lot).price && !view.inMonopoly(view.lot);
  }

  /** Whether to pay bail rather than roll for a double. It is asked only when bail is allowed and the cash is there. */
  payBail(_view: View): Answer<boolean> {
    return true;
  }

  /** Which income tax to pay. */
  tax(view: View): Answer<'flat' | 'percent'> {
    return view.incomeTax('percent') < view.incomeTax('flat') ? 'percent' : 'flat';
  }
}

/** A fixed yardstick: the defaults of `UfscarAgent`. */
export class Greedy extends UfscarAgent {
  static override readonly about = 'buys, builds and pays bail whenever it can, and sells at twice the price';
}
