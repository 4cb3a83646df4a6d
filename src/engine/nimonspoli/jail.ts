import type { Refusal } from './actions.js';
import type { JailCause } from './events.js';
import type { Player, State } from './state.js';

/** On this turn in jail the fine is a debt. */
export const FORCED_FINE_TURN = 4;

/** Being jailed ends the turn. A shielded player stays where they are. */
export function sendToJail(state: State, player: Player, cause: JailCause): void {
  if (state.shielded) {
    state.observer?.({ type: 'shielded', seat: player.seat, from: 'jail' });
    return;
  }
  player.tile = state.rules.jail;
  player.jailTurn = 1;
  state.stage = 'done';
  state.observer?.({ type: 'jailed', seat: player.seat, cause });
}

export function release(state: State, player: Player, by: 'fine' | 'double' | 'card'): void {
  player.jailTurn = 0;
  state.observer?.({ type: 'freed', seat: player.seat, by });
}

export function stayInJail(state: State, player: Player): void {
  state.observer?.({ type: 'stayedInJail', seat: player.seat, turn: player.jailTurn });
  player.jailTurn++;
}

export function checkPayFine(state: State, player: Player): Refusal | undefined {
  if (player.jailTurn === 0) return 'notJailed';
  return player.cash < state.rules.settings.JAIL_FINE ? 'notEnoughCash' : undefined;
}

export function checkJailCard(_: State, player: Player): Refusal | undefined {
  if (player.jailTurn === 0) return 'notJailed';
  return player.jailCards === 0 ? 'noJailCard' : undefined;
}

export function useJailCard(state: State, player: Player): void {
  player.jailCards--;
  release(state, player, 'card');
}
