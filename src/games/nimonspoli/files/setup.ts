import type { SavedStart } from '../../../agents/kit.js';
import type { Setup } from '../../../engine/game.js';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import type { Values } from '../../../engine/parameters.js';
import { remarkAt } from '../../../support/file-faults.js';
import { Json } from '../../../support/json.js';
import { boardFromJson } from './boards/from-json.js';
import { readSave } from './saves/file.js';
import { positionFromJson } from './saves/from-json.js';

export { readBoard } from './board-folder.js';

export async function checkBoard(setup: unknown, where: string): Promise<Pick<Setup, 'board' | 'position'>> {
  const json = new Json(setup, { source: where }, 'setup');
  const board = boardFromJson(json.get('board'));
  if (json.record().position === undefined) return { board };
  return { board, position: positionFromJson(json.get('position'), board) };
}

/** `fallback` and `set` are as for `readSave`. */
export function readStart(path: string, fallback: Setup, set: Values = {}): SavedStart {
  const { save, warnings } = readSave(path, fallback as NimonspoliSetup, set);
  const { round } = save.position;
  const { MAX_TURN, roundCap } = save.setup.settings;
  if (MAX_TURN < 1 && round > roundCap) {
    warnings.push(remarkAt({ source: path }, `round ${round} is past roundCap, so each game ends with it`));
  }
  const setup = { board: save.setup.board, settings: save.setup.settings, position: save.position };
  return { setup, names: [...save.names], listed: [...save.listed], warnings };
}
