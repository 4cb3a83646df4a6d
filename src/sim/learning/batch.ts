import { randomUUID } from 'node:crypto';
import type { LoadKit } from '../../agents/kit.js';
import { NOBODY } from '../../engine/game.js';
import { Failure, InputError } from '../../support/errors.js';
import { readNumber } from '../../support/values.js';
import type { Episode } from './episode.js';
import { type EnvironmentOptions, type LoadedTask, loadTask, readTask } from './options.js';
import { allocate, type Buffers, type Command, type Row, rowsOf, runCommand, type Share } from './rows.js';
import { Thread } from './threads.js';

export interface BatchOptions extends EnvironmentOptions {
  /** How many matches are played side by side. */
  readonly size?: number;
  /** How many threads play them, the caller's included. The default is 1. */
  readonly workers?: number;
}

const SIZE = { default: 256, min: 1, max: 65_536, integer: true };
const WORKERS = { default: 1, min: 1, max: 256, integer: true };

/** Without `autoreset`, a batch must be reset once any of its episodes is over. */
export async function openBatch(loadKit: LoadKit, options: BatchOptions, autoreset = true): Promise<BatchEnvironment> {
  const size = readNumber(SIZE, options.size, 'size');
  const workers = Math.min(size, readNumber(WORKERS, options.workers, 'workers'));
  const task = await readTask(loadKit, options);
  if (workers > 1 && [...task.opponents, task.adviser].some((agent) => typeof agent === 'function')) {
    throw new InputError("a class cannot be sent to other workers. Give the path of the agent's file");
  }
  const loaded = await loadTask(loadKit, task);
  const buffers = allocate(loaded, size, workers > 1);
  const firstOf = (worker: number): number => Math.floor((worker * size) / workers);
  const [own, ...others] = Array.from({ length: workers }, (_, worker): Share => {
    return { buffers, autoreset, first: firstOf(worker), count: firstOf(worker + 1) - firstOf(worker) };
  });
  const threads = others.map((share) => new Thread(task, share));
  const batch = new BatchEnvironment(loaded, own, threads);
  await Promise.all(threads.map(({ ready }) => ready)).catch((error: unknown) => {
    batch.close();
    throw error;
  });
  return batch;
}

/** Many matches of one game, stepped together. Every call writes into the same buffers, and returns them. */
export class BatchEnvironment {
  readonly size: number;
  readonly players: number;
  readonly observationNames: readonly string[];
  readonly actionNames: readonly string[];
  /** @internal */
  readonly task: LoadedTask;
  readonly #share: Share;
  readonly #rows: readonly Row[];
  readonly #threads: readonly Thread[];
  /** The seed of the first episodes, if the first reset gives none. */
  #firstSeed: string | undefined = randomUUID();
  #running = false;
  #closed = false;

  /** @internal */
  constructor(task: LoadedTask, share: Share, threads: readonly Thread[]) {
    this.size = share.buffers.actions.length;
    this.players = task.players;
    this.observationNames = task.encoding.observationNames;
    this.actionNames = task.encoding.actionNames;
    this.task = task;
    this.#share = share;
    this.#rows = rowsOf(task, share);
    this.#threads = threads;
  }

  /** Starts an episode in every row. A seed fixes these, and all that follow them. */
  reset(seed?: number | string): Buffers {
    if (seed !== undefined && typeof seed !== 'number' && typeof seed !== 'string') {
      throw new InputError('a seed is a number or a string');
    }
    const command = { type: 'reset', seed: seed === undefined ? this.#firstSeed : String(seed) } as const;
    this.#run(command);
    this.#firstSeed = undefined;
    return this.#share.buffers;
  }

  /** Takes an action in each row. One that the mask does not allow forfeits its episode. */
  step(actions: ArrayLike<number>): Buffers {
    const { buffers } = this.#share;
    if (!this.running) throw new InputError('no episode is under way: call reset()');
    if (actions?.length !== this.size) throw new InputError(`step takes an array of ${this.size} action numbers`);
    for (let row = 0; row < this.size; row++) {
      const action = actions[row];
      if (!Number.isInteger(action) || action < 0 || action >= this.actionNames.length) {
        throw new InputError(`no such action: ${String(action)}. The actions are 0 to ${this.actionNames.length - 1}`);
      }
      buffers.actions[row] = action;
    }
    this.#run({ type: 'step' });
    return buffers;
  }

  /** Ends the threads. They never keep a program from exiting. */
  close(): void {
    this.#closed = true;
    for (const thread of this.#threads) thread.close();
  }

  /** @internal */
  get buffers(): Buffers {
    return this.#share.buffers;
  }

  /** @internal */
  get running(): boolean {
    return this.#running && this.firstEpisode.actor !== NOBODY;
  }

  /** @internal */
  get firstEpisode(): Episode {
    return this.#rows[0].episode;
  }

  /** After an error, some rows have moved and some have not, so only a reset can follow. */
  #run(command: Command): void {
    if (this.#closed) throw new InputError('the environment is closed');
    this.#running = false;
    for (const thread of this.#threads) thread.begin(command);
    let failure: string | undefined;
    try {
      runCommand(this.#rows, command);
    } finally {
      for (const thread of this.#threads) failure = thread.finish() ?? failure;
    }
    if (failure !== undefined) throw new Failure(failure);
    this.#running = true;
  }
}
