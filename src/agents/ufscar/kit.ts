import type { Action } from '../../engine/ufscar/actions.js';
import type { Event } from '../../engine/ufscar/events.js';
import { ufscar } from '../../engine/ufscar/game.js';
import type { View } from '../../engine/ufscar/view.js';
import type { Kit } from '../kit.js';
import { Random } from '../random.js';
import { UfscarAgent } from './agent.js';
import { Greedy } from './greedy.js';
import { Search } from './search.js';
import { Trader } from './trader.js';

export const kit: Kit<Action, View, Event> = {
  game: ufscar,
  agents: { random: Random<Action>, greedy: Greedy, trader: Trader, search: Search },
  standIn: 'greedy',
  demonstration: ['trader', 'greedy', 'random'],
  classes: { UfscarAgent },
};
