import { charge } from './debt.js';
import { wealthOf } from './estate.js';
import { percentOf } from './money.js';
import { ask, BANK, type Player, type State } from './state.js';

export function askIncomeTax(state: State, player: Player): void {
  if (state.shielded) state.observer?.({ type: 'shielded', seat: player.seat, from: 'incomeTax' });
  else ask(state, player, 'tax');
}

export function incomeTax(state: State, player: Player, choice: 'flat' | 'percent'): number {
  const { PPH_FLAT, PPH_PERSENTASE } = state.rules.settings;
  return choice === 'flat' ? PPH_FLAT : percentOf(wealthOf(state, player), PPH_PERSENTASE);
}

export function chargeIncomeTax(state: State, player: Player, choice: 'flat' | 'percent'): undefined {
  const amount = incomeTax(state, player, choice);
  state.observer?.({ type: 'taxChosen', seat: player.seat, choice, wealth: wealthOf(state, player), amount });
  charge(state, player, BANK, amount, 'incomeTax');
}

export function chargeLuxuryTax(state: State, player: Player): void {
  charge(state, player, BANK, state.rules.settings.PBM_FLAT, 'luxuryTax');
}
