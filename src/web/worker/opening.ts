import { kit } from '../../agents/nimonspoli/kit.js';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import type { Values } from '../../engine/parameters.js';
import { readSave } from '../../files/saves/index.js';
import type { Language } from '../../messages/language.js';
import { Seating } from '../../session/nimonspoli/seats.js';
import { Session } from '../../session/nimonspoli/session.js';
import type { PlayerChoice } from '../../session/players.js';
import { readValues } from '../../support/values.js';

/** How a match begins: with `players`, from a `save`, or from a save with other players. */
export interface Opening {
  readonly setup: NimonspoliSetup;
  /** `--set`, which counts for more than a save's own settings. */
  readonly set: Values;
  /** The agents that the command line gave, which a save may therefore seat. */
  readonly trusted: readonly string[];
  readonly seed: string;
  readonly lang: Language;
  readonly players?: readonly PlayerChoice[];
  readonly save?: { readonly path: string; readonly name: string };
}

export async function openSession(opening: Opening): Promise<{ session: Session; warnings: string[] }> {
  const { players, seed, lang, trusted } = opening;
  if (opening.save === undefined) {
    const seating = new Seating(opening.setup, lang);
    await seating.addAll(players ?? []);
    return { session: Session.start(opening.setup, seating.seats, seed, lang), warnings: [] };
  }
  const { save, warnings } = readSave(opening.save.path, opening.setup);
  const settings = { ...save.setup.settings, ...readValues(kit.game.settings, opening.set, '--set key') };
  const setup = { ...save.setup, settings };
  const seating = new Seating(setup, lang, trusted);
  await seating.addSaved(save, players);
  const session = Session.resume({ ...save, setup }, opening.save.name, seating.seats, () => seed, lang);
  return { session, warnings: [...warnings, ...seating.warnings] };
}
