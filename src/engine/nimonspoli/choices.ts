import { buildPrice, checkBuild } from './building.js';
import { checkStep, type Step } from './debt.js';
import { checkRedeem } from './mortgage.js';
import type { Player, State } from './state.js';
import { checkMayManage } from './timing.js';

// The tiles on which a player may take an action now, in board order.

export function buildable(state: State, player: Player): number[] {
  const tiles: number[] = [];
  for (const streets = player.holdings.and(state.monopolised); !streets.isEmpty; ) {
    const tile = streets.takeFirst();
    if (buildPrice(state, tile) <= player.cash && checkBuild(state, player, tile) === undefined) tiles.push(tile);
  }
  return tiles.length === 0 || mayManage(state, player) ? tiles : [];
}

export function redeemable(state: State, player: Player): number[] {
  const tiles: number[] = [];
  for (const mortgaged = player.holdings.and(state.mortgaged); !mortgaged.isEmpty; ) {
    const tile = mortgaged.takeFirst();
    if (checkRedeem(state, player, tile) === undefined) tiles.push(tile);
  }
  return tiles.length === 0 || mayManage(state, player) ? tiles : [];
}

function mayManage(state: State, player: Player): boolean {
  return state.asked === player && checkMayManage(state) === undefined;
}

export function liquidatable(state: State, player: Player, step: Step): number[] {
  const tiles: number[] = [];
  if (state.asked !== player || state.question !== 'liquidate') return tiles;
  for (const owned = player.holdings.without(state.mortgaged); !owned.isEmpty; ) {
    const tile = owned.takeFirst();
    if (checkStep(state, step, tile) === undefined) tiles.push(tile);
  }
  return tiles;
}
