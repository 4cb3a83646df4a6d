import { type Action, cardAction, PASS, PAY_FINE, ROLL, USE_JAIL_CARD } from '../../../engine/nimonspoli/actions.js';
import { NO_BID } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { Outlook } from '../expert/outlook.js';
import { DEFAULTS } from '../expert/parameters.js';
import { Travel } from '../expert/travel.js';
import { worthOf } from '../expert/worth.js';

/** The questions whose answers are few enough to try them all. */
const LISTED: readonly View['question'][] = ['buy', 'discard', 'festival', 'liquidate'];
/** How many of the expert's best teleports are tried. */
const TELEPORTS = 4;
/** The expert's raises stand below this share of what the lot is sure to fetch. */
const SERIOUS_BID = 0.6;
/** How many deals of the hidden cards are asked what the rivals would bid. */
const DEALS = 3;

/** The choices where playing ahead adds to the expert's sums. Building and mortgaging are not among them. */
export function optionsOf(view: View, advice: Action): Action[] {
  return proposals(view, advice).filter((action) => view.check(action) === undefined);
}

function proposals(view: View, advice: Action): Action[] {
  if (view.question === 'bid') return bids(view, advice);
  if (LISTED.includes(view.question)) return view.candidates();
  // Rolling in place of a managing step would skip all the steps after it too.
  if (view.question !== 'start' || 'tile' in advice) return [];
  return [ROLL, PAY_FINE, USE_JAIL_CARD, ...view.hand.flatMap((_, card) => usesOf(view, card))];
}

/** The keenest rival's limit is the least that wins the lot, and one less makes that rival pay all that they would. */
function bids(view: View, advice: Action): Action[] {
  const { atlas, richestRival } = outlookOf(view);
  const high = view.highBid ?? NO_BID;
  const serious = SERIOUS_BID * Math.min(atlas.sites[view.lot].mortgage, richestRival, view.cash);
  if (advice.type === 'bid' && high < serious) return [];
  const amounts = new Set([high + 1]);
  for (let deal = 0; deal < DEALS; deal++) {
    const limit = rivalsLimit(view);
    amounts.add(Math.min(view.cash, limit)).add(Math.min(view.cash, limit - 1));
  }
  return [PASS, ...Array.from(amounts, (amount): Action => ({ type: 'bid', amount }))];
}

/** The most that an expert would bid in any rival's seat, with an imagined hand. */
function rivalsLimit(view: View): number {
  const fork = view.fork();
  let most = 0;
  for (let rival = 0; rival < view.players; rival++) {
    if (rival === view.seat || !view.isActive(rival)) continue;
    const outlook = outlookOf(fork.view(rival));
    most = Math.max(most, Math.min(view.cashOf(rival), worthOf(outlook, outlook.atlas.sites[view.lot])));
  }
  return most;
}

function usesOf(view: View, card: number): Action[] {
  if (!view.mayUse(card)) return [];
  const { kind } = view.hand[card];
  if (kind === 'move' || kind === 'discount' || kind === 'shield') return [cardAction('useCard', card)];
  const targets = kind === 'teleport' ? bestTeleports(view) : view.targets(card);
  return targets.map((target) => cardAction('useCard', card, target));
}

function bestTeleports(view: View): number[] {
  const travel = new Travel(outlookOf(view)).update();
  const jumps = view.board.tiles.slice(1).map((_, at) => ({ steps: at + 1, value: travel.jump(at + 1) }));
  jumps.sort((a, b) => b.value - a.value);
  return jumps.slice(0, TELEPORTS).map(({ steps }) => travel.siteAt(steps).tile);
}

function outlookOf(view: View): Outlook {
  return new Outlook(view, DEFAULTS).update();
}
