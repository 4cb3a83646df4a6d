import { NOBODY } from '../game.js';
import { NO_TILE } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { moveProperty } from './estate.js';
import { moveMoney } from './money.js';
import { ask, BANK, NO_BID, type Player, playerAfter, type State } from './state.js';

/** Whoever causes an auction, by not buying or by going bankrupt to the Bank, does so in their own turn. */
export function openAuction(state: State, tile: number): void {
  state.lot = tile;
  state.observer?.({ type: 'auction', tile, order: biddingOrder(state) });
  callNextBidder(state, state.current);
}

function biddingOrder(state: State): number[] {
  const order = [playerAfter(state, state.current).seat];
  while (order.length < state.active) order.push(playerAfter(state, order[order.length - 1]).seat);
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

export function bid(state: State, { seat }: Player, amount: number): undefined {
  state.highBid = amount;
  state.highBidder = seat;
  state.passes = 0;
  state.observer?.({ type: 'bid', seat, amount });
  callNextBidder(state, seat);
}

export function pass(state: State, { seat }: Player): undefined {
  state.passes++;
  state.observer?.({ type: 'passed', seat, asked: true });
  callNextBidder(state, seat);
}

function callNextBidder(state: State, lastSeat: number): void {
  let bidder = playerAfter(state, lastSeat);
  while (state.highBid === NO_BID || !othersHavePassed(state)) {
    if (bidder.cash > state.highBid) {
      ask(state, bidder, 'bid');
      return;
    }
    state.passes++;
    state.observer?.({ type: 'passed', seat: bidder.seat, asked: false });
    bidder = playerAfter(state, bidder.seat);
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
