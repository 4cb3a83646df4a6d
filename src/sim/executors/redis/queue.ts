import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { Failure } from '../../../support/errors.js';
import type { Played } from '../../plan/job.js';
import type { BatchRequest } from './messages.js';
import { PREFIX } from './store.js';

/** A batch that has been sent and not yet answered. */
export interface PendingBatch {
  readonly request: BatchRequest;
  resolve(played: Played): void;
  reject(error: unknown): void;
}

interface Sent extends PendingBatch {
  sendings: number;
  /** Audits in a row that have not found it. */
  missed: number;
}

/** A batch that one audit misses may only be on its way to Redis, or its answer on the way here. */
const MISSES_TO_LOSE = 2;
/** A batch that kills each worker that takes it must not go on to kill them all. */
const MAX_SENDINGS = 8;

/** Keeps each batch in the run's queue until it is answered, and lets only its first answer count. */
export class BatchQueue {
  readonly #queue: Queue<BatchRequest>;
  readonly #onError: (error: unknown) => void;
  readonly #out = new Map<number, Sent>();
  readonly #writes = new Set<Promise<unknown>>();
  #lastId = 0;

  constructor(redis: Redis, run: string, onError: (error: unknown) => void) {
    this.#onError = onError;
    this.#queue = new Queue<BatchRequest>(run, {
      connection: redis,
      prefix: PREFIX,
      skipMetasUpdate: true,
      skipVersionCheck: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
    }).on('error', () => {});
  }

  send(batch: Omit<BatchRequest, 'id'>, signal: AbortSignal): Promise<Played> {
    const id = ++this.#lastId;
    const withdraw = (): void => this.#withdraw(id, signal.reason);
    signal.addEventListener('abort', withdraw);
    return new Promise<Played>((resolve, reject) => {
      const sent = { request: { ...batch, id }, resolve, reject, sendings: 0, missed: 0 };
      this.#out.set(id, sent);
      this.#enqueue(sent);
    }).finally(() => signal.removeEventListener('abort', withdraw));
  }

  /** The batch that an answer is for, unless it has had one, or is no longer wanted. */
  claim(id: number): PendingBatch | undefined {
    const sent = this.#out.get(id);
    this.#out.delete(id);
    return sent;
  }

  /** Sends again whatever is neither queued nor answered: its worker has died, or Redis has lost it. */
  audit(queued: ReadonlySet<string>): void {
    // Each goes to the front of the queue, so the oldest goes last.
    for (const sent of [...this.#out.values()].reverse()) {
      sent.missed = queued.has(jobIdOf(sent)) ? 0 : sent.missed + 1;
      if (sent.missed < MISSES_TO_LOSE) continue;
      if (sent.sendings < MAX_SENDINGS) this.#enqueue(sent);
      else sent.reject(new Failure(`the batch from game ${sent.request.first + 1} was lost ${MAX_SENDINGS} times`));
    }
  }

  rejectAll(error: unknown): void {
    for (const sent of this.#out.values()) sent.reject(error);
    this.#out.clear();
  }

  /** Once this is done, nothing more is written. */
  async close(): Promise<void> {
    await Promise.all(this.#writes);
    await this.#queue.close();
  }

  #enqueue(sent: Sent): void {
    sent.sendings++;
    sent.missed = 0;
    this.#track(this.#queue.add('batch', sent.request, { jobId: jobIdOf(sent), lifo: sent.sendings > 1 }));
  }

  /** A job that a worker has begun cannot be removed. Its answer will be ignored. */
  #withdraw(id: number, reason: unknown): void {
    const sent = this.#out.get(id);
    if (sent === undefined) return;
    this.#out.delete(id);
    sent.reject(reason);
    this.#track(this.#queue.remove(jobIdOf(sent)));
  }

  #track(write: Promise<unknown>): void {
    const tracked: Promise<unknown> = write.catch(this.#onError).finally(() => this.#writes.delete(tracked));
    this.#writes.add(tracked);
  }
}

/** New for each sending, or BullMQ would take it for the job that it once had. */
function jobIdOf({ request, sendings }: Sent): string {
  return `batch-${request.id}-${sendings}`;
}
