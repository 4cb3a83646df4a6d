import { NO_TILE } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { HOTEL } from './board.js';
import { buildingRefund, checkHolds } from './estate.js';
import { moveMoney } from './money.js';
import { BANK, type Player, type State } from './state.js';

/** What the street's next level costs. */
export function buildPrice(state: State, tile: number): number {
  const { houseCost, hotelCost } = state.rules.tiles[tile];
  return state.levels[tile] >= HOTEL - 1 ? hotelCost : houseCost;
}

/** For a property that the player holds. */
export function checkBuild(state: State, player: Player, tile: number): Refusal | undefined {
  const colour = state.rules.groups[tile];
  const level = state.levels[tile];
  if (!state.monopolised.has(tile)) return state.rules.tiles[tile].type === 'street' ? 'noFullColour' : 'notStreet';
  if (state.mortgaged.hasAny(colour)) return 'colourMortgaged';
  if (level === HOTEL) return 'fullyBuilt';
  for (let street = colour.first(); street !== NO_TILE; street = colour.after(street)) {
    if (state.levels[street] < level) return 'unevenBuilding';
  }
  return player.cash < buildPrice(state, tile) ? 'notEnoughCash' : undefined;
}

export function build(state: State, { seat }: Player, tile: number): void {
  const amount = buildPrice(state, tile);
  moveMoney(state, seat, BANK, amount);
  const level = ++state.levels[tile];
  state.observer?.({ type: 'built', seat, tile, level, amount });
}

export function checkSellBuildings(state: State, player: Player, tile: number): Refusal | undefined {
  const refusal = checkHolds(state, player, tile);
  if (refusal !== undefined) return refusal;
  const streets = player.holdings.and(state.rules.groups[tile]);
  for (let street = streets.first(); street !== NO_TILE; street = streets.after(street)) {
    if (state.levels[street] > 0) return undefined;
  }
  return 'noBuildings';
}

/** Sells all the player's buildings on the tile's colour. */
export function sellBuildings(state: State, { seat, holdings }: Player, tile: number): void {
  const streets = holdings.and(state.rules.groups[tile]);
  for (let street = streets.first(); street !== NO_TILE; street = streets.after(street)) {
    if (state.levels[street] === 0) continue;
    const amount = buildingRefund(state, street);
    state.levels[street] = 0;
    moveMoney(state, BANK, seat, amount);
    state.observer?.({ type: 'soldBuildings', seat, tile: street, amount });
  }
}
