import type { Game } from '../game.js';
import type { ValuesOf } from '../parameters.js';
import type { Action } from './hands.js';
import { RpsMatch } from './match.js';
import { ENDINGS, type Event, MEASURES, SETTINGS } from './rules.js';
import type { View } from './view.js';

export const rps: Game<Action, View, Event> = {
  name: 'rps',
  players: { min: 2, max: 2 },
  settings: SETTINGS,
  endings: ENDINGS,
  measures: MEASURES,
  publicEvent: (event) => event,

  prepare(setup) {
    const { throws } = setup.settings as ValuesOf<typeof SETTINGS>;
    return (_, luck, observer) =>
      new RpsMatch({ throws, shown: [[], []], hidden: undefined, taken: [0, 0], luck, observer });
  },
};
