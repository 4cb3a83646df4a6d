import type { Refusal } from './actions.js';
import { sellBuildings } from './building.js';
import { moveMoney } from './money.js';
import { BANK, type Player, type State } from './state.js';

/** Both checks here are for a property that the player holds. */
export function checkMortgage(state: State, tile: number): Refusal | undefined {
  return state.mortgaged.has(tile) ? 'alreadyMortgaged' : undefined;
}

export function mortgage(state: State, player: Player, tile: number): undefined {
  const amount = state.rules.tiles[tile].mortgage;
  sellBuildings(state, player, tile);
  state.mortgaged.add(tile);
  moveMoney(state, BANK, player.seat, amount);
  state.observer?.({ type: 'mortgaged', seat: player.seat, tile, amount });
}

export function checkRedeem(state: State, player: Player, tile: number): Refusal | undefined {
  if (!state.mortgaged.has(tile)) return 'notMortgaged';
  return player.cash < state.rules.redeemPrices[tile] ? 'notEnoughCash' : undefined;
}

export function redeem(state: State, { seat }: Player, tile: number): undefined {
  const amount = state.rules.redeemPrices[tile];
  moveMoney(state, seat, BANK, amount);
  state.mortgaged.delete(tile);
  state.observer?.({ type: 'redeemed', seat, tile, amount });
}
