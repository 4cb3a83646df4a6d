import {
  type Action,
  cardAction,
  FLAT_TAX,
  PAY_FINE,
  PERCENT_TAX,
  USE_JAIL_CARD,
} from '../../engine/nimonspoli/actions.js';
import { GO } from '../../engine/nimonspoli/board.js';
import type { View } from '../../engine/nimonspoli/view.js';
import type { Values } from '../../engine/parameters.js';
import { type Answer, BaseAgent } from '../base.js';
import { dispatch } from './dispatch.js';

/**
 * A Nimonspoli strategy: a method for each kind of decision. The defaults play as `greedy` does, and never change,
 * so overriding one method measures that one idea. Any method may be `async`.
 */
export class Agent<Params = Values> extends BaseAgent<Action, View, Params> {
  static override readonly game: string = 'nimonspoli';

  /** Calls the method for the open question. Override it to take every decision in one place. */
  decide(view: View): Answer<Action> {
    return dispatch(this, view);
  }

  /** Whether to buy `view.lot`. It is asked only when the cash is there. A street that is not bought is auctioned. */
  buy(_view: View): Answer<boolean> {
    return true;
  }

  /** An amount for `view.lot`, or `undefined` to pass. Where passing is not allowed, that bids M0. */
  bid(view: View): Answer<number | undefined> {
    const amount = (view.highBid ?? 0) + 10;
    return amount <= view.cash && amount <= view.tile(view.lot).price ? amount : undefined;
  }

  /** In jail, before rolling: `payFine`, `useJailCard`, or `undefined` to try for a double. */
  leaveJail(view: View): Answer<Action | undefined> {
    if (view.jailCardsOf(view.seat) > 0) return USE_JAIL_CARD;
    return view.cash >= view.settings.JAIL_FINE ? PAY_FINE : undefined;
  }

  /** Before the first roll: a `useCard` action, or `undefined` to keep the hand. */
  useCard(view: View): Answer<Action | undefined> {
    for (let card = 0; ; card++) {
      const kind = view.card(card)?.kind;
      if (kind === undefined) return undefined;
      if (!view.mayUse(card)) continue;
      if (view.targetKind(card) === 'none') return cardAction('useCard', card);
      const target = kind === 'teleport' ? teleportTarget(view) : view.firstTarget(card);
      if (target !== undefined) return cardAction('useCard', card, target);
    }
  }

  /**
   * Before each roll and before the turn ends: a `build`, `mortgage`, `redeem` or `sellBuildings` action.
   * It is asked again after each, until it returns `undefined`.
   */
  manage(view: View): Answer<Action | undefined> {
    const mortgaged = view.firstRedeemable();
    if (mortgaged !== undefined) return { type: 'redeem', tile: mortgaged };
    const street = view.firstBuildable();
    return street === undefined ? undefined : { type: 'build', tile: street };
  }

  /** How to pay income tax. */
  tax(view: View): Answer<'flat' | 'percent'> {
    return view.cost(PERCENT_TAX) < view.cost(FLAT_TAX) ? 'percent' : 'flat';
  }

  /** Which of this seat's properties gets the festival. */
  festival(view: View): Answer<number> {
    return view.properties().reduce((best, tile) => (view.tile(tile).price > view.tile(best).price ? tile : best));
  }

  /** The place in `view.hand` of the card to give up, when there is one too many. */
  discard(_view: View): Answer<number> {
    return 0;
  }

  /** One step towards `view.debt`: a `mortgage` or `sell` action. It is asked again until the cash is there. */
  liquidate(view: View): Answer<Action> {
    const tile = view.firstLiquidatable('mortgage');
    return tile === undefined ? { type: 'sell', tile: view.liquidatable('sell')[0] } : { type: 'mortgage', tile };
  }
}

/** The last unowned property, or else GO, but never the tile that the seat is on. */
function teleportTarget(view: View): number | undefined {
  const here = view.position;
  const unowned = view.unowned();
  for (let at = unowned.length - 1; at >= 0; at--) if (unowned[at] !== here) return unowned[at];
  return here === GO ? undefined : GO;
}
