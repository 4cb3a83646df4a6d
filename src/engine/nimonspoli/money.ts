import { BANK, type State } from './state.js';

/** All money moves through here. Either side may be the Bank, which never runs out. */
export function moveMoney(state: State, from: number, to: number, amount: number): void {
  if (from !== BANK) state.players[from].cash -= amount;
  if (to !== BANK) state.players[to].cash += amount;
}

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}
