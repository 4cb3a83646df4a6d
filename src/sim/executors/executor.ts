import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import type { FileHashes } from '../../agents/spec.js';
import type { NumberParameter, Parameters } from '../../engine/parameters.js';
import { type Batch, isSlow, type Job, type Played } from '../plan/job.js';

/** Somewhere to play batches: this machine's threads, or other machines' through Redis. */
export interface Executor {
  /** How many threads can play now. */
  readonly workers: number;
  /** How long a batch should take, for the cost of sending it to be small. */
  readonly batchMillis: number;
  /** Starts the threads for jobs with or without users' code, so that they get ready while the first is planned. */
  start?(usersCode: boolean): void;
  /** Plays the batch, or its first games. Once the signal is aborted, the answer is of no interest. */
  play(job: Job, batch: Batch, signal: AbortSignal): Promise<Played>;
  /** Loads a job's one agent in a thread of this machine, where a bad one can do no harm. */
  inspect(job: Job, signal?: AbortSignal): Promise<Inspection>;
  /** Frees a batch that has been used. */
  discard?(played: Played): void;
  /** Where `workers` can change: calls the listener each time that it does, until the signal is aborted. */
  watchWorkers?(listener: () => void, signal: AbortSignal): void;
  close(): Promise<void>;
}

/** What loading an agent shows. */
export interface Inspection {
  readonly parameters: Parameters;
  readonly files: FileHashes;
}

export interface ExecutorOptions {
  /** Threads on this machine. The default is one for each core. */
  readonly workers?: number;
  /** A Redis URL. With one, the games are played by `nimonspoli worker` processes, and not here. */
  readonly redis?: string;
  readonly onWarning?: (text: string) => void;
  /** Hears how many threads there are, as workers on other machines come and go. */
  readonly onWorkers?: (count: number) => void;
}

export const WORKERS: NumberParameter = { default: availableParallelism(), min: 1, max: 256, integer: true };

/** Enough that no worker waits while the oldest batch is awaited, and few enough to bound memory. */
const BATCHES_PER_WORKER = 3;
export const MAX_BATCH = 20_000;
const GROWTH = 4;

/**
 * Plays a job's games from `from` up to `to`, and yields them in schedule order, however the workers share them.
 * Each batch is good until the next is asked for.
 * Leaving the loop cancels what is still out. If the signal is aborted, it throws the signal's reason.
 */
export async function* playBatches(
  executor: Executor,
  job: Job,
  from: number,
  to: number,
  signal?: AbortSignal,
): AsyncGenerator<Played> {
  const done = new AbortController();
  setMaxListeners(0, done.signal);
  const out: { batch: Batch; played: Promise<Played> }[] = [];
  const send = (batch: Batch): (typeof out)[number] => {
    const played = executor.play(job, batch, done.signal);
    played.catch(() => {}); // It is awaited in its turn, or else is no longer wanted.
    return { batch, played };
  };

  let next = from;
  let size = 1;
  const fill = (): void => {
    const workers = Math.max(executor.workers, 1);
    while (next < to && out.length < BATCHES_PER_WORKER * workers) {
      // Batches shrink towards the end, so that the workers finish together.
      const count = toBlockEnd(job, next, Math.min(size, Math.ceil((to - next) / workers)));
      out.push(send({ first: next, count }));
      next += count;
    }
  };
  // A machine that joins gets work at once, however long the oldest batch takes.
  executor.watchWorkers?.(fill, done.signal);

  try {
    while (next < to || out.length > 0) {
      signal?.throwIfAborted();
      fill();
      const { batch } = out[0];
      const played = await unlessAborted(out[0].played, signal);
      if (played.count === batch.count) out.shift();
      else out[0] = send({ first: batch.first + played.count, count: batch.count - played.count });

      const inTime = Math.floor((played.count * executor.batchMillis) / played.millis);
      const wanted = Math.max(Math.min(inTime, GROWTH * size), played.atOnce);
      size = played.faults.some(isSlow) ? 1 : Math.min(wanted, MAX_BATCH);
      yield played;
      executor.discard?.(played);
    }
  } finally {
    done.abort();
  }
}

/** Trims a batch to end with a block, where it reaches that far. */
function toBlockEnd({ seatings }: Job, first: number, count: number): number {
  const past = (first + count) % seatings.length;
  return past < count ? count - past : count;
}

/** `Promise.race` with a long-lived promise would keep every batch in memory. */
export function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  if (signal === undefined) return promise;
  // Every task of every thread may wait on one signal, and Node would warn of a leak from the eleventh.
  setMaxListeners(0, signal);
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort, { once: true });
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
