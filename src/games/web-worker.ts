// The entry point of a thread in which agents think for the browser, in one live match or one replay.
import { containUsersCode } from '../sim/executors/threads/containment.js';
import { serveTasks } from '../sim/executors/threads/thread.js';
import { TASKS } from './nimonspoli/web/worker/tasks.js';

containUsersCode();

const tasks = {
  ...TASKS,
  /** A game's steps as JSON, which the server passes on unread. */
  async replay(folder: string, game: number): Promise<string> {
    const { film } = await import('./nimonspoli/web/replay/steps.js');
    const reel = await film(folder, game, () => {});
    return JSON.stringify(reel);
  },
};

export default serveTasks(
  Object.fromEntries(
    Object.entries(tasks).map(([name, task]) => [name, (args: unknown[]) => Reflect.apply(task, undefined, args)]),
  ),
);
