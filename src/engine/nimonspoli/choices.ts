import { NO_TILE } from '../tile-set.js';
import { buildPrice, checkBuild } from './building.js';
import { checkStep, type Step } from './debt.js';
import { checkRedeem } from './mortgage.js';
import type { Player, State } from './state.js';
import { checkMayManage } from './timing.js';

// The tiles on which a player may take an action now, in board order.

export function buildable(state: State, player: Player): number[] {
  const streets = player.holdings.and(state.monopolised);
  const tiles: number[] = [];
  for (let tile = streets.first(); tile !== NO_TILE; tile = streets.after(tile)) {
    if (buildPrice(state, tile) <= player.cash && checkBuild(state, player, tile) === undefined) tiles.push(tile);
  }
  return ifManaging(state, player, tiles);
}

export function redeemable(state: State, player: Player): number[] {
  const mortgaged = player.holdings.and(state.mortgaged);
  const tiles: number[] = [];
  for (let tile = mortgaged.first(); tile !== NO_TILE; tile = mortgaged.after(tile)) {
    if (checkRedeem(state, player, tile) === undefined) tiles.push(tile);
  }
  return ifManaging(state, player, tiles);
}

function ifManaging(state: State, { seat }: Player, tiles: number[]): number[] {
  return tiles.length === 0 || (state.actor === seat && checkMayManage(state) === undefined) ? tiles : [];
}

export function liquidatable(state: State, player: Player, step: Step): number[] {
  const tiles: number[] = [];
  if (state.actor !== player.seat || state.question !== 'liquidate') return tiles;
  const owned = player.holdings.without(state.mortgaged);
  for (let tile = owned.first(); tile !== NO_TILE; tile = owned.after(tile)) {
    if (checkStep(state, step, tile) === undefined) tiles.push(tile);
  }
  return tiles;
}
