import { charge } from './debt.js';
import { BANK, type Player, type State } from './state.js';

/** What a visitor would owe on the property if it were not mortgaged. */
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

export function chargeRent(state: State, visitor: Player): void {
  const { seat, tile } = visitor;
  const owner = state.owners[tile];
  if (state.mortgaged.has(tile)) {
    state.observer?.({ type: 'noRent', seat, owner, tile });
    return;
  }
  const amount = rentOf(state, tile, state.diceSum);
  state.observer?.({ type: 'rentDue', seat, owner, tile, amount, multiplier: state.multipliers[tile] });
  charge(state, visitor, owner, amount, 'rent');
}
