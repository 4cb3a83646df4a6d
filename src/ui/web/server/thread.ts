import { setTimeout as sleep } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { HEAP_MB } from '../../../sim/executors/threads/threads.js';
import { Failure, InputError, messageOf } from '../../../support/errors.js';
import { packagePath } from '../../../support/package.js';

/** A thread that does not answer `close` in this time is thinking, so its programs are idle, and end with their input. */
const CLOSING_MS = 300;

export interface Call {
  readonly task: PropertyKey;
  readonly args: readonly unknown[];
}

/** An error loses its class between threads. */
export type Reply = { readonly value: unknown } | { readonly error: string; readonly badInput: boolean };

/** A thread of its own for agents to think in, so that none can block the server. */
export class Thread<Tasks extends Record<keyof Tasks, (...args: never[]) => unknown>> {
  readonly #piscina = new Piscina<Call, Reply>({
    filename: packagePath('dist/web-worker.js'),
    minThreads: 1,
    maxThreads: 1,
    // The second is for `close`, which must get past a task that waits on a program.
    concurrentTasksPerWorker: 2,
    atomics: 'disabled',
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  }).on('error', () => {}); // The next call reports a thread that died while idle.
  #ended: Promise<void> | undefined;

  async call<Task extends keyof Tasks>(
    task: Task,
    ...args: Parameters<Tasks[Task]>
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    const reply = await this.#piscina.run({ task, args }).catch((error: unknown) => {
      throw new Failure(`the agents' thread has stopped: ${messageOf(error)}`);
    });
    if ('error' in reply) throw reply.badInput ? new InputError(reply.error) : new Failure(reply.error);
    return reply.value as Awaited<ReturnType<Tasks[Task]>>;
  }

  /** Whatever it is doing. */
  end(): Promise<void> {
    this.#ended ??= Promise.race([
      this.#piscina.run({ task: 'close', args: [] }).catch(() => {}),
      sleep(CLOSING_MS, 0, { ref: false }),
    ]).then(() => this.#piscina.destroy());
    return this.#ended;
  }
}
