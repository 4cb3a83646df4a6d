import { NOBODY, type Outcome, rankAmong } from '../game.js';
import { fortuneOf } from './estate.js';
import type { Ending } from './events.js';
import type { Player, State } from './state.js';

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
