import type { Refusal } from './actions.js';
import { GROUPS, isProperty, TILES } from './board.js';
import { finish } from './ending.js';
import { transfer } from './money.js';
import { BANK, type Player, type State } from './state.js';

export function checkBuild(state: State, player: Player, tile: number): Refusal | undefined {
  if (!isProperty(tile)) return 'noSuchProperty';
  if (TILES[tile].type !== 'lot') return 'notLot';
  if (state.owners[tile] !== player.seat) return 'notOwner';
  if (!state.monopolised.has(tile)) return 'noMonopoly';
  if (state.housed.has(tile) && !state.housed.hasAll(GROUPS[tile])) return 'housesFirst';
  return player.cash < TILES[tile].buildPrice ? 'notEnoughCash' : undefined;
}

export function build(state: State, player: Player, tile: number): void {
  const amount = TILES[tile].buildPrice;
  const building = state.housed.has(tile) ? 'hotel' : 'house';
  transfer(state, player, BANK, amount);
  state.housed.add(tile);
  state.observer?.({ type: 'built', seat: player.seat, tile, building, amount });
  if (building === 'hotel') {
    state.hotel = tile;
    finish(state, 'hotel', player.seat);
  }
}
