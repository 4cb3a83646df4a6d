import { charge } from './debt.js';
import { BANK, type Player, type State } from './state.js';

/** What a visitor would owe on the property if it were not mortgaged. */
export function rentOf(state: State, tile: number, diceSum: number): number {
  return state.owners[tile] === BANK ? 0 : baseRent(state, tile, diceSum) * state.multipliers[tile];
}

function baseRent(state: State, tile: number, diceSum: number): number {
  const { tiles, groups, board } = state.rules;
  const { type, rents } = tiles[tile];
  if (type === 'street') {
    const level = state.levels[tile];
    return level === 0 && state.monopolised.has(tile) ? 2 * rents[0] : rents[level];
  }
  const held = state.players[state.owners[tile]].holdings.and(groups[tile]).size;
  return type === 'railroad' ? rowFor(board.railroadRents, held) : diceSum * rowFor(board.utilityFactors, held);
}

function rowFor(table: readonly number[], held: number): number {
  return table[Math.min(held, table.length) - 1];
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
