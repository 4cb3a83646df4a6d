import type { Refusal } from './actions.js';
import { JAIL } from './board.js';
import type { JailCause } from './events.js';
import { demand } from './money.js';
import { BANK, type Player, type State } from './state.js';

const MUST_ROLL_TURN = 3;
export const MUST_PAY_TURN = 4;

/** Being jailed ends the turn. */
export function sendToJail(state: State, player: Player, cause: JailCause): void {
  player.tile = JAIL;
  player.jailTurn = 1;
  state.stage = 'done';
  state.observer?.({ type: 'jailed', seat: player.seat, cause });
}

export function checkBail(state: State, player: Player): Refusal | undefined {
  if (player.jailTurn === 0) return 'notJailed';
  if (player.jailTurn === MUST_ROLL_TURN) return 'noBailNow';
  return player.cash < state.rules.settings.bail ? 'notEnoughCash' : undefined;
}

export function payBail(state: State, player: Player): void {
  demand(state, player, BANK, state.rules.settings.bail, 'bail');
  if (player.out === 0) release(state, player, 'bail');
}

export function release(state: State, player: Player, by: 'bail' | 'double'): void {
  player.jailTurn = 0;
  state.observer?.({ type: 'freed', seat: player.seat, by });
}
