import type { GameFiles } from '../../../agents/kit.js';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import { remarkAt } from '../../../support/file-faults.js';
import { readBoard } from './board-folder.js';
import { readSet, settingOf, withValues } from './boards/settings.js';

// Saves and stored boards are checked with zod, which a plain tournament should not wait to load.
export const files: GameFiles<NimonspoliSetup> = {
  readBoard,
  settingOf: ({ board }, typed, what) => settingOf(board, typed, what),
  changeSetup: (setup, set) => withValues(setup, readSet(setup.board, set)),
  checkBoard: async (setup, where) => (await import('./saves/schema.js')).checkBoard(setup, where),

  async readStart(path, fallback, set) {
    const { save, warnings } = (await import('./saves/index.js')).readSave(path, fallback, set);
    const { round } = save.position;
    const { MAX_TURN, roundCap } = save.setup.settings;
    if (MAX_TURN < 1 && round > roundCap) {
      warnings.push(remarkAt({ source: path }, `round ${round} is past roundCap, so each game ends with it`));
    }
    const setup = { board: save.setup.board, settings: save.setup.settings, position: save.position };
    return { setup, names: [...save.names], listed: [...save.listed], warnings };
  },
};
