import type { TileSet } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { HOTEL } from './board.js';
import { buildingRefund, checkHolds, setLevel } from './estate.js';
import { BANK, moveMoney, type Player, type State } from './state.js';

// Building, mortgaging and redeeming.

/** Managing actions in one turn. Mortgaging and redeeming can undo each other, so a turn might never end. */
export const MANAGE_LIMIT = 1000;

/** Whether the turn's player is to move, with no side question open. */
export function isOwnMove({ question }: State): boolean {
  return question === 'start' || question === 'finish' || question === 'reroll';
}

function isManaging(state: State, player: Player): boolean {
  return state.asked === player && isOwnMove(state);
}

function checkMayManage(state: State, player: Player, tile: number): Refusal | undefined {
  return state.managed < MANAGE_LIMIT ? checkHolds(state, player, tile) : 'stalled';
}

/** What the street's next level costs. */
export function buildPrice(state: State, tile: number): number {
  const { houseCost, hotelCost } = state.rules.tiles[tile];
  return state.levels[tile] >= HOTEL - 1 ? hotelCost : houseCost;
}

export function checkBuild(state: State, player: Player, tile: number): Refusal | undefined {
  const refusal = checkMayManage(state, player, tile);
  if (refusal !== undefined) return refusal;
  const colour = state.rules.groups[tile];
  const level = state.levels[tile];
  if (!state.monopolised.has(tile)) return state.rules.tiles[tile].type === 'street' ? 'noFullColour' : 'notStreet';
  if (state.mortgaged.hasAny(colour)) return 'colourMortgaged';
  if (level === HOTEL) return 'fullyBuilt';
  for (const rest = colour.copy(); !rest.isEmpty; ) if (state.levels[rest.takeFirst()] < level) return 'unevenBuilding';
  return player.cash < buildPrice(state, tile) ? 'notEnoughCash' : undefined;
}

export function build(state: State, { seat }: Player, tile: number): void {
  const amount = buildPrice(state, tile);
  const level = state.levels[tile] + 1;
  state.managed++;
  moveMoney(state, seat, BANK, amount);
  setLevel(state, tile, level);
  state.observer?.({ type: 'built', seat, tile, level, amount });
}

/** The first street, from a tile on, that the player may build on now. */
export function nextBuildable(state: State, player: Player, from: number): number | undefined {
  for (const streets = player.holdings.and(state.monopolised); !streets.isEmpty; ) {
    const tile = streets.takeFirst();
    if (buildPrice(state, tile) > player.cash || tile < from) continue;
    if (isManaging(state, player) && checkBuild(state, player, tile) === undefined) return tile;
  }
  return undefined;
}

/** The player's streets with buildings, in the tile's colour. */
function builtInColour(state: State, { holdings }: Player, tile: number): TileSet {
  return holdings.and(state.built).and(state.rules.groups[tile]);
}

/** What the Bank pays for all the player's buildings in the tile's colour. */
export function colourRefund(state: State, player: Player, tile: number): number {
  let refund = 0;
  for (const streets = builtInColour(state, player, tile); !streets.isEmpty; ) {
    refund += buildingRefund(state, streets.takeFirst());
  }
  return refund;
}

export function checkSellBuildings(state: State, player: Player, tile: number): Refusal | undefined {
  return (
    checkMayManage(state, player, tile) ?? (builtInColour(state, player, tile).isEmpty ? 'noBuildings' : undefined)
  );
}

export function sellBuildings(state: State, player: Player, tile: number): void {
  state.managed++;
  clearColour(state, player, tile);
}

function clearColour(state: State, player: Player, tile: number): void {
  for (const streets = builtInColour(state, player, tile); !streets.isEmpty; ) {
    const street = streets.takeFirst();
    const amount = buildingRefund(state, street);
    setLevel(state, street, 0);
    moveMoney(state, BANK, player.seat, amount);
    state.observer?.({ type: 'soldBuildings', seat: player.seat, tile: street, amount });
  }
}

export function checkMortgage(state: State, player: Player, tile: number): Refusal | undefined {
  return checkMayManage(state, player, tile) ?? (state.mortgaged.has(tile) ? 'alreadyMortgaged' : undefined);
}

export function mortgage(state: State, player: Player, tile: number): void {
  state.managed++;
  takeMortgage(state, player, tile);
}

/** The colour's buildings are sold first. */
export function takeMortgage(state: State, player: Player, tile: number): void {
  const amount = state.rules.tiles[tile].mortgage;
  clearColour(state, player, tile);
  state.mortgaged.add(tile);
  moveMoney(state, BANK, player.seat, amount);
  state.observer?.({ type: 'mortgaged', seat: player.seat, tile, amount });
}

export function checkRedeem(state: State, player: Player, tile: number): Refusal | undefined {
  const refusal = checkMayManage(state, player, tile);
  if (refusal !== undefined) return refusal;
  if (!state.mortgaged.has(tile)) return 'notMortgaged';
  return player.cash < state.rules.redeemPrices[tile] ? 'notEnoughCash' : undefined;
}

export function redeem(state: State, { seat }: Player, tile: number): void {
  const amount = state.rules.redeemPrices[tile];
  state.managed++;
  moveMoney(state, seat, BANK, amount);
  state.mortgaged.delete(tile);
  state.observer?.({ type: 'redeemed', seat, tile, amount });
}

/** The first property, from a tile on, that the player may redeem now. */
export function nextRedeemable(state: State, player: Player, from: number): number | undefined {
  for (const mortgaged = player.holdings.and(state.mortgaged); !mortgaged.isEmpty; ) {
    const tile = mortgaged.takeFirst();
    if (state.rules.redeemPrices[tile] > player.cash || tile < from) continue;
    if (isManaging(state, player) && checkRedeem(state, player, tile) === undefined) return tile;
  }
  return undefined;
}
