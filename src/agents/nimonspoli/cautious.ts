import { type Action, BUY, PAY_FINE } from '../../engine/nimonspoli/actions.js';
import type { View } from '../../engine/nimonspoli/view.js';
import { Agent } from './agent.js';

/** With no reserve it is `greedy`, move for move. Only the jail fine and debts may eat into the reserve. */
export class Cautious extends Agent<{ reserve: number }> {
  static override readonly about = 'plays as greedy does, but keeps some cash in reserve';
  static override readonly parameters = {
    reserve: {
      // It is a chosen round figure, not a tuned one. It covers any tax or fine of the default board.
      default: 300,
      min: 0,
      max: 5000,
      integer: true,
      about: 'cash that it will not buy, bid, build or redeem with',
    },
  };

  override buy(view: View): boolean {
    return this.canSpare(view, view.cost(BUY));
  }

  override bid(view: View): number | undefined {
    const amount = (view.highBid ?? 0) + 10;
    return amount <= view.tile(view.lot).price && this.canSpare(view, amount) ? amount : undefined;
  }

  override leaveJail(view: View): Action | undefined {
    return view.cash >= view.settings.JAIL_FINE ? PAY_FINE : undefined;
  }

  override manage(view: View): Action | undefined {
    return (
      this.firstAffordable(view, 'redeem', view.redeemable()) ?? this.firstAffordable(view, 'build', view.buildable())
    );
  }

  private firstAffordable(view: View, type: 'redeem' | 'build', tiles: number[]): Action | undefined {
    for (const tile of tiles) if (this.canSpare(view, view.cost({ type, tile }))) return { type, tile };
    return undefined;
  }

  private canSpare(view: View, amount: number): boolean {
    return view.cash - amount >= this.params.reserve;
  }
}
