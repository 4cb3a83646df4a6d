import type { Match } from '../../engine/game.js';
import type { Action } from '../../engine/ufscar/actions.js';
import type { View } from '../../engine/ufscar/view.js';
import { searchAgent } from '../search.js';
import { Trader } from './trader.js';

/** The three numbers are chosen round figures, which bound the time of a decision. */
export const Search = searchAgent<Action, View>({
  policy: Trader,
  options,
  value,
  rollouts: 100,
  horizon: 150,
  doubt: 1.5,
});

/** Only deals are searched. The policy already offers and builds exactly when that can win. */
function options(view: View): Action[] {
  return view.question === 'buy' || view.question === 'sell' ? view.candidates() : [];
}

/** The chance of winning. A fortune counts only where the horizon has left the game open. */
function value(match: Match<Action, View>, seat: number): number {
  const { end, seats } = match.outcome();
  if (end !== undefined) return Number(seats[seat].won);
  return seats[seat].score / seats.reduce((total, { score }) => total + score, 1);
}
