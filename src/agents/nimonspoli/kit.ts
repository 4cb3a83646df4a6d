import type { Action } from '../../engine/nimonspoli/actions.js';
import type { Event } from '../../engine/nimonspoli/events.js';
import { nimonspoli } from '../../engine/nimonspoli/game.js';
import type { View } from '../../engine/nimonspoli/view.js';
import type { Kit } from '../kit.js';
import { Random } from '../random.js';
import { Agent } from './agent.js';
import { Cautious } from './cautious.js';
import { Expert } from './expert/expert.js';
import { Greedy } from './greedy.js';
import { Passive } from './passive.js';
import { Search } from './search/search.js';

export const kit: Kit<Action, View, Event> = {
  game: nimonspoli,
  agents: {
    passive: Passive,
    greedy: Greedy,
    cautious: Cautious,
    expert: Expert,
    search: Search,
    random: Random<Action>,
  },
  standIn: 'passive',
  demonstration: ['expert', 'cautious', 'greedy', 'passive'],
  classes: { Agent },
};
