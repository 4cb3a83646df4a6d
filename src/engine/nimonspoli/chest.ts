import { NOBODY } from '../game.js';
import { charge } from './debt.js';
import type { ChestCard } from './events.js';
import { BANK, EVERYONE, type Player, type State } from './state.js';

export const BIRTHDAY_GIFT = 100;
export const DOCTOR_FEE = 700;
export const ELECTION_GIFT = 200;

export const CHEST_CARDS: readonly ChestCard[] = ['birthday', 'doctor', 'election'];

export function drawChest(state: State, player: Player): void {
  const card = CHEST_CARDS[state.luck.cards.below(CHEST_CARDS.length)];
  state.observer?.({ type: 'chest', seat: player.seat, card });
  if (card === 'birthday') state.lastGiver = player.seat;
  else if (card === 'doctor') charge(state, player, BANK, DOCTOR_FEE, 'doctor');
  else charge(state, player, EVERYONE, ELECTION_GIFT * (state.active - 1), 'election');
}

/** One gift at a time, since each giver may have to liquidate. */
export function collectGift(state: State): void {
  const giver = state.players[state.lastGiver].next;
  if (giver === state.current) {
    state.lastGiver = NOBODY;
    return;
  }
  state.lastGiver = giver.seat;
  charge(state, giver, state.current.seat, BIRTHDAY_GIFT, 'birthday');
}
