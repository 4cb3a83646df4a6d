import { facesOf, isDouble, sumOf } from '../dice.js';
import { NOBODY } from '../game.js';
import { openAuction } from './auction.js';
import { drawCard } from './cards.js';
import { charge } from './debt.js';
import { finish } from './ending.js';
import { thaw } from './estate.js';
import { ageFestivals } from './festival.js';
import { FORCED_FINE_TURN, release, sendToJail, stayInJail } from './jail.js';
import { collectGift, moveForward, resolveTile } from './landing.js';
import { ask, BANK, type Player, type State, UNROLLED_SUM } from './state.js';

/** Runs the game on until someone must decide, or it is over. */
export function runOn(state: State): void {
  const { stage } = state;
  const isSettled = state.end === undefined && state.lastGiver === NOBODY;
  if (isSettled && (stage === 'finish' || stage === 'start' || stage === 'reroll')) ask(state, state.current, stage);
  else settle(state);
}

/** Collects gifts, settles the turn's opening, auctions an estate or passes the turn, until a question is open. */
function settle(state: State): void {
  do {
    const { stage, current } = state;
    if (state.end !== undefined) return;
    if (state.lastGiver !== NOBODY) collectGift(state);
    else if (stage === 'done') closeTurn(state);
    else if (stage === 'opening') settleOpening(state, current);
    else ask(state, current, stage);
  } while (state.question === undefined);
}

function closeTurn(state: State): void {
  if (state.lotsToCome.isEmpty) passTurn(state);
  else openAuction(state, state.lotsToCome.takeFirst());
}

export function beginTurn(state: State, player: Player): void {
  state.current = player;
  state.stage = 'opening';
  state.acted = false;
  state.managed = 0;
  state.doubles = 0;
  state.diceSum = UNROLLED_SUM;
  state.cardUsed = false;
  state.shielded = false;
  state.discount = 0;
  state.observer?.({ type: 'turn', seat: player.seat, round: state.round });
  thaw(state, player);
  if (player.holdings.hasAny(state.festive)) ageFestivals(state, player);
  drawCard(state, player);
  settleOpening(state, player);
}

function settleOpening(state: State, player: Player): void {
  if (player.hand.length > state.rules.settings.handLimit) ask(state, player, 'discard');
  else if (player.jailTurn === FORCED_FINE_TURN) chargeFine(state, player);
  else {
    state.stage = 'start';
    ask(state, player, 'start');
  }
}

export function chargeFine(state: State, player: Player): void {
  charge(state, player, BANK, state.rules.settings.JAIL_FINE, 'fine');
}

export function roll(state: State, player: Player): void {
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

export function endTurn(state: State): void {
  state.stage = 'done';
  passTurn(state);
}

function passTurn(state: State): void {
  const next = state.current.next;
  if (next.seat < state.current.seat) {
    if (state.round >= state.rules.lastRound) {
      finish(state, state.rules.settings.MAX_TURN >= 1 ? 'limit' : 'capped');
      return;
    }
    state.round++;
  }
  beginTurn(state, next);
}
