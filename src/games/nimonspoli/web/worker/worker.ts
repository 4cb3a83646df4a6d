// The entry point of a thread in which agents think. Each thread holds one live match, or one replay,
// and loads only what that needs.
import { kit } from '../../../../agents/nimonspoli/kit.js';
import { loadEntrant } from '../../../../agents/roster.js';
import type { Setup } from '../../../../engine/game.js';
import { containUsersCode } from '../../../../sim/executors/threads/containment.js';
import type { Replayer } from '../../../../sim/play/replay.js';
import { Failure, InputError, messageOf } from '../../../../support/errors.js';
import type { Language } from '../../../../ui/messages/language.js';
import type { Host, Order, Report } from './host.js';
import type { Opening } from './opening.js';

containUsersCode();

let host: Host | undefined;
let replayer: Replayer | undefined;

const TASKS = {
  /** Throws if any of the agents cannot be loaded. */
  async tryOut(agents: readonly string[], setup: Setup): Promise<void> {
    for (const agent of agents) (await loadEntrant(kit, agent, { setup })).close();
  },

  async open(opening: Opening): Promise<Report> {
    host = await (await import('./opening.js')).openMatch(opening);
    return host.report();
  },

  async obey(order: Order, lang: Language): Promise<Report> {
    if (host === undefined) throw new Failure("the match's thread was lost");
    await host.obey(order, lang);
    return host.report();
  },

  /** A `Reel` as JSON, which the server passes on unread. */
  async replay(folder: string, game: number): Promise<string> {
    const { film } = await import('./reel.js');
    const reel = await film(folder, game, (opened) => {
      replayer = opened;
    });
    return JSON.stringify(reel);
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
