import type { Action } from '../../engine/nimonspoli/actions.js';
import type { View } from '../../engine/nimonspoli/view.js';
import { searchAgent } from '../search.js';
import { Expert } from './expert/expert.js';

export const Search = searchAgent<Action, View>({
  policy: Expert,
  options: (view) => (view.question === 'buy' ? view.candidates() : []),
});
