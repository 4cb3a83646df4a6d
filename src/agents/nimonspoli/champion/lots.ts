// Plans purchases and bids, by comparing the seat's chance if it gets the lot with its chance if a rival does.
import { type Action, BUY, DECLINE, PASS } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Evaluator } from './evaluator.js';
import { type Plan, ranked } from './plan.js';
import { phaseOf } from './standings.js';

/** A raise adds this share to a bid that has reached the mortgage value, and that share to a lower one. */
const SMALL_RAISE = 0.025;
const LARGE_RAISE = 0.6;
/** Up to this share of its mortgage value a lot is a sure bargain, and most rivals are still in. */
const BARGAIN = 0.6;

export const bid = (amount: number): Action => ({ type: 'bid', amount });

/** Each seat's chance if the lot goes to the buyer for the price. */
export function sold(view: View, evaluator: Evaluator, buyer: number, price: number): Float64Array {
  return evaluator.chances(view, phaseOf(view), buyer, price);
}

/** Buying the street on offer, and declining it when that leads to an auction. */
export function purchasePlans(view: View, evaluator: Evaluator): Plan[] {
  const price = view.cost(BUY);
  const bought = sold(view, evaluator, view.seat, price).slice();
  // If no rival would pay as much, the lot should go for less.
  const declined =
    chanceIfOutbid(view, evaluator, price, bought) ??
    sold(view, evaluator, view.seat, Math.floor(0.9 * price))[view.seat];
  return ranked([
    { actions: [DECLINE], chance: declined },
    { actions: [BUY], chance: bought[view.seat] },
  ]);
}

/** The seat's chance if the keenest rival gets the lot, if any would rather pay the price than let the seat have it. */
function chanceIfOutbid(view: View, evaluator: Evaluator, price: number, bought: Float64Array): number | undefined {
  let keenest = 1;
  let chance: number | undefined;
  for (const rival of rivalsOf(view)) {
    if (view.cashOf(rival) <= price) continue;
    const chances = sold(view, evaluator, rival, price);
    const keenness = chances[rival] / bought[rival];
    if (keenness > keenest) [keenest, chance] = [keenness, chances[view.seat]];
  }
  return chance;
}

/**
 * Passing leaves the lot to the high bidder, or else the auction comes round again. So a raise pays exactly when
 * getting the lot for it is better than the high bidder's getting it now.
 */
export function biddingPlans(view: View, evaluator: Evaluator, thrifty = false): Plan[] {
  const { highBid, highBidder, seat } = view;
  const bidding = (amount: number): Plan => ({
    actions: [bid(amount)],
    chance: sold(view, evaluator, seat, amount)[seat],
  });
  if (highBid === undefined || highBidder === undefined) return [bidding(0)];
  const pass = { actions: [PASS], chance: sold(view, evaluator, highBidder, highBid)[seat] };
  const amount = nextBid(view, highBid, thrifty);
  const raise = bidding(amount);
  const smaller = highBid + Math.ceil((amount - highBid) / 4);
  return ranked([pass, raise.chance > pass.chance || amount - smaller < 4 ? raise : bidding(smaller)]);
}

/** A bid so low that it needs no thought, if there is one. In the last round the seat may be too late to mortgage. */
export function bargainBid(view: View): Action | undefined {
  if (view.highBid === undefined) return bid(0);
  const amount = nextBid(view, view.highBid);
  return view.round < view.lastRound && amount <= BARGAIN * view.tile(view.lot).mortgage ? bid(amount) : undefined;
}

/** No bid need pass the richest rival's cash. */
function nextBid(view: View, highBid: number, thrifty = false): number {
  const { mortgage } = view.tile(view.lot);
  const large = Math.min(mortgage, highBid + LARGE_RAISE * (highBid + mortgage / 10));
  const small = thrifty ? highBid + (highBid - mortgage) / 16 : (1 + SMALL_RAISE) * highBid;
  const raised = Math.floor(Math.max(large, small));
  return Math.max(highBid + 1, Math.min(raised, view.cash, richestRival(view)));
}

export function richestRival(view: View): number {
  return rivalsOf(view).reduce((most, rival) => Math.max(most, view.cashOf(rival)), 0);
}

export function rivalsOf(view: View): number[] {
  const rivals: number[] = [];
  for (let seat = 0; seat < view.players; seat++) if (seat !== view.seat && view.isActive(seat)) rivals.push(seat);
  return rivals;
}
