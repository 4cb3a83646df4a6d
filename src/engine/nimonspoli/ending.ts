import { type Outcome, rankAmong, type SeatOutcome } from '../game.js';
import { wealthOf } from './estate.js';
import type { Ending } from './events.js';
import { NO_PLAYER, type Player, type State } from './state.js';

export const ENDINGS: readonly Ending[] = ['limit', 'last', 'capped'];
export const MEASURES = ['cash', 'properties', 'bankrupt'];

export function finish(state: State, end: Ending): void {
  state.end = end;
  state.asked = NO_PLAYER;
  state.observer?.({ type: 'ended', end, winners: winnersOf(state) });
}

/** What the game is won by. */
function scoreOf(state: State, player: Player): number {
  return state.rules.settings.winBy === 'cash' ? player.cash : wealthOf(state, player);
}

/** The highest score wins, then the most properties, then the most skill cards. Of the bankrupt, the later did better. */
function rankOf(state: State, player: Player): number {
  return rankAmong(player, state.players, (a, b) => {
    if (a.out !== b.out) return a.out === 0 || (b.out !== 0 && a.out > b.out);
    const lead = scoreOf(state, a) - scoreOf(state, b);
    return (lead || a.holdings.size - b.holdings.size || a.hand.length - b.hand.length) > 0;
  });
}

function winnersOf(state: State): number[] {
  return state.players.filter((player) => rankOf(state, player) === 1).map((player) => player.seat);
}

export function outcomeOf(state: State): Outcome {
  const seats: SeatOutcome[] = [];
  for (const player of state.players) {
    const rank = rankOf(state, player);
    const measures = [player.cash, player.holdings.size, player.out === 0 ? 0 : 1];
    seats.push({ rank, won: rank === 1, score: scoreOf(state, player), measures });
  }
  return { end: state.end, rounds: state.round, seats };
}
