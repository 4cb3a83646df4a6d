import { isDeepStrictEqual } from 'node:util';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import type { Values } from '../../../engine/parameters.js';
import type { Language } from '../../../ui/messages/language.js';
import type { PlayerChoice } from '../../../ui/session/players.js';
import { readSave } from '../files/saves/index.js';
import { MESSAGES } from '../messages/catalogue.js';
import { NimonspoliSeats } from './seats.js';
import { Session } from './session.js';

/** What the command line says of a match that is to be loaded. */
export interface LoadOptions {
  /** From `--config` and `--set`, for a save that has none of its own. */
  readonly setup: NimonspoliSetup;
  readonly config: string | undefined;
  /** It overrides the save's settings. */
  readonly set: Values;
  readonly players?: readonly PlayerChoice[];
  /** The files and commands that the save may seat. */
  readonly trusted?: readonly string[];
  readonly lang: Language;
  seed(): string;
}

/** Goes on from a saved game, which the log calls `name`. */
export async function loadSession(
  path: string,
  name: string,
  options: LoadOptions,
): Promise<{ session: Session; warnings: string[] }> {
  const { config, set, players, trusted, lang, seed } = options;
  const { save, warnings } = readSave(path, options.setup, set);
  if (config !== undefined && !isDeepStrictEqual(save.setup.board, options.setup.board)) {
    warnings.push(MESSAGES[lang].shell.ownBoard);
  }
  const seating = new NimonspoliSeats(save.setup, lang, trusted);
  await seating.addSaved(save, players);
  const session = Session.resume(save, name, seating.seats, seed, lang);
  return { session, warnings: [...warnings, ...seating.warnings] };
}
