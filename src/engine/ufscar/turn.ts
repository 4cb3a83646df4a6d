import { facesOf, isDouble, type Roll, sumOf } from '../dice.js';
import { NOBODY, type Outcome, rankAmong } from '../game.js';
import { PROPERTIES } from './board.js';
import { fortuneOf } from './estate.js';
import type { Ending } from './events.js';
import { MUST_PAY_TURN, move, payBail, release, sendToJail } from './landing.js';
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

/**
 * The turn order, from one roll each: the highest goes first, and those who tie roll again among themselves.
 * A match always runs in seat order, so this is for whoever fills the seats.
 */
export function rollForOrder<Entrant>(entrants: readonly Entrant[], roll: (entrant: Entrant) => Roll): Entrant[] {
  if (entrants.length < 2) return [...entrants];
  const sums = entrants.map((entrant) => sumOf(roll(entrant)));
  const highestFirst = [...new Set(sums)].sort((a, b) => b - a);
  return highestFirst.flatMap((sum) => {
    const tied = entrants.filter((_, at) => sums[at] === sum);
    return rollForOrder(tied, roll);
  });
}

export const MEASURES = ['cash', 'properties', 'bankrupt', 'fortune', 'monopolies'];

export function finish(state: State, end: Ending, winner: number): void {
  state.end = end;
  state.winner = winner;
  state.actor = NOBODY;
  state.observer?.({
    type: 'ended',
    end,
    winners: outcomeOf(state).seats.flatMap(({ won }, seat) => (won ? seat : [])),
  });
}

export function winIfMonopolist(state: State, player: Player): void {
  if (player.monopolies >= state.rules.settings.monopoliesToWin) finish(state, 'monopolies', player.seat);
}

/** The winner comes first, then the others by fortune, then the bankrupt, of whom the later did better. */
export function outcomeOf(state: State): Outcome {
  const fortunes = state.players.map((player) => fortuneOf(state, player));
  const standings = state.players.map(({ seat, out }) => {
    if (seat === state.winner) return Infinity;
    return out === 0 ? fortunes[seat] : out - state.players.length;
  });
  const seats = state.players.map(({ seat, cash, holdings, out, monopolies }) => {
    const rank = rankAmong(standings[seat], standings, (a, b) => a > b);
    const measures = [cash, holdings.size, out === 0 ? 0 : 1, fortunes[seat], monopolies];
    return { rank, won: rank === 1, score: fortunes[seat], measures };
  });
  return { end: state.end, rounds: state.round, seats };
}
