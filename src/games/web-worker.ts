// The entry point of a thread in which agents think for the browser, in one live match or one replay.
import { containUsersCode } from '../sim/executors/threads/containment.js';
import type { Replayer } from '../sim/play/replay.js';
import { InputError, messageOf } from '../support/errors.js';
import type { Call, Reply } from '../ui/web/server/thread.js';
import { TASKS } from './nimonspoli/web/worker/tasks.js';

containUsersCode();

let replayer: Replayer | undefined;

const tasks = {
  ...TASKS,
  /** A game's steps as JSON, which the server passes on unread. */
  async replay(folder: string, game: number): Promise<string> {
    const { film } = await import('./nimonspoli/web/replay/steps.js');
    const reel = await film(folder, game, (opened) => {
      replayer = opened;
    });
    return JSON.stringify(reel);
  },
  async close(): Promise<void> {
    await TASKS.close();
    replayer?.close();
  },
};

export default async function work({ task, args }: Call): Promise<Reply> {
  try {
    return { value: await Reflect.apply(tasks[task as keyof typeof tasks], undefined, args) };
  } catch (error) {
    return { error: messageOf(error), badInput: error instanceof InputError };
  }
}
