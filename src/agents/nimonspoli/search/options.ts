import { type Action, cardAction, PASS, PAY_FINE, ROLL, USE_JAIL_CARD } from '../../../engine/nimonspoli/actions.js';
import { NO_BID } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { Outlook } from '../expert/outlook.js';
import { DEFAULTS } from '../expert/parameters.js';
import { Travel } from '../expert/travel.js';
import { worthOf } from '../expert/worth.js';

/** How many of the expert's best teleports are tried. */
const TELEPORTS = 4;
/** Bidding is left to the expert below this share of what the lot could fetch. */
const SERIOUS_BID = 0.6;
/** Bids to try, as shares of what the expert thinks that the lot is worth. */
const BIDS = [0.96, 1, 1.04, 1.1, 1.2];

/** The choices where playing ahead adds to the expert's sums: cards, jail, purchases and the last bids of an auction. */
export function optionsOf(view: View, advice: Action): Action[] {
  return proposals(view, advice).filter((action) => view.check(action) === undefined);
}

function proposals(view: View, advice: Action): Action[] {
  if (view.question === 'buy') return view.candidates();
  if (view.question === 'bid') return bids(new Outlook(view, DEFAULTS).update());
  // Rolling in place of a managing step would skip all the steps after it too.
  if (view.question !== 'start' || 'tile' in advice) return [];
  return [ROLL, PAY_FINE, USE_JAIL_CARD, ...view.hand.flatMap((_, card) => usesOf(view, card))];
}

function bids(outlook: Outlook): Action[] {
  const { view, atlas, richestRival } = outlook;
  const high = view.highBid ?? NO_BID;
  const worth = worthOf(outlook, atlas.sites[view.lot]);
  if (high < SERIOUS_BID * Math.min(worth, richestRival, view.cash)) return [];
  // Just under the richest rival's cash is the most that they can be made to pay.
  const amounts = [high + 1, richestRival - 1, ...BIDS.map((share) => Math.round(share * worth))];
  const sensible = amounts.filter((amount) => amount <= Math.max(high + 1, Math.min(richestRival, 2 * worth)));
  return [PASS, ...[...new Set(sensible)].map((amount): Action => ({ type: 'bid', amount }))];
}

function usesOf(view: View, card: number): Action[] {
  if (!view.mayUse(card)) return [];
  const { kind } = view.hand[card];
  if (kind === 'move' || kind === 'discount' || kind === 'shield') return [cardAction('useCard', card)];
  const targets = kind === 'teleport' ? bestTeleports(view) : view.targets(card);
  return targets.map((target) => cardAction('useCard', card, target));
}

function bestTeleports(view: View): number[] {
  const travel = new Travel(new Outlook(view, DEFAULTS).update()).update();
  const jumps = view.board.tiles.slice(1).map((_, at) => ({ steps: at + 1, value: travel.jump(at + 1) }));
  jumps.sort((a, b) => b.value - a.value);
  return jumps.slice(0, TELEPORTS).map(({ steps }) => travel.siteAt(steps).tile);
}
