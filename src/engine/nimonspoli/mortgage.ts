import type { Refusal } from './actions.js';
import { sellBuildings } from './building.js';
import { checkHolds } from './estate.js';
import { moveMoney } from './money.js';
import { BANK, type Player, type State } from './state.js';

export function checkMortgage(state: State, player: Player, tile: number): Refusal | undefined {
  return checkHolds(state, player, tile) ?? (state.mortgaged.has(tile) ? 'alreadyMortgaged' : undefined);
}

export function mortgage(state: State, player: Player, tile: number): void {
  const amount = state.rules.tiles[tile].mortgage;
  sellBuildings(state, player, tile);
  state.mortgaged.add(tile);
  moveMoney(state, BANK, player.seat, amount);
  state.observer?.({ type: 'mortgaged', seat: player.seat, tile, amount });
}

export function redeemPrice(state: State, tile: number): number {
  const { type, price, mortgage } = state.rules.tiles[tile];
  return type === 'street' ? price : 2 * mortgage;
}

/** For a property that the player holds. */
export function checkRedeem(state: State, player: Player, tile: number): Refusal | undefined {
  if (!state.mortgaged.has(tile)) return 'notMortgaged';
  return player.cash < redeemPrice(state, tile) ? 'notEnoughCash' : undefined;
}

export function redeem(state: State, { seat }: Player, tile: number): void {
  const amount = redeemPrice(state, tile);
  moveMoney(state, seat, BANK, amount);
  state.mortgaged.delete(tile);
  state.observer?.({ type: 'redeemed', seat, tile, amount });
}
