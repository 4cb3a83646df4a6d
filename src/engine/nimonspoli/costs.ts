import type { Action } from './actions.js';
import { buildPrice, builtInColour } from './building.js';
import { salePrice } from './debt.js';
import { buildingRefund } from './estate.js';
import { offeredPrice } from './purchase.js';
import type { Player, State } from './state.js';
import { incomeTax } from './tax.js';

/** The cash that an action would take from the player, legal or not. It is negative if the action brings cash in. */
export function costOf(state: State, player: Player, action: Action): number {
  switch (action.type) {
    case 'build':
      return buildPrice(state, action.tile);
    case 'redeem':
      return state.rules.redeemPrices[action.tile];
    case 'buy':
      return offeredPrice(state, player.tile);
    case 'bid':
      return action.amount;
    case 'payFine':
      return state.rules.settings.JAIL_FINE;
    case 'flatTax':
      return incomeTax(state, player, 'flat');
    case 'percentTax':
      return incomeTax(state, player, 'percent');
    case 'mortgage':
      return 0 - state.rules.tiles[action.tile].mortgage - colourRefund(state, player, action.tile);
    case 'sellBuildings':
      return 0 - colourRefund(state, player, action.tile);
    case 'sell':
      return 0 - salePrice(state, action.tile);
    default:
      return 0;
  }
}

function colourRefund(state: State, player: Player, tile: number): number {
  const streets = builtInColour(state, player, tile).toArray();
  return streets.reduce((sum, street) => sum + buildingRefund(state, street), 0);
}
