import type { Refusal } from './actions.js';
import { HOTEL } from './board.js';
import { BANK, type Player, type State } from './state.js';

/** All ownership moves through here. A property passes to a player as it is, and to the Bank bare. */
export function moveProperty(state: State, tile: number, to: number): void {
  const from = state.owners[tile];
  const group = state.rules.groups[tile];
  state.owners[tile] = to;
  (from === BANK ? state.unowned : state.players[from].holdings).delete(tile);
  state.monopolised.deleteAll(group);

  if (to === BANK) {
    state.unowned.add(tile);
    state.mortgaged.delete(tile);
    setLevel(state, tile, 0);
    clearFestival(state, tile);
  } else {
    const { holdings } = state.players[to];
    holdings.add(tile);
    if (holdings.hasAll(group) && state.rules.tiles[tile].type === 'street') state.monopolised.addAll(group);
  }
}

export function setLevel(state: State, tile: number, level: number): void {
  state.levels[tile] = level;
  if (level > 0) state.built.add(tile);
  else state.built.delete(tile);
}

export function clearFestival(state: State, tile: number): void {
  state.festive.delete(tile);
  state.multipliers[tile] = 1;
  state.festivalTurns[tile] = 0;
}

export function isTile(state: State, tile: unknown): tile is number {
  return Number.isInteger(tile) && (tile as number) >= 0 && (tile as number) < state.owners.length;
}

/** Refuses anything but one of the player's own properties. */
export function checkHolds(state: State, player: Player, tile: number): Refusal | undefined {
  if (!isTile(state, tile) || !state.rules.properties.has(tile)) return 'noSuchProperty';
  return state.owners[tile] === player.seat ? undefined : 'notOwner';
}

/** What the street's present buildings cost. */
export function buildingCost(state: State, tile: number): number {
  const { houseCost, hotelCost } = state.rules.tiles[tile];
  const level = state.levels[tile];
  return level === HOTEL ? (HOTEL - 1) * houseCost + hotelCost : level * houseCost;
}

/** What the Bank pays for the street's buildings. */
export function buildingRefund(state: State, tile: number): number {
  return buildingCost(state, tile) >> 1;
}

export function wealthOf(state: State, { cash, holdings }: Player): number {
  let wealth = cash;
  for (const rest = holdings.copy(); !rest.isEmpty; ) {
    const tile = rest.takeFirst();
    wealth += state.rules.tiles[tile].price + buildingCost(state, tile);
  }
  return wealth;
}
