import type { Encoding } from '../../../agents/encoding.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { ACTION_NAMES, legalActions } from './actions.js';
import { OBSERVATION_NAMES, observe } from './observation.js';

export const encoding: Encoding<Action, View> = {
  observationNames: OBSERVATION_NAMES,
  actionNames: ACTION_NAMES,
  opponent: 'greedy',
  observe: (view, into) => into.set(observe(view)),
  mask(view, into) {
    for (const number of legalActions(view).keys()) into[number] = 1;
  },
  actionOf: (view, number) => legalActions(view).get(number) as Action,
  numberOf(view, action) {
    return [...legalActions(view)].find(([, legal]) => JSON.stringify(legal) === JSON.stringify(action))?.[0] ?? -1;
  },
  isOut: (view) => !view.isActive(view.seat),
};
