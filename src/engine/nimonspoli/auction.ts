import { NOBODY } from '../game.js';
import { NO_TILE } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { moveProperty } from './estate.js';
import { moveMoney } from './money.js';
import { ask, BANK, NO_BID, type Player, type State } from './state.js';

/** Whoever causes an auction, by not buying or by going bankrupt to the Bank, does so in their own turn. */
export function openAuction(state: State, tile: number): void {
  state.lot = tile;
  state.observer?.({ type: 'auction', tile, order: biddingOrder(state) });
  callNextBidder(state, state.current);
}

function biddingOrder({ current, active }: State): number[] {
  const order: number[] = [];
  for (let bidder = current.next; order.length < active; bidder = bidder.next) order.push(bidder.seat);
  return order;
}

function othersHavePassed(state: State): boolean {
  return state.passes === state.active - 1;
}

export function mustBid(state: State): boolean {
  return state.highBid === NO_BID && othersHavePassed(state);
}

export function checkBid(state: State, bidder: Player, amount: number): Refusal | undefined {
  if (!Number.isInteger(amount) || amount < 0) return 'badAmount';
  if (amount <= state.highBid) return 'bidTooLow';
  return amount > bidder.cash ? 'notEnoughCash' : undefined;
}

export function checkPass(state: State): Refusal | undefined {
  return mustBid(state) ? 'mustBid' : undefined;
}

export function bid(state: State, bidder: Player, amount: number): undefined {
  state.highBid = amount;
  state.highBidder = bidder.seat;
  state.passes = 0;
  state.observer?.({ type: 'bid', seat: bidder.seat, amount });
  callNextBidder(state, bidder);
}

export function pass(state: State, bidder: Player): undefined {
  state.passes++;
  state.observer?.({ type: 'passed', seat: bidder.seat, asked: true });
  callNextBidder(state, bidder);
}

function callNextBidder(state: State, last: Player): void {
  for (let bidder = last.next; state.highBid === NO_BID || !othersHavePassed(state); bidder = bidder.next) {
    if (bidder.cash > state.highBid) {
      ask(state, bidder, 'bid');
      return;
    }
    state.passes++;
    state.observer?.({ type: 'passed', seat: bidder.seat, asked: false });
  }
  closeAuction(state);
}

function closeAuction(state: State): void {
  const { lot: tile, highBidder: seat, highBid: amount } = state;
  moveMoney(state, seat, BANK, amount);
  moveProperty(state, tile, seat);
  state.lot = NO_TILE;
  state.highBid = NO_BID;
  state.highBidder = NOBODY;
  state.passes = 0;
  state.observer?.({ type: 'auctionWon', seat, tile, amount });
}
