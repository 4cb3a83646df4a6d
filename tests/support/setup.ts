import { SETTINGS } from '../../src/engine/nimonspoli/settings.js';
import type { Values } from '../../src/engine/parameters.js';
import { defaultsOf } from '../../src/engine/parameters.js';
import { readBoard } from '../../src/games/nimonspoli/files/board-folder.js';

/** A setup of Nimonspoli, for a test that cannot wait for one. */
export function setupOf({ config, set }: { config?: string; set?: Values } = {}) {
  const { board, settings } = readBoard(config);
  return { board, settings: { ...defaultsOf(SETTINGS), ...settings, ...set } };
}
