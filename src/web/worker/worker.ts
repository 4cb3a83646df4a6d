// The entry point of a thread in which agents think. Each thread holds one live match, or one replay.
import { kit } from '../../agents/nimonspoli/kit.js';
import { loadEntrant } from '../../agents/roster.js';
import type { Setup } from '../../engine/game.js';
import type { Language } from '../../messages/language.js';
import { containUsersCode } from '../../sim/pool/containment.js';
import { Replayer } from '../../sim/replay.js';
import { GamesCsv } from '../../sim/run/games-csv.js';
import { openRun } from '../../sim/run/manifest.js';
import { Failure, InputError, messageOf } from '../../support/errors.js';
import { grouped, printableLines } from '../../support/text.js';
import { Host, type Order, type Report } from './host.js';
import { type Opening, openSession } from './opening.js';
import { film } from './reel.js';

containUsersCode();

let host: Host | undefined;
let replayer: Replayer | undefined;

const TASKS = {
  /** Throws if any of the agents cannot be loaded. */
  async tryOut(agents: readonly string[], setup: Setup): Promise<void> {
    for (const agent of agents) (await loadEntrant(kit, agent, { setup })).close();
  },

  async open(opening: Opening): Promise<Report> {
    const { session, warnings } = await openSession(opening);
    // A warning may quote the save, hands and all, so it is not for the page.
    for (const warning of warnings) console.warn(`warning: ${printableLines(warning)}`);
    host = new Host(session, opening.lang, warnings.length > 0);
    return host.report();
  },

  async obey(order: Order, lang: Language): Promise<Report> {
    if (host === undefined) throw new Failure("the match's thread was lost");
    await host.obey(order, lang);
    return host.report();
  },

  /** A `Reel` as JSON, which the server passes on unread. */
  async replay(folder: string, game: number): Promise<string> {
    const run = await openRun(folder);
    const stored = await new GamesCsv(run).some(game, 1);
    if (stored.count === 0) throw new InputError(`the run has no game ${grouped(game + 1)}`);
    replayer = await Replayer.open(run, game);
    return JSON.stringify(await film(run, replayer, game, stored));
  },

  /** Ends the agents' programs, which would outlive the thread. */
  async close(): Promise<void> {
    host?.close();
    replayer?.close();
  },
};

export type Tasks = typeof TASKS;

export interface Call {
  readonly task: keyof Tasks;
  readonly args: readonly unknown[];
}

/** An error loses its class between threads. */
export type Reply = { readonly value: unknown } | { readonly error: string; readonly badInput: boolean };

export default async function work({ task, args }: Call): Promise<Reply> {
  try {
    return { value: await Reflect.apply(TASKS[task], undefined, args) };
  } catch (error) {
    return { error: messageOf(error), badInput: error instanceof InputError };
  }
}
