import type { Game, Setup } from '../game.js';
import type { Action } from './actions.js';
import { MEASURES } from './ending.js';
import { ENDINGS, type Event } from './events.js';
import { UfscarMatch } from './match.js';
import { SETTINGS, type Settings } from './settings.js';
import { newState, type Rules } from './state.js';
import { beginTurn, runOn } from './turn.js';
import type { View } from './view.js';

export interface UfscarSetup extends Setup {
  readonly settings: Settings;
  /** In an attended game, the seats that people play. */
  readonly people?: readonly number[];
}

export const ufscar: Game<Action, View, Event> = {
  name: 'ufscar',
  players: { min: 2, max: 4 },
  settings: SETTINGS,
  endings: ENDINGS,
  measures: MEASURES,
  publicEvent: (event) => event,

  prepare({ settings, attended, people = [] }: UfscarSetup) {
    const rules: Rules = {
      settings: Object.freeze({ ...settings }),
      lastRound: attended ? Infinity : settings.roundCap,
      people,
    };
    return (players, luck, observer) => {
      const state = newState(rules, players, luck, observer);
      beginTurn(state, state.players[0]);
      runOn(state);
      return new UfscarMatch(state);
    };
  },
};
