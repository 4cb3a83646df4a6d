import { printableLines } from '../../../../support/text.js';
import { type LoadOptions, loadSession } from '../../session/loading.js';
import { NimonspoliSeats } from '../../session/seats.js';
import { Session } from '../../session/session.js';
import { Host } from './host.js';

/** How a match begins: with `players`, from a `save`, or from a save with other players. */
export interface Opening extends Omit<LoadOptions, 'seed'> {
  readonly seed: string;
  readonly save?: { readonly path: string; readonly name: string };
}

export async function openMatch(opening: Opening): Promise<Host> {
  const { setup, players = [], save, seed, lang } = opening;
  if (save === undefined) {
    const seating = new NimonspoliSeats(setup, lang);
    await seating.addAll(players);
    return new Host(Session.start(setup, seating.seats, seed, lang), lang, false);
  }
  const { session, warnings } = await loadSession(save.path, save.name, { ...opening, seed: () => seed });
  // A warning may quote the save, hands and all, so it is not for the page.
  for (const warning of warnings) console.warn(`warning: ${printableLines(warning)}`);
  return new Host(session, lang, warnings.length > 0);
}
