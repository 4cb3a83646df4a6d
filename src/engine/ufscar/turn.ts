import { facesOf, isDouble, sumOf } from '../dice.js';
import { NOBODY } from '../game.js';
import { PROPERTIES } from './board.js';
import { finish } from './ending.js';
import { MUST_PAY_TURN, payBail, release, sendToJail } from './jail.js';
import { move } from './landing.js';
import { ask, type Player, type State } from './state.js';

/** Runs the game on until someone must decide, or it is over. */
export function runOn(state: State): void {
  while (state.question === undefined && state.end === undefined) {
    if (state.stage === 'done') passTurn(state);
    else ask(state, state.current, state.stage);
  }
}

export function beginTurn(state: State, player: Player): void {
  state.current = player.seat;
  state.stage = 'roll';
  state.doubles = 0;
  state.offered.deleteAll(PROPERTIES);
  state.observer?.({ type: 'turn', seat: player.seat, round: state.round });
  if (player.jailTurn === MUST_PAY_TURN) payBail(state, player);
}

export function roll(state: State, player: Player): void {
  const { seat } = player;
  const dice = state.luck.roll(seat);
  state.diceSum = sumOf(dice);
  state.stage = 'finish';
  state.observer?.({ type: 'rolled', seat, dice: facesOf(dice) });

  if (player.jailTurn !== 0) {
    if (isDouble(dice)) release(state, player, 'double');
    else stayInJail(state, player);
  } else if (isDouble(dice)) {
    if (++state.doubles === 3) sendToJail(state, player, 'doubles');
    else rollAgain(state);
  }
  if (player.jailTurn === 0) move(state, player, state.diceSum, 'dice');
}

function stayInJail(state: State, player: Player): void {
  state.observer?.({ type: 'stayedInJail', seat: player.seat, turn: player.jailTurn });
  player.jailTurn++;
}

function rollAgain(state: State): void {
  state.stage = 'roll';
  state.observer?.({ type: 'double', seat: state.current });
}

function passTurn(state: State): void {
  const { players, current } = state;
  let next = current;
  do next = (next + 1) % players.length;
  while (players[next].out !== 0);

  if (next < current) {
    if (state.round >= state.rules.lastRound) {
      finish(state, 'capped', NOBODY);
      return;
    }
    state.round++;
  }
  beginTurn(state, players[next]);
}
