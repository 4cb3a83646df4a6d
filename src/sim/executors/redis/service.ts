import type { LoadKit } from '../../../agents/kit.js';
import { messageOf } from '../../../support/errors.js';
import { plural } from '../../../support/text.js';
import { unlessAborted } from '../batches.js';
import { WORKERS } from '../executor.js';
import { LocalExecutor } from '../threads/local.js';
import { AllowedCode } from './admission.js';
import { cannotUse, causeOf, connect, duplicate, isLasting, parseAddress, within } from './connection.js';
import { Consumer, type WorkerContext } from './consumer.js';
import { BEAT_MS, liveRuns, NEWS } from './store.js';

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
    const news = duplicate(this.#context.redis).on('message', () => wake());
    // A user that may not subscribe only hears of runs a little later.
    news.subscribe(NEWS).catch(() => {});
    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const looked = liveRuns(this.#context.redis).then(
        (runs) => signal.aborted || this.#match(runs),
        this.#context.onError,
      );
      const rested = looked.then(() => within(BEAT_MS, woken));
      await unlessAborted(rested, signal).catch(() => {});
    }
    news.disconnect();
    await Promise.all([...this.#consumers.values()].map((consumer) => consumer.leave()));
    await this.#context.pool.close();
  }

  #match(runs: ReadonlyMap<string, string>): void {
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

  /** So that no program, unfinished game or loaded module of the last run is there in the next. */
  #renewPool(): void {
    const { pool } = this.#context;
    void pool.close();
    this.#context = { ...this.#context, pool: new LocalExecutor(pool.workers) };
  }
}
