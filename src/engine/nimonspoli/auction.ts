import { NOBODY } from '../game.js';
import { NO_TILE } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { moveProperty } from './estate.js';
import { ask, BANK, moveMoney, NO_BID, type Player, percentOf, type State } from './state.js';

// How a property leaves the Bank: it is taken for free, bought at its price, or auctioned.

/** A street's price to the player whose turn it is. A saved game may hold a discount above 100%. */
export function offeredPrice(state: State, tile: number): number {
  const { price } = state.rules.tiles[tile];
  return state.discount === 0 ? price : price - percentOf(price, Math.min(state.discount, 100));
}

/** The player has stopped on an unowned property. */
export function offer(state: State, player: Player): void {
  const { seat, tile } = player;
  if (state.rules.tiles[tile].type !== 'street') {
    moveProperty(state, tile, seat);
    state.observer?.({ type: 'claimed', seat, tile });
  } else if (player.cash >= offeredPrice(state, tile)) {
    state.lot = tile;
    ask(state, player, 'buy');
  } else {
    state.observer?.({ type: 'cannotAfford', seat, tile, amount: offeredPrice(state, tile) });
    openAuction(state, tile);
  }
}

export function buy(state: State, { seat, tile }: Player): void {
  const amount = offeredPrice(state, tile);
  moveMoney(state, seat, BANK, amount);
  moveProperty(state, tile, seat);
  state.lot = NO_TILE;
  state.observer?.({ type: 'bought', seat, tile, amount });
}

export function decline(state: State, { seat, tile }: Player): void {
  state.observer?.({ type: 'declined', seat, tile, amount: offeredPrice(state, tile) });
  openAuction(state, tile);
}

/** Whoever causes an auction, by not buying or by going bankrupt to the Bank, does so in their own turn. */
export function openAuction(state: State, tile: number): void {
  if (!state.rules.settings.auctions) {
    state.lot = NO_TILE;
    state.observer?.({ type: 'unsold', tile });
    return;
  }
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

export function bid(state: State, bidder: Player, amount: number): void {
  state.highBid = amount;
  state.highBidder = bidder.seat;
  state.passes = 0;
  state.observer?.({ type: 'bid', seat: bidder.seat, amount });
  callNextBidder(state, bidder);
}

export function pass(state: State, bidder: Player): void {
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
