import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { searchAgent } from '../../search.js';
import { Expert } from '../expert/expert.js';
import { optionsOf } from './options.js';
import { chanceToWin } from './standing.js';

/** Only the choices before the roll move the seat, or change what its dice bring. A few rollouts settle the others. */
const SMALL_EFFORT = 0.015;

/** A long rollout adds more luck than knowledge, so the budget goes on many that end with the turn. */
export const Search = searchAgent<Action, View>({
  policy: Expert,
  options: optionsOf,
  effort: ({ question }) => (question === 'start' || question === 'discard' ? 1 : SMALL_EFFORT),
  value: chanceToWin,
  // The last round counts as one turn, so that a rollout within it runs to the real result.
  clock: ({ round, lastRound, players, current }) => round * players + (round < lastRound ? current : 0),
  tolerance: 0.003,
  rollouts: 2000,
  horizon: 1,
  doubt: 0.3,
});
