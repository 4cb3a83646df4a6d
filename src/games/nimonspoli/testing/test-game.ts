import type { Match } from '../../../engine/game.js';
import { Luck } from '../../../engine/luck.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { Board } from '../../../engine/nimonspoli/board.js';
import type { Event } from '../../../engine/nimonspoli/events.js';
import { nimonspoli } from '../../../engine/nimonspoli/game.js';
import { SETTINGS, type Settings } from '../../../engine/nimonspoli/settings.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { admits, defaultsOf, type Parameters } from '../../../engine/parameters.js';
import { InputError } from '../../../support/errors.js';
import { unknownName } from '../../../support/nearest.js';
import { checkOptions } from '../../../support/options.js';

/** A game as plain JSON, so that a counterexample can be pasted into a test of its own. */
export interface TestGame {
  readonly board: Board;
  /** Any that are left out have their defaults. */
  readonly settings: Partial<Settings>;
  readonly players: number;
  readonly seed: string;
  /** What has been played so far. */
  readonly actions?: readonly Action[];
}

/** The options that say what is played. `warnings` is among them so that what `readBoard` gives can be passed whole. */
export const SETUP_OPTIONS = {
  board: 'an object',
  settings: 'an object',
  players: 'a number',
  warnings: 'an array',
} as const;

/** A new match of the game, with its actions played. The observer hears every event from the start. */
export function openMatch(game: TestGame, observer?: (event: Event) => void): Match<Action, View> {
  checkOptions('a test game', game, { ...SETUP_OPTIONS, seed: 'a number or a string', actions: 'an array' });
  const { board, players, seed, actions = [] } = game;
  const { min, max } = nimonspoli.players;
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new InputError(`players must be from ${min} to ${max}, not ${players}`);
  }
  const start = nimonspoli.prepare({ board, settings: completeSettings(game.settings) });
  const match = start(players, Luck.ofBlock(seed), observer);
  for (const action of actions) applyOrThrow(match, action);
  return match;
}

export function applyOrThrow(match: Match<Action, View>, action: Action): void {
  const refusal = match.apply(action);
  if (refusal !== undefined) throw new Error(`${JSON.stringify(action)} was refused: ${refusal}`);
}

/** A misspelt setting would otherwise leave a test passing on rules that it was not meant for. */
function completeSettings(settings: Partial<Settings> = {}): Settings {
  const declared: Parameters = SETTINGS;
  for (const [key, value] of Object.entries(settings)) {
    if (!Object.hasOwn(declared, key)) throw unknownName('setting', key, Object.keys(declared));
    if (!admits(declared[key], value)) throw new InputError(`${key} cannot be ${JSON.stringify(value)}`);
  }
  return { ...defaultsOf(SETTINGS), ...settings };
}
