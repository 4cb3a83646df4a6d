import { NO_TILE } from '../tile-set.js';
import type { Offer, Refusal } from './actions.js';
import { isProperty, TILES } from './board.js';
import { moveProperty, transfer } from './estate.js';
import { ask, BANK, type Player, type State } from './state.js';
import { winIfMonopolist } from './turn.js';

/** The bank offers an unowned property to the player who stopped on it, if they can pay. */
export function putOnSale(state: State, player: Player): void {
  const { seat, tile } = player;
  const amount = TILES[tile].price;
  if (player.cash < amount) {
    state.observer?.({ type: 'cannotAfford', seat, tile, amount });
    return;
  }
  state.lot = tile;
  state.price = amount;
  ask(state, seat, 'buy');
}

export function answerSale(state: State, buyer: Player, agreed: boolean): void {
  state.observer?.({ type: agreed ? 'bought' : 'declined', seat: buyer.seat, tile: state.lot, amount: state.price });
  closeDeal(state, buyer, agreed);
}

/** Whether the player may make an offer for the tile, given the cash. */
export function checkWanted(state: State, player: Player, tile: number): Refusal | undefined {
  if (!isProperty(tile)) return 'noSuchProperty';
  if (state.owners[tile] === BANK) return 'unowned';
  if (state.owners[tile] === player.seat) return 'alreadyYours';
  return state.offered.has(tile) && !state.rules.people.includes(player.seat) ? 'stalled' : undefined;
}

export function checkAmount(player: Player, amount: number): Refusal | undefined {
  if (!Number.isInteger(amount) || amount < 1) return 'badAmount';
  return amount > player.cash ? 'notEnoughCash' : undefined;
}

export function makeOffer(state: State, buyer: Player, { tile, amount }: Offer): void {
  const owner = state.owners[tile];
  state.offered.add(tile);
  state.lot = tile;
  state.price = amount;
  state.observer?.({ type: 'offered', seat: buyer.seat, owner, tile, amount });
  ask(state, owner, 'sell');
}

export function answerOffer(state: State, owner: Player, agreed: boolean): void {
  const { current: seat, lot: tile, price: amount } = state;
  state.observer?.({ type: agreed ? 'traded' : 'refused', seat, owner: owner.seat, tile, amount });
  closeDeal(state, state.players[seat], agreed);
}

function closeDeal(state: State, buyer: Player, agreed: boolean): void {
  const { lot, price } = state;
  state.lot = NO_TILE;
  state.price = 0;
  if (!agreed) return;
  transfer(state, buyer, state.owners[lot], price);
  moveProperty(state, lot, buyer.seat);
  winIfMonopolist(state, buyer);
}
