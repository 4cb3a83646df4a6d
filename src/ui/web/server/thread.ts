import { openPool } from '../../../sim/executors/threads/pool.js';
import { ThreadDied } from '../../../sim/executors/threads/tasks.js';
import { Failure } from '../../../support/errors.js';

/** A thread of its own for agents to think in, so that none can block the server. */
export class Thread<Tasks extends Record<keyof Tasks, (...args: never[]) => unknown>> {
  readonly #pool = openPool<Record<string, (args: unknown[]) => unknown>>('dist/web-worker.js', {
    threads: 1,
    isolated: true,
  });

  async call<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    const output = await this.#pool.run(String(task), args).catch((error: unknown) => {
      throw error instanceof ThreadDied ? new Failure(`the agents' thread has stopped: ${error.message}`) : error;
    });
    return output as Awaited<ReturnType<Tasks[Task]>>;
  }

  /** Whatever it is doing. */
  end(): Promise<void> {
    return this.#pool.close();
  }
}
