import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { searchAgent } from '../../search.js';
import { Expert } from '../expert/expert.js';
import { optionsOf } from './options.js';
import { chanceToWin } from './standing.js';

/** No dice fall in an auction, so a few rollouts tell how it will go. */
const AUCTION_EFFORT = 0.03;

/** A long rollout adds more luck than knowledge, so the budget goes on many that end with the turn. */
export const Search = searchAgent<Action, View>({
  policy: Expert,
  options: optionsOf,
  effort: ({ question }) => (question === 'bid' || question === 'buy' ? AUCTION_EFFORT : 1),
  value: chanceToWin,
  clock: ({ round, players, current }) => round * players + current,
  rollouts: 800,
  horizon: 1,
  doubt: 1,
});
