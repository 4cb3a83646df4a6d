import { facesOf, isDouble, sumOf } from '../dice.js';
import { NOBODY } from '../game.js';
import { openAuction } from './auction.js';
import { HAND_LIMIT } from './cards.js';
import { collectGift } from './chest.js';
import { charge } from './debt.js';
import { finish } from './ending.js';
import { ageFestivals } from './festival.js';
import { drawCard } from './hand.js';
import { FORCED_FINE_TURN, release, sendToJail, stayInJail } from './jail.js';
import { resolveTile } from './landing.js';
import { moveForward } from './movement.js';
import { ask, BANK, type Player, playerAfter, type State, UNROLLED_SUM } from './state.js';

/** Runs the game on until someone must decide, or it is over. */
export function runOn(state: State): void {
  while (state.end === undefined) {
    const { stage } = state;
    if (state.lastGiver !== NOBODY) collectGift(state);
    else if (stage === 'done') closeTurn(state);
    else if (stage === 'opening') settleOpening(state, state.players[state.current]);
    else {
      state.actor = state.current;
      state.question = stage;
      return;
    }
    if (state.question !== undefined) return;
  }
}

function closeTurn(state: State): void {
  if (state.lotsToCome.isEmpty) passTurn(state);
  else auctionNextLot(state);
}

export function beginTurn(state: State, player: Player): void {
  state.current = player.seat;
  state.stage = 'opening';
  state.acted = false;
  state.managed = 0;
  state.doubles = 0;
  state.diceSum = UNROLLED_SUM;
  state.cardUsed = false;
  state.shielded = false;
  state.discount = 0;
  state.observer?.({ type: 'turn', seat: player.seat, round: state.round });
  ageFestivals(state, player);
  drawCard(state, player);
  settleOpening(state, player);
}

function settleOpening(state: State, player: Player): void {
  if (player.hand.length > HAND_LIMIT) ask(state, player, 'discard');
  else if (player.jailTurn === FORCED_FINE_TURN) chargeFine(state, player);
  else {
    state.stage = 'start';
    ask(state, player, 'start');
  }
}

export function chargeFine(state: State, player: Player): undefined {
  charge(state, player, BANK, state.rules.settings.JAIL_FINE, 'fine');
}

export function roll(state: State, player: Player): undefined {
  const dice = state.luck.roll(player.seat);
  state.diceSum = sumOf(dice);
  state.stage = 'finish';
  state.observer?.({ type: 'rolled', seat: player.seat, dice: facesOf(dice) });

  if (player.jailTurn !== 0) {
    if (!isDouble(dice)) {
      stayInJail(state, player);
      return;
    }
    release(state, player, 'double');
  } else if (isDouble(dice)) {
    if (++state.doubles === 3) {
      sendToJail(state, player, 'doubles');
      return;
    }
    state.stage = 'reroll';
    state.observer?.({ type: 'double', seat: player.seat });
  }
  moveForward(state, player, state.diceSum, 'dice');
  resolveTile(state, player);
}

export function endTurn(state: State): undefined {
  state.stage = 'done';
}

function auctionNextLot(state: State): void {
  const tile = state.lotsToCome.first();
  state.lotsToCome.delete(tile);
  openAuction(state, tile);
}

function passTurn(state: State): void {
  const next = playerAfter(state, state.current);
  if (next.seat < state.current) {
    if (state.round >= state.rules.lastRound) {
      finish(state, state.rules.settings.MAX_TURN >= 1 ? 'limit' : 'capped');
      return;
    }
    state.round++;
  }
  beginTurn(state, next);
}
