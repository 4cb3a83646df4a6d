import { NO_TILE } from '../tile-set.js';
import { openAuction } from './auction.js';
import { moveProperty } from './estate.js';
import { moveMoney, percentOf } from './money.js';
import { ask, BANK, type Player, type State } from './state.js';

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

export function buy(state: State, { seat, tile }: Player): undefined {
  const amount = offeredPrice(state, tile);
  moveMoney(state, seat, BANK, amount);
  moveProperty(state, tile, seat);
  state.lot = NO_TILE;
  state.observer?.({ type: 'bought', seat, tile, amount });
}

export function decline(state: State, { seat, tile }: Player): undefined {
  state.observer?.({ type: 'declined', seat, tile, amount: offeredPrice(state, tile) });
  openAuction(state, tile);
}
