// `greedy`, as a user would write it in a file of their own.
import { Agent } from 'nimonspoli';

export default class extends Agent {
  buy() {
    return true;
  }

  bid(view) {
    const amount = (view.highBid ?? 0) + 10;
    return amount <= view.cash && amount <= view.tile(view.lot).price ? amount : undefined;
  }

  leaveJail(view) {
    return view.cash >= view.settings.JAIL_FINE ? { type: 'payFine' } : undefined;
  }

  useCard(view) {
    const hand = view.hand;
    for (let card = 0; card < hand.length; card++) {
      if (!view.mayUse(card)) continue;
      const kind = hand[card].kind;
      if (kind === 'move' || kind === 'discount' || kind === 'shield') return { type: 'useCard', card };
      const target =
        kind === 'teleport' ? [0, ...view.unowned()].findLast((tile) => tile !== view.position) : view.targets(card)[0];
      if (target !== undefined) return { type: 'useCard', card, target };
    }
  }

  manage(view) {
    const redeemable = view.redeemable();
    if (redeemable.length > 0) return { type: 'redeem', tile: redeemable[0] };
    const buildable = view.buildable();
    if (buildable.length > 0) return { type: 'build', tile: buildable[0] };
  }

  tax(view) {
    return view.cost({ type: 'percentTax' }) < view.settings.PPH_FLAT ? 'percent' : 'flat';
  }

  festival(view) {
    return view.properties().reduce((best, tile) => (view.tile(tile).price > view.tile(best).price ? tile : best));
  }

  discard() {
    return 0;
  }

  liquidate(view) {
    const tiles = view.liquidatable('mortgage');
    return tiles.length > 0
      ? { type: 'mortgage', tile: tiles[0] }
      : { type: 'sell', tile: view.liquidatable('sell')[0] };
  }
}
