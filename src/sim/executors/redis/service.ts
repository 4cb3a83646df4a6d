import type { LoadKit } from '../../../agents/kit.js';
import { Failure, messageOf } from '../../../support/errors.js';
import { plural } from '../../../support/text.js';
import { unlessAborted } from '../batches.js';
import { WORKERS } from '../executor.js';
import { LocalExecutor } from '../threads/local.js';
import { parseAddress } from './address.js';
import { connect, duplicate, within } from './connection.js';
import { Shelf } from './shelf.js';
import { Shift, type Workshop } from './shift.js';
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

/** Plays for every run in a Redis, now and to come, until the signal is aborted. */
export async function serveRuns(
  loadKit: LoadKit,
  { redis: url, workers = WORKERS.default, agentsDir, programs, signal, log }: ServiceOptions,
): Promise<void> {
  const address = parseAddress(url);
  const shelf = new Shelf(agentsDir, programs);
  const redis = await connect(address);
  await liveRuns(redis).catch((error: unknown) => {
    redis.disconnect();
    throw new Failure(`cannot use ${address.shown}: ${messageOf(error)}`);
  });
  const lost = (): void => log(`Lost ${address.shown}. Trying again until it is back.`);
  redis.once('reconnecting', lost).on('ready', () => {
    log(`${address.shown} is back.`);
    redis.once('reconnecting', lost);
  });

  log(`Ready: ${plural(workers, 'thread')} for runs through ${address.shown}.`);
  await new Rota({ redis, pool: new LocalExecutor(workers), shelf, loadKit, log }).follow(signal);
  redis.disconnect();
}

/** Keeps a shift for each live run. */
class Rota {
  #shop: Workshop;
  readonly #shifts = new Map<string, Shift>();
  #trouble: string | undefined;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  async follow(signal: AbortSignal): Promise<void> {
    let wake = (): void => {};
    const news = duplicate(this.#shop.redis).on('message', () => wake());
    // A user that may not subscribe only hears of runs a little later.
    news.subscribe(NEWS).catch(() => {});
    while (!signal.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const looked = liveRuns(this.#shop.redis).then(
        (runs) => signal.aborted || this.#match(runs),
        (error: unknown) => this.#complain(messageOf(error)),
      );
      const rested = looked.then(() => within(BEAT_MS, woken));
      await unlessAborted(rested, signal).catch(() => {});
    }
    news.disconnect();
    await Promise.all([...this.#shifts.values()].map((shift) => shift.leave()));
    await this.#shop.pool.close();
  }

  #match(runs: ReadonlyMap<string, string>): void {
    this.#trouble = undefined;
    for (const [run, shift] of this.#shifts) {
      if (runs.has(run)) continue;
      shift.end();
      this.#shifts.delete(run);
      if (this.#shifts.size === 0) this.#renewPool();
    }
    for (const [run, version] of runs) {
      const shift = this.#shifts.get(run) ?? new Shift(this.#shop, run, version);
      this.#shifts.set(run, shift);
      void shift.report();
    }
  }

  /** So that no program, unfinished game or loaded module of the last run is there in the next. */
  #renewPool(): void {
    const { pool } = this.#shop;
    void pool.close();
    this.#shop = { ...this.#shop, pool: new LocalExecutor(pool.workers) };
  }

  #complain(trouble: string): void {
    if (trouble !== this.#trouble) this.#shop.log(`Cannot look for runs: ${trouble}`);
    this.#trouble = trouble;
  }
}
