import type { TileSet } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { HOTEL } from './board.js';
import { buildingRefund, setLevel } from './estate.js';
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
  for (const rest = colour.copy(); !rest.isEmpty; ) {
    const street = rest.takeFirst();
    if (state.levels[street] < level) return 'unevenBuilding';
  }
  return player.cash < buildPrice(state, tile) ? 'notEnoughCash' : undefined;
}

export function build(state: State, { seat }: Player, tile: number): undefined {
  const amount = buildPrice(state, tile);
  moveMoney(state, seat, BANK, amount);
  const level = state.levels[tile] + 1;
  setLevel(state, tile, level);
  state.observer?.({ type: 'built', seat, tile, level, amount });
}

/** The player's streets with buildings, in the tile's colour. */
export function builtInColour(state: State, { holdings }: Player, tile: number): TileSet {
  return holdings.and(state.built).and(state.rules.groups[tile]);
}

export function checkSellBuildings(state: State, player: Player, tile: number): Refusal | undefined {
  return builtInColour(state, player, tile).isEmpty ? 'noBuildings' : undefined;
}

export function sellBuildings(state: State, player: Player, tile: number): undefined {
  for (const streets = builtInColour(state, player, tile); !streets.isEmpty; ) {
    const street = streets.takeFirst();
    const amount = buildingRefund(state, street);
    setLevel(state, street, 0);
    moveMoney(state, BANK, player.seat, amount);
    state.observer?.({ type: 'soldBuildings', seat: player.seat, tile: street, amount });
  }
}
