import type { Action } from '../../engine/ufscar/actions.js';
import type { Event } from '../../engine/ufscar/events.js';
import { ufscar } from '../../engine/ufscar/game.js';
import type { View } from '../../engine/ufscar/view.js';
import { decisionsOf } from '../decisions.js';
import type { Kit } from '../kit.js';
import { Random } from '../random.js';
import { Greedy, UfscarAgent } from './agent.js';
import { ANSWERS } from './dispatch.js';
import { encoding } from './encoding.js';
import { Search } from './search.js';
import { Trader } from './trader.js';

export const kit: Kit<Action, View, Event> = {
  game: ufscar,
  agents: { random: Random<Action>, greedy: Greedy, trader: Trader, search: Search },
  standIn: 'greedy',
  demonstration: ['trader', 'greedy', 'random'],
  classes: { UfscarAgent, UfscarGreedy: Greedy, UfscarTrader: Trader, UfscarSearch: Search, Random },
  buildingsOf: (view) => view.properties().filter((tile) => view.buildingOn(tile) !== 'none').length,
  decisions: decisionsOf(UfscarAgent, ANSWERS),
  encoding,
};
