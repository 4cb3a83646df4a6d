import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { hostname } from 'node:os';
import { type Job as QueuedJob, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { LoadKit } from '../../../agents/kit.js';
import { InputError, messageOf } from '../../../support/errors.js';
import { VERSION } from '../../../support/package.js';
import { plural } from '../../../support/text.js';
import type { Job } from '../../plan/job.js';
import { type Executor, unlessAborted, WORKERS } from '../executor.js';
import { LocalExecutor } from '../threads/local.js';
import { AllowedCode, admit, checkRequest } from './admission.js';
import { cannotUse, causeOf, connect, duplicate, isLasting, parseAddress, within } from './connection.js';
import { type BatchRequest, frame, type Message, pack } from './messages.js';
import { BEAT_MS, liveRuns, PREFIX, RUNS_CHANNEL, RunStore } from './store.js';

export interface ServiceOptions {
  readonly redis: string;
  /** Threads. The default is one for each core. */
  readonly workers?: number;
  /** The folder of users' agents and games that may be run. */
  readonly agentsDir?: string;
  /** The `exec:` agents that may be run. */
  readonly programs: readonly string[];
  readonly signal: AbortSignal;
  log(text: string): void;
}

/** Plays for every run in a Redis, now and to come, until the signal is aborted or Redis refuses it for good. */
export async function serveRuns(
  loadKit: LoadKit,
  { redis: url, workers = WORKERS.default, agentsDir, programs, signal, log }: ServiceOptions,
): Promise<void> {
  const address = parseAddress(url);
  const allowed = new AllowedCode(agentsDir, programs);
  const redis = await connect(address);
  await liveRuns(redis).catch((error: unknown) => {
    redis.disconnect();
    throw cannotUse(address, messageOf(error));
  });
  const lost = (): void => log(`Lost ${address.shown}. Trying again until it is back.`);
  redis.once('reconnecting', lost).on('ready', () => {
    log(`${address.shown} is back.`);
    redis.once('reconnecting', lost);
  });

  // A lost connection mends itself, and the coordinator sees to a lost job.
  const refused = new AbortController();
  const onError = (error: unknown): void => {
    if (isLasting(error)) refused.abort(cannotUse(address, messageOf(error)));
  };
  redis.on('error', (error) => isLasting(error) && refused.abort(cannotUse(address, causeOf(error, address))));

  log(`Ready: ${plural(workers, 'thread')} for runs through ${address.shown}.`);
  const service = new Service({ redis, pool: new LocalExecutor(workers), allowed, loadKit, log, onError });
  await service.follow(AbortSignal.any([signal, refused.signal]));
  redis.disconnect();
  refused.signal.throwIfAborted();
}

/** Keeps a consumer for each live run. */
class Service {
  #context: WorkerContext;
  readonly #consumers = new Map<string, Consumer>();

  constructor(context: WorkerContext) {
    this.#context = context;
  }

  async follow(signal: AbortSignal): Promise<void> {
    let wake = (): void => {};
    const subscriber = duplicate(this.#context.redis).on('message', () => wake());
    // A user that may not subscribe only hears of runs a little later.
    subscriber.subscribe(RUNS_CHANNEL).catch(() => {});
    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const looked = liveRuns(this.#context.redis).then(
        (runs) => signal.aborted || this.#updateConsumers(runs),
        this.#context.onError,
      );
      const rested = looked.then(() => within(BEAT_MS, woken));
      await unlessAborted(rested, signal).catch(() => {});
    }
    subscriber.disconnect();
    await Promise.all([...this.#consumers.values()].map((consumer) => consumer.leave()));
    await this.#context.pool.close();
  }

  #updateConsumers(runs: ReadonlyMap<string, string>): void {
    for (const [run, consumer] of this.#consumers) {
      if (runs.has(run)) continue;
      consumer.end();
      this.#consumers.delete(run);
      if (this.#consumers.size === 0) this.#renewPool();
    }
    for (const [run, version] of runs) {
      const consumer = this.#consumers.get(run) ?? new Consumer(this.#context, run, version);
      this.#consumers.set(run, consumer);
      void consumer.report();
    }
  }

  /** New threads hold no program, unfinished game or loaded module of the last run. */
  #renewPool(): void {
    const { pool } = this.#context;
    void pool.close();
    this.#context = { ...this.#context, pool: new LocalExecutor(pool.workers) };
  }
}

/** A batch whose lock has lapsed is sent again, so this sets how long a dead worker holds a run up. */
const LOCK_MS = 5000;
/** How long a worker that is leaving goes on with what it holds, and then tries to hand it back. */
const FINISH_MS = 3000;
const RETURN_MS = 1000;

const WORKER = { worker: randomUUID(), name: `${hostname()} (process ${process.pid})` };

/** What all of a worker's consumers share. */
interface WorkerContext {
  readonly redis: Redis;
  readonly pool: Executor;
  readonly allowed: AllowedCode;
  readonly loadKit: LoadKit;
  log(text: string): void;
  /** Hears each error of Redis's, and ends the worker if it will not pass. */
  onError(error: unknown): void;
}

/** A worker's part in one run. */
export class Consumer {
  readonly #context: WorkerContext;
  readonly #store: RunStore;
  readonly #worker: Worker<unknown> | undefined;
  readonly #dropped = new AbortController();
  #admitted: { text: string; job: Promise<Job> } | undefined;
  #refusal: string | undefined;
  #leaving = false;
  #games = 0;

  constructor(context: WorkerContext, run: string, version: string) {
    this.#context = context;
    this.#store = new RunStore(context.redis, run);
    setMaxListeners(0, this.#dropped.signal);
    if (version !== VERSION) {
      this.#refuse(`it is version ${VERSION}, and the run is version ${version}`);
      return;
    }
    context.log(`Joined run ${run}.`);
    this.#worker = new Worker(run, (queued, token) => this.#take(queued, token), {
      connection: context.redis,
      prefix: PREFIX,
      concurrency: context.pool.workers,
      lockDuration: LOCK_MS,
      lockRenewTime: BEAT_MS,
      drainDelay: BEAT_MS / 1000,
      runRetryDelay: BEAT_MS,
      // The coordinator finds a dead worker's batches as it does any other lost ones. BullMQ's own check would
      // also write to the queue of a run that has ended.
      skipStalledCheck: true,
      // The check is an INFO command, which a careful server allows to few users.
      skipVersionCheck: true,
    }).on('error', context.onError);
  }

  /** Tells the coordinator that this worker is there, and what it offers. */
  report(): Promise<void> {
    const threads = this.#leaving || this.#refusal !== undefined ? 0 : this.#context.pool.workers;
    return this.#tell({ type: 'presence', ...WORKER, threads, refusal: this.#refusal });
  }

  /** The run has ended, so what is still being played is of no use. */
  end(): void {
    void this.#worker?.close(true);
    this.#dropped.abort();
    if (this.#refusal === undefined)
      this.#context.log(`Left run ${this.#store.id} after ${plural(this.#games, 'game')}.`);
  }

  /** Takes no more batches. It finishes those that it holds or, if they take too long, hands them back. */
  async leave(): Promise<void> {
    this.#leaving = true;
    const closed = Promise.all([this.#worker?.close(), this.report()]);
    await within(FINISH_MS, closed);
    this.end();
    await within(RETURN_MS, closed);
  }

  async #take(queued: QueuedJob<unknown>, token: string | undefined): Promise<void> {
    try {
      await this.#play(checkRequest(queued.data));
    } catch (error) {
      if (!this.#dropped.signal.aborted) this.#refuse(messageOf(error));
      await queued.moveToWait(token);
      throw new WaitingError();
    }
  }

  /** It throws if the batch is for another worker to play. */
  async #play(request: BatchRequest): Promise<void> {
    const { pool, allowed } = this.#context;
    const { signal } = this.#dropped;
    const { id, first, count } = request;
    if (this.#admitted?.text !== request.job)
      this.#admitted = { text: request.job, job: admit(request, allowed, this.#context.loadKit) };
    const job = await this.#admitted.job;
    // A message is not waited for: it goes ahead of BullMQ's word that the job is done, on the same connection.
    try {
      signal.throwIfAborted();
      const played = await unlessAborted(pool.play(job, { first, count }, signal), signal);
      void this.#tell({ type: 'played', worker: WORKER.worker, id }, await pack(played));
      this.#games += played.count;
    } catch (error) {
      // An agent that cannot be loaded here may lack only what another machine has.
      if (signal.aborted || error instanceof InputError) throw error;
      void this.#tell({ type: 'failed', id, error: messageOf(error) });
    }
  }

  #refuse(reason: string): void {
    if (this.#refusal !== undefined) return;
    this.#refusal = reason;
    this.#context.log(`Refused run ${this.#store.id}: ${reason}`);
    void this.#worker?.close();
    void this.report();
  }

  /** A message that is lost is made good: a batch is sent again, and presence is told again. */
  #tell(message: Message, ...body: Buffer[]): Promise<void> {
    return this.#store.tell(frame(message, ...body)).catch(this.#context.onError);
  }
}
