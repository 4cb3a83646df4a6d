import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';
import { Failure, messageOf } from '../../../support/errors.js';
import { VERSION } from '../../../support/package.js';
import { type Batch, type Job, type Played, textOf } from '../../plan/job.js';
import type { Executor, ExecutorOptions, Inspection } from '../executor.js';
import { LocalExecutor } from '../threads/local.js';
import { type Address, cannotUse, connect, duplicate, parseAddress, within } from './connection.js';
import { type Message, type Presence, unframe, unpack } from './messages.js';
import { BatchQueue, type PendingBatch } from './queue.js';
import { BEAT_MS, liveRuns, RunStore } from './store.js';

/** Beats for which Redis may be silent before the user is told, and before the run stops. */
const SILENT_BEATS = { warn: 3, stop: 20 };
const CLOSE_MS = 2000;

/** Has batches played by `nimonspoli worker` processes, through a queue of its own in Redis. */
export class RedisExecutor implements Executor {
  readonly batchMillis = 250;
  readonly #address: Address;
  readonly #redis: Redis;
  readonly #listener: Redis;
  readonly #store: RunStore;
  readonly #queue: BatchQueue;
  readonly #registry: WorkerRegistry;
  /** It starts a thread only if a user's agent must be inspected. */
  readonly #local = new LocalExecutor(1);
  readonly #changes = new EventTarget();
  readonly #warn: (text: string) => void;
  readonly #timer: NodeJS.Timeout;
  /** How many beats the renewal that is under way has waited. */
  #silentBeats = 0;
  /** Why nothing more can be played. */
  #ended: Failure | undefined;

  static async open(url: string, options: ExecutorOptions): Promise<RedisExecutor> {
    const address = parseAddress(url);
    const executor = new RedisExecutor(address, await connect(address), options);
    try {
      await within(CLOSE_MS, Promise.all([liveRuns(executor.#redis), executor.#store.renew(VERSION)]));
    } catch (error) {
      await executor.close();
      throw executor.#failure(error);
    }
    return executor;
  }

  private constructor(address: Address, redis: Redis, { onWarning, onWorkers }: ExecutorOptions) {
    this.#address = address;
    this.#redis = redis;
    this.#listener = duplicate(redis);
    this.#warn = (text) => onWarning?.(text);
    this.#store = new RunStore(redis, randomBytes(8).toString('hex'));
    this.#queue = new BatchQueue(redis, this.#store.id, (error) => this.#stop(error));
    this.#registry = new WorkerRegistry(() => {
      onWorkers?.(this.workers);
      this.#changes.dispatchEvent(new Event('workers'));
    }, this.#warn);
    this.#timer = setInterval(() => this.#beat().catch((error) => this.#stop(error)), BEAT_MS);
    this.#listen().catch((error) => this.#stop(error));
  }

  get workers(): number {
    return this.#registry.threads;
  }

  watchWorkers(listener: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener('workers', listener, { signal });
  }

  async play(job: Job, { first, count }: Batch, signal: AbortSignal): Promise<Played> {
    signal.throwIfAborted();
    if (this.#ended !== undefined) throw this.#ended;
    return this.#queue.send({ first, count, job: textOf(job) }, signal);
  }

  inspect(job: Job, signal?: AbortSignal): Promise<Inspection> {
    return this.#local.inspect(job, signal);
  }

  /** If Redis cannot be reached, the run's keys are left to expire. */
  async close(): Promise<void> {
    this.#stop(new Failure('the run has ended'));
    const removed = this.#queue.close().then(() => this.#store.end());
    await within(CLOSE_MS, removed).catch(() => {});
    this.#redis.disconnect();
    await this.#local.close();
  }

  async #beat(): Promise<void> {
    const { shown } = this.#address;
    const waited = this.#silentBeats++;
    if (waited === SILENT_BEATS.stop) throw new Failure(`${shown} has not answered for ${waited} seconds`);
    if (waited === SILENT_BEATS.warn) this.#warn(`${shown} does not answer: waiting for it`);
    if (waited > 0) return;

    const { queued, behind } = await this.#store.renew(VERSION);
    this.#silentBeats = 0;
    // With many messages still to read, no batch can be called lost, and no worker silent.
    if (behind || this.#ended !== undefined) return;
    this.#queue.audit(queued);
    this.#registry.beat();
  }

  async #listen(): Promise<void> {
    while (this.#ended === undefined) {
      for (const bytes of await this.#store.takeMessages(this.#listener)) this.#read(bytes);
    }
  }

  #read(bytes: Buffer): void {
    const { head: message, body } = unframe<Message>(bytes);
    if (message.type === 'presence') {
      this.#registry.hear(message);
    } else if (message.type === 'failed') {
      this.#queue.claim(message.id)?.reject(new Failure(message.error));
    } else {
      this.#registry.credit(message.worker);
      const pending = this.#queue.claim(message.id);
      if (pending !== undefined) answerTo(pending, body).then(pending.resolve, pending.reject);
    }
  }

  #stop(error: unknown): void {
    // A second `disconnect` would hold the process for ioredis's whole `disconnectTimeout`.
    if (this.#ended !== undefined) return;
    this.#ended = this.#failure(error);
    clearInterval(this.#timer);
    this.#listener.disconnect();
    this.#queue.rejectAll(this.#ended);
  }

  #failure(error: unknown): Failure {
    return error instanceof Failure ? error : cannotUse(this.#address, messageOf(error));
  }
}

async function answerTo({ request }: PendingBatch, packed: Buffer): Promise<Played> {
  const played = await unpack(packed).catch(() => undefined);
  if (played?.first === request.first && played.count >= 1 && played.count <= request.count) return played;
  throw new Failure(`a worker's answer for the batch from game ${request.first + 1} is damaged`);
}

/** Silence is counted in beats, not by the clock, so that a coordinator that was itself held up drops no worker. */
const ABSENT_BEATS = 5;
/** Long enough for every worker that is running to have spoken. */
const STARTUP_BEATS = 3;

/** The workers of one run, as its coordinator hears of them. */
export class WorkerRegistry {
  /** How many threads can play now. */
  threads = 0;
  readonly #workers = new Map<string, Presence & { heard: number }>();
  /** Those that have played for the run, and not refused it since. One of them may be back. */
  readonly #havePlayed = new Set<string>();
  readonly #refusals = new Set<string>();
  readonly #onChange: () => void;
  readonly #warn: (text: string) => void;
  #beats = 0;
  #emptyBeats = 0;

  constructor(onChange: () => void, warn: (text: string) => void) {
    this.#onChange = onChange;
    this.#warn = warn;
  }

  hear(presence: Presence): void {
    const { worker, name, refusal } = presence;
    const before = this.#workers.get(worker)?.threads ?? 0;
    this.#workers.set(worker, { ...presence, heard: this.#beats });
    if (refusal !== undefined) {
      this.#havePlayed.delete(worker);
      // Once for each reason, though a hundred machines may give it.
      if (!this.#refusals.has(refusal)) this.#warn(`the worker ${name} refuses this run: ${refusal}`);
      this.#refusals.add(refusal);
    }
    this.#add(presence.threads - before);
  }

  credit(worker: string): void {
    this.#havePlayed.add(worker);
  }

  /** Forgets silent workers, and says so if none is left. It throws if every worker that has come has refused. */
  beat(): void {
    this.#beats++;
    for (const [worker, { heard, threads }] of this.#workers) {
      if (this.#beats - heard <= ABSENT_BEATS) continue;
      this.#workers.delete(worker);
      this.#add(-threads);
    }
    this.#emptyBeats = this.threads === 0 ? this.#emptyBeats + 1 : 0;
    if (this.#emptyBeats < STARTUP_BEATS) return;
    const refusal = [...this.#workers.values()].find((worker) => worker.refusal !== undefined)?.refusal;
    if (refusal !== undefined && this.#havePlayed.size === 0)
      throw new Failure(`no worker will play this run: ${refusal}`);
    if (this.#emptyBeats === STARTUP_BEATS) {
      this.#warn('no workers: waiting for one. To start one: nimonspoli worker --redis URL');
    }
  }

  #add(threads: number): void {
    if (threads === 0) return;
    this.threads += threads;
    this.#onChange();
  }
}
