import { rps } from '../../engine/rps/game.js';
import type { Action, Event } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import { decisionsOf } from '../decisions.js';
import type { Kit } from '../kit.js';
import { RpsAgent } from './agent.js';
import { encoding } from './encoding.js';
import { Expert } from './expert.js';
import { Copy, Cycle, Frequency, Markov, RandomHand, Rock } from './strategies.js';

export const kit: Kit<Action, View, Event> = {
  game: rps,
  agents: {
    random: RandomHand,
    rock: Rock,
    cycle: Cycle,
    copy: Copy,
    frequency: Frequency,
    markov: Markov,
    expert: Expert,
  },
  standIn: 'random',
  demonstration: ['expert', 'markov', 'frequency', 'random'],
  classes: {
    RpsAgent,
    RpsRandom: RandomHand,
    RpsRock: Rock,
    RpsCycle: Cycle,
    RpsCopy: Copy,
    RpsFrequency: Frequency,
    RpsMarkov: Markov,
    RpsExpert: Expert,
  },
  decisions: decisionsOf(RpsAgent, { choose: ({ hand }: Action) => hand }),
  encoding,
};
