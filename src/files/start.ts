import type { Game, Setup } from '../engine/game.js';
import type { NimonspoliSetup } from '../engine/nimonspoli/rules.js';
import type { Values } from '../engine/parameters.js';
import { InputError } from '../support/errors.js';
import { remarkAt } from './faults.js';
import { readSave } from './saves/file.js';

/** A saved game as the start of many. */
export interface Start {
  readonly setup: Setup;
  /** The players, by seat. */
  readonly names: string[];
  /** The seats in the order that the file lists their players. */
  readonly listed: number[];
  readonly warnings: string[];
}

/** `fallback` and `set` are as for `readSave`. */
export function readStart(game: Game, path: string, fallback: Setup, set: Values = {}): Start {
  if (game.name !== 'nimonspoli') throw new InputError(`--from names a save, and ${game.name} has none`);
  const { save, warnings } = readSave(path, fallback as NimonspoliSetup, set);
  const { round } = save.position;
  const { MAX_TURN, roundCap } = save.setup.settings;
  if (MAX_TURN < 1 && round > roundCap) {
    warnings.push(remarkAt({ source: path }, `round ${round} is past roundCap, so each game ends with it`));
  }
  const setup = { board: save.setup.board, settings: save.setup.settings, position: save.position };
  return { setup, names: [...save.names], listed: [...save.listed], warnings };
}
