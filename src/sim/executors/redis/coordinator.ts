import { randomBytes } from 'node:crypto';
import type { Redis } from 'ioredis';
import { hashOf, readSource } from '../../../agents/external/locate.js';
import { looksLikeFile } from '../../../agents/spec.js';
import { Failure, messageOf } from '../../../support/errors.js';
import { VERSION } from '../../../support/package.js';
import { type Batch, type Job, type Played, textOf } from '../../plan/job.js';
import type { Executor, ExecutorOptions } from '../executor.js';
import { type Address, parseAddress } from './address.js';
import { connect, duplicate, within } from './connection.js';
import { Crew } from './crew.js';
import { Dispatch, type Ticket } from './dispatch.js';
import { type Note, unframe, unpack } from './messages.js';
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
  readonly #dispatch: Dispatch;
  readonly #crew: Crew;
  readonly #changes = new EventTarget();
  readonly #warn: (text: string) => void;
  readonly #timer: NodeJS.Timeout;
  #gameHash: string | undefined;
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
    this.#dispatch = new Dispatch(redis, this.#store, (error) => this.#stop(error));
    this.#crew = new Crew(() => {
      onWorkers?.(this.workers);
      this.#changes.dispatchEvent(new Event('workers'));
    }, this.#warn);
    this.#timer = setInterval(() => this.#beat().catch((error) => this.#stop(error)), BEAT_MS);
    this.#listen().catch((error) => this.#stop(error));
  }

  get workers(): number {
    return this.#crew.threads;
  }

  watchWorkers(listener: () => void, signal: AbortSignal): void {
    this.#changes.addEventListener('workers', listener, { signal });
  }

  async play(job: Job, { first, count }: Batch, signal: AbortSignal): Promise<Played> {
    signal.throwIfAborted();
    if (this.#ended !== undefined) throw this.#ended;
    if (looksLikeFile(job.game)) this.#gameHash ??= hashOf(readSource(job.game, job.game));
    return this.#dispatch.send({ first, count, job: textOf(job), gameHash: this.#gameHash }, signal);
  }

  /** If Redis cannot be reached, the run's keys are left to expire. */
  async close(): Promise<void> {
    this.#stop(new Failure('the run has ended'));
    const removed = this.#dispatch.close().then(() => this.#store.end());
    await within(CLOSE_MS, removed).catch(() => {});
    this.#redis.disconnect();
  }

  async #beat(): Promise<void> {
    const { shown } = this.#address;
    const waited = this.#silentBeats++;
    if (waited === SILENT_BEATS.stop) throw new Failure(`${shown} has not answered for ${waited} seconds`);
    if (waited === SILENT_BEATS.warn) this.#warn(`${shown} does not answer: waiting for it`);
    if (waited > 0) return;

    const { queued, behind } = await this.#store.renew(VERSION);
    this.#silentBeats = 0;
    // With many notes still to read, no batch can be called lost, and no worker silent.
    if (behind || this.#ended !== undefined) return;
    this.#dispatch.audit(queued);
    this.#crew.beat();
  }

  async #listen(): Promise<void> {
    while (this.#ended === undefined) {
      for (const bytes of await this.#store.takeNotes(this.#listener)) this.#read(bytes);
    }
  }

  #read(bytes: Buffer): void {
    const { head: note, body } = unframe<Note>(bytes);
    if (note.type === 'presence') {
      this.#crew.hear(note);
    } else if (note.type === 'failed') {
      this.#dispatch.claim(note.ticket)?.reject(new Failure(note.error));
    } else {
      this.#crew.credit(note.worker);
      const ticket = this.#dispatch.claim(note.ticket);
      if (ticket !== undefined) answerTo(ticket, body).then(ticket.resolve, ticket.reject);
    }
  }

  #stop(error: unknown): void {
    // A second `disconnect` would hold the process for ioredis's whole `disconnectTimeout`.
    if (this.#ended !== undefined) return;
    this.#ended = this.#failure(error);
    clearInterval(this.#timer);
    this.#listener.disconnect();
    this.#dispatch.rejectAll(this.#ended);
  }

  #failure(error: unknown): Failure {
    return error instanceof Failure ? error : new Failure(`cannot use ${this.#address.shown}: ${messageOf(error)}`);
  }
}

async function answerTo({ order }: Ticket, packed: Buffer): Promise<Played> {
  const played = await unpack(packed).catch(() => undefined);
  if (played?.first === order.first && played.count >= 1 && played.count <= order.count) return played;
  throw new Failure(`a worker's answer for the batch from game ${order.first + 1} is damaged`);
}
