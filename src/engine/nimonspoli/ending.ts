import { type Outcome, rankAmong, type SeatOutcome } from '../game.js';
import type { Ending } from './events.js';
import { NO_PLAYER, type Player, type State } from './state.js';

export const ENDINGS: readonly Ending[] = ['limit', 'last', 'capped'];
export const MEASURES = ['cash', 'properties', 'bankrupt'];

export function finish(state: State, end: Ending): void {
  state.end = end;
  state.asked = NO_PLAYER;
  state.observer?.({ type: 'ended', end, winners: winnersOf(state) });
}

/** The most cash wins, then the most properties, then the most skill cards. Of the bankrupt, the later did better. */
function beats(a: Player, b: Player): boolean {
  if (a.out !== b.out) return a.out === 0 || (b.out !== 0 && a.out > b.out);
  return (a.cash - b.cash || a.holdings.size - b.holdings.size || a.hand.length - b.hand.length) > 0;
}

function winnersOf({ players }: State): number[] {
  return players.filter((player) => rankAmong(player, players, beats) === 1).map((player) => player.seat);
}

export function outcomeOf({ players, end, round }: State): Outcome {
  const seats: SeatOutcome[] = [];
  for (const player of players) {
    const rank = rankAmong(player, players, beats);
    const measures = [player.cash, player.holdings.size, player.out === 0 ? 0 : 1];
    seats.push({ rank, won: rank === 1, score: player.cash, measures });
  }
  return { end, rounds: round, seats };
}
