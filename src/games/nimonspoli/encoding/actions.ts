import type { Action } from '../../../engine/nimonspoli/actions.js';
import { MAX_TILES } from '../../../engine/nimonspoli/board.js';
import { HAND_LIMIT } from '../../../engine/nimonspoli/cards.js';
import { NO_BID } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { MAX_SEATS, numbered } from './names.js';

const PLAIN = ['roll', 'end', 'buy', 'decline', 'pass', 'payFine', 'useJailCard', 'flatTax', 'percentTax'];
const BIDS = ['least', 'plus10', 'plus50', 'mortgage', 'price'];
const ON_TILES = ['build', 'mortgage', 'redeem', 'sellBuildings', 'sell', 'festival', 'teleport', 'demolition'];

/** The name of each action number. They are the same on every board, so a policy carries from one to another. */
export const ACTION_NAMES: readonly string[] = Object.freeze([
  ...PLAIN,
  ...BIDS.map((bid) => `bid:${bid}`),
  ...numbered('discard', HAND_LIMIT + 1),
  ...numbered('useCard', HAND_LIMIT),
  ...numbered('lasso', MAX_SEATS).slice(1),
  ...ON_TILES.flatMap((kind) => numbered(kind, MAX_TILES)),
]);

const FIRST_OF_KIND = new Map(ACTION_NAMES.map((name, at): [string, number] => [name.split(':')[0], at]).reverse());

/** What the seat may do now, by action number. */
export function legalActions(view: View): Map<number, Action> {
  const actions = new Map<number, Action>();
  for (const action of view.candidates()) if (action.type !== 'bid') actions.set(numberOf(view, action), action);
  if (view.question !== 'bid') return actions;

  const { mortgage, price } = view.tile(view.lot);
  const standing = view.highBid ?? 0;
  [(view.highBid ?? NO_BID) + 1, standing + 10, standing + 50, mortgage, price].forEach((amount, at) => {
    const bid: Action = { type: 'bid', amount };
    if (view.check(bid) === undefined) actions.set(firstOf('bid') + at, bid);
  });
  return actions;
}

function firstOf(kind: string): number {
  return FIRST_OF_KIND.get(kind) as number;
}

function numberOf(view: View, action: Action): number {
  if ('tile' in action) return firstOf(action.type) + action.tile;
  if (!('card' in action)) return firstOf(action.type);
  const { type, card, target } = action;
  if (target === undefined) return firstOf(type) + card;
  const { kind } = view.hand[card];
  return firstOf(kind) + (kind === 'lasso' ? ((target - view.seat + view.players) % view.players) - 1 : target);
}
