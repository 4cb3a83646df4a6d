import { availableParallelism } from 'node:os';
import type { FileHashes } from '../../agents/spec.js';
import type { NumberParameter, Parameters } from '../../engine/parameters.js';
import type { Batch, Job, Played } from '../plan/job.js';

/** Somewhere to play batches: this machine's threads, or other machines' through Redis. */
export interface Executor {
  /** How many threads are there to play now. */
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
