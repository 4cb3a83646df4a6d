import type { Action } from '../../engine/nimonspoli/actions.js';
import type { Event } from '../../engine/nimonspoli/events.js';
import { nimonspoli } from '../../engine/nimonspoli/game.js';
import type { View } from '../../engine/nimonspoli/view.js';
import { decisionsOf } from '../decisions.js';
import type { Kit } from '../kit.js';
import { Random } from '../random.js';
import { Agent } from './agent.js';
import { Greedy, Passive } from './baselines.js';
import { Cautious } from './cautious.js';
import { Champion } from './champion/champion.js';
import { ANSWERS } from './dispatch.js';
import { encoding } from './encoding/index.js';
import { Expert } from './expert/expert.js';
import { Search } from './search.js';

export const kit: Kit<Action, View, Event> = {
  game: nimonspoli,
  agents: {
    passive: Passive,
    greedy: Greedy,
    cautious: Cautious,
    expert: Expert,
    champion: Champion,
    search: Search,
    random: Random<Action>,
  },
  standIn: 'passive',
  demonstration: ['expert', 'cautious', 'greedy', 'passive'],
  classes: { Agent, Passive, Greedy, Cautious, Expert, Champion, Search, Random },
  buildingsOf: (view) => view.properties().reduce((built, tile) => built + view.levelOf(tile), 0),
  decisions: decisionsOf(Agent, ANSWERS),
  encoding,
};
