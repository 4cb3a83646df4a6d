import { finish, winIfMonopolist } from './ending.js';
import { fortuneOf, moveProperty } from './estate.js';
import type { Charge } from './events.js';
import { BANK, type Player, type State } from './state.js';

/** All money moves through here. A negative amount comes from the bank. */
export function transfer(state: State, payer: Player, payee: number, amount: number): void {
  payer.cash -= amount;
  if (payee !== BANK) state.players[payee].cash += amount;
}

/** A payment that cannot be refused. Nothing can be sold or mortgaged to meet it. */
export function demand(state: State, player: Player, creditor: number, amount: number, charge: Charge): void {
  if (amount > player.cash) {
    goBankrupt(state, player, creditor, amount, charge);
    return;
  }
  transfer(state, player, creditor, amount);
  state.observer?.({ type: 'paid', seat: player.seat, creditor, charge, tile: player.tile, amount, cash: player.cash });
}

function goBankrupt(state: State, player: Player, creditor: number, amount: number, charge: Charge): void {
  const { seat, tile, cash } = player;
  const properties = player.holdings.toArray();
  state.observer?.({ type: 'bankrupt', seat, creditor, charge, tile, amount, cash, properties });
  transfer(state, player, creditor, cash);
  for (const property of properties) moveProperty(state, property, creditor);
  player.jailTurn = 0;
  player.out = state.players.length - --state.active;
  state.stage = 'done';

  const survivors = state.players.filter(({ out }) => out === 0);
  if (survivors.length === 1) finish(state, 'last', survivors[0].seat);
  else if (creditor !== BANK) winIfMonopolist(state, state.players[creditor]);
}

export function incomeTaxOf(state: State, player: Player, choice: 'flat' | 'percent'): number {
  const { incomeTax, incomeTaxPercent } = state.rules.settings;
  return choice === 'flat' ? incomeTax : Math.floor((fortuneOf(state, player) * incomeTaxPercent) / 100);
}
