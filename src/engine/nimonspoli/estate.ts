import { NO_TILE } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { HOTEL } from './board.js';
import { BANK, type Player, type State } from './state.js';

// Who holds each property, what stands on it, and what it is worth and earns.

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
    if (state.frozen.has(tile)) thaw(state, state.players[frozenBy(state, tile) as number]);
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

/** What a visitor would owe on the property if it were neither mortgaged nor frozen. */
export function rentOf(state: State, tile: number, diceSum: number): number {
  return state.owners[tile] === BANK ? 0 : baseRent(state, tile, diceSum) * state.multipliers[tile];
}

function baseRent(state: State, tile: number, diceSum: number): number {
  const { type } = state.rules.tiles[tile];
  const rents = state.rules.rents[tile];
  if (type === 'street') {
    const level = state.levels[tile];
    return level === 0 && state.monopolised.has(tile) ? 2 * rents[0] : rents[level];
  }
  const held = state.players[state.owners[tile]].holdings.and(state.rules.groups[tile]).size;
  const rent = rents[Math.min(held, rents.length) - 1];
  return type === 'railroad' ? rent : diceSum * rent;
}

/** What a visitor would owe now. */
export function rentDue(state: State, tile: number, diceSum: number): number {
  return state.mortgaged.has(tile) || state.frozen.has(tile) ? 0 : rentOf(state, tile, diceSum);
}

/** Stops the property from earning until the player's next turn. */
export function freeze(state: State, player: Player, tile: number): void {
  player.freezing = tile;
  state.frozen.add(tile);
  state.observer?.({ type: 'frozen', seat: player.seat, owner: state.owners[tile], tile });
}

/** Ends the player's freeze, if they have one. */
export function thaw(state: State, player: Player): void {
  const tile = player.freezing;
  if (tile === NO_TILE) return;
  player.freezing = NO_TILE;
  state.frozen.delete(tile);
  state.observer?.({ type: 'thawed', seat: player.seat, tile });
}

export function frozenBy({ frozen, players }: State, tile: number): number | undefined {
  return frozen.has(tile) ? players.findIndex((player) => player.freezing === tile) : undefined;
}
