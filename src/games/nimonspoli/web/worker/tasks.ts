// What a match's own thread does for the server. Each thread holds one match.

import { kit } from '../../../../agents/nimonspoli/kit.js';
import { loadEntrant } from '../../../../agents/roster.js';
import type { Setup } from '../../../../engine/game.js';
import { Failure, InputError } from '../../../../support/errors.js';
import { FileError } from '../../../../support/file-faults.js';
import { printableLines } from '../../../../support/text.js';
import { FILE_FAULT } from '../../../../ui/messages/faults.js';
import type { Language } from '../../../../ui/messages/language.js';
import type { Review } from '../../../../ui/review/reviewer.js';
import { MESSAGES } from '../../messages/catalogue.js';
import { type LoadOptions, loadSession } from '../../session/loading.js';
import { NimonspoliSeats } from '../../session/seats.js';
import { Session } from '../../session/session.js';
import { type MatchRequest, Presenter, type Report } from './presenter.js';

/** How a match begins: with `players`, from a `save`, or from a save with other players. */
export interface MatchOptions extends Omit<LoadOptions, 'seed'> {
  readonly seed: string;
  readonly save?: { readonly path: string; readonly name: string };
}

let presenter: Presenter | undefined;

export const TASKS = {
  /** Throws if any of the agents cannot be loaded. */
  async tryOut({ agents, setup }: { agents: readonly string[]; setup: Setup }): Promise<void> {
    for (const agent of agents) await (await loadEntrant(kit, agent, { setup })).close();
  },

  async open(options: MatchOptions): Promise<Report> {
    presenter = await openMatch(options);
    return presenter.report();
  },

  async handle({ request, lang }: { request: MatchRequest; lang: Language }): Promise<Report> {
    await opened().handle(request, lang);
    return opened().report();
  },

  review: async (lang: Language): Promise<Review> => opened().review(lang),
};

export type Tasks = typeof TASKS;

function opened(): Presenter {
  if (presenter === undefined) throw new Failure("the match's thread was lost");
  return presenter;
}

async function openMatch(options: MatchOptions): Promise<Presenter> {
  const { setup, players = [], save, seed, lang } = options;
  if (save === undefined) {
    const seating = new NimonspoliSeats(setup, lang);
    await seating.addAll(players);
    return new Presenter(Session.start(setup, seating.seats, seed, lang), lang, false);
  }
  const { session, warnings } = await loadSession(save.path, save.name, { ...options, seed: () => seed }).catch(
    (error: unknown) => {
      if (!(error instanceof FileError)) throw error;
      throw new InputError(MESSAGES[lang].shell.loadFailed(FILE_FAULT[lang](error.faults[0], error.message)));
    },
  );
  // A warning may quote the save, hands and all, so it is not for the page.
  for (const warning of warnings) console.warn(`warning: ${printableLines(warning)}`);
  return new Presenter(session, lang, warnings.length > 0);
}
