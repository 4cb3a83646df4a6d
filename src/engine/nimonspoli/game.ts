import type { Game, Observer } from '../game.js';
import type { Luck } from '../luck.js';
import type { Action } from './actions.js';
import { ENDINGS, MEASURES } from './ending.js';
import { type Event, publicEvent } from './events.js';
import { NimonspoliMatch } from './match.js';
import { type Position, stateAt } from './position.js';
import { type NimonspoliSetup, Rules } from './rules.js';
import { SETTINGS } from './settings.js';
import { blankState, Player } from './state.js';
import { beginTurn, runOn } from './turn.js';
import type { View } from './view.js';

export const nimonspoli: Game<Action, View, Event> = {
  name: 'nimonspoli',
  players: { min: 2, max: 4 },
  settings: SETTINGS,
  endings: ENDINGS,
  measures: MEASURES,
  publicEvent,

  prepare(setup: NimonspoliSetup) {
    const rules = new Rules(setup);
    const { position } = setup;
    if (position === undefined) return (players, luck, observer) => startMatch(rules, players, luck, observer);
    // Nobody at the table knows the deck's order, so each playing of a position gets its own.
    return (_, luck, observer) =>
      resumeMatch(rules, { ...position, deck: luck.cards.shuffle([...position.deck]) }, luck, observer);
  },
};

export function startMatch(rules: Rules, seats: number, luck: Luck, observer?: Observer<Event>): NimonspoliMatch {
  const players: Player[] = [];
  for (let seat = 0; seat < seats; seat++) players.push(new Player(seat, rules.settings.SALDO_AWAL));
  const state = blankState(rules, players, luck, observer);
  state.deck = luck.cards.shuffle(rules.deck.slice());
  beginTurn(state, state.players[0]);
  return new NimonspoliMatch(state);
}

/** Goes on from a position. It neither draws again nor ages festivals, but asks for a discard or a fine still due. */
export function resumeMatch(rules: Rules, position: Position, luck: Luck, observer?: Observer<Event>): NimonspoliMatch {
  const state = stateAt(rules, position, luck, observer);
  runOn(state);
  return new NimonspoliMatch(state);
}
