// A Nimonspoli agent. Each method is one kind of decision. Delete any that you like: the default plays as `greedy` does.
// Everything that `view` offers is in the package's docs/writing-an-agent.md.
import { Agent } from 'nimonspoli';

export default class extends Agent {
  // Set one with --agents ./this-file.ts:reserve=200, or let `nimonspoli tune` search for the best.
  static parameters = {
    reserve: { default: 400, min: 0, max: 2000, integer: true, about: 'cash to keep in hand' },
  };

  // Whether to buy the street on offer, view.lot. One that is not bought goes to auction.
  buy(view) {
    const left = view.cash - view.cost({ type: 'buy' });
    this.explain(`M${left} would be left`); // `nimonspoli replay` shows this beside the decision.
    return left >= this.params.reserve;
  }

  // An amount, or undefined to pass. A property can always be mortgaged, so it is worth at least that.
  bid(view) {
    const amount = (view.highBid ?? -1) + 1;
    return amount <= Math.min(view.tile(view.lot).mortgage, view.cash) ? amount : undefined;
  }

  // Asked before each roll and before the turn ends, again and again until it returns undefined.
  manage(view) {
    if (view.round === view.lastRound) {
      // Only cash wins, so on the last turn everything is turned into it.
      const tile = view.properties().find((owned) => !view.isMortgaged(owned));
      return tile === undefined ? undefined : { type: 'mortgage', tile };
    }
    const tile = view
      .buildable()
      .find((street) => view.cash - view.cost({ type: 'build', tile: street }) >= this.params.reserve);
    return tile === undefined ? undefined : { type: 'build', tile };
  }

  // The other decisions: useCard, leaveJail, tax, festival, discard and liquidate.
}
