import { Readable } from 'node:stream';
import { Failure } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { openPool } from '../executors/threads/pool.js';
import { limitsOf, loadingMillis, type Pool, type TaskTable, ThreadDied } from '../executors/threads/tasks.js';
import { hasUsersCode } from '../plan/job.js';
import type { ReplayPlan } from '../play/replay.js';
import type { Run } from '../store/manifest.js';
import type { Replays } from './tasks.js';

/** Enough that no thread waits while the oldest batch is awaited, and few enough to bound memory. */
const BATCHES_PER_THREAD = 2;
/** A batch is sized to have about this many turns, since what it yields is held whole. */
const BATCH_TURNS = 4000;

const DEATHS = {
  timeout: 'stopped answering',
  memory: 'ran out of memory',
  exit: 'ended its thread',
  crash: 'brought Node down',
};

type Output<Tasks extends TaskTable, Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** Threads that play games of one run again, where an agent that hangs, exits or prints can do no harm. */
export class ReplayPool<Tasks extends TaskTable> {
  readonly #source: Omit<Replays, 'games'>;
  readonly #threads: number;
  readonly #pool: Pool<Tasks>;

  constructor({ folder, named }: Run, plan: ReplayPlan, threads: number) {
    this.#source = { folder, named: { game: named?.game }, plan };
    this.#threads = threads;
    this.#pool = openPool('dist/replay-worker.js', { threads, first: 1, isolated: hasUsersCode(plan.job) });
  }

  async run<Name extends keyof Tasks & string>(
    name: Name,
    games: readonly number[],
    options: Omit<Parameters<Tasks[Name]>[0], keyof Replays>,
    signal?: AbortSignal,
  ): Promise<Output<Tasks, Name>> {
    const { job } = this.#source.plan;
    const input = { ...options, ...this.#source, games } as Parameters<Tasks[Name]>[0];
    // Each decision was made in time once, so only a hang should end a replay, and not a slower machine.
    const timed = limitsOf(job, games[0], games[games.length - 1] + 1 - games[0]);
    const limits = timed && { ...timed, decision: loadingMillis(2 * job.timeout) };
    return this.#pool.run(name, input, { limits, signal }).catch((error: unknown) => {
      if (!(error instanceof ThreadDied)) throw error;
      const number = grouped(games[0] + error.place.game + 1);
      throw new Failure(
        `played again in game ${number}, an agent ${DEATHS[error.why]}, which it did not do in the run`,
      );
    });
  }

  /** Runs a task over games of about so many `turns` each, in batches, and yields what came of each in order. */
  async *inBatches<Name extends keyof Tasks & string>(
    name: Name,
    games: Iterable<number>,
    turns: number,
    options: Omit<Parameters<Tasks[Name]>[0], keyof Replays>,
    signal?: AbortSignal,
  ): AsyncGenerator<Output<Tasks, Name>> {
    const concurrency = BATCHES_PER_THREAD * this.#threads;
    const batches = Readable.from(batchesOf(games, Math.ceil(BATCH_TURNS / Math.max(1, turns))));
    yield* batches.map((batch: number[]) => this.run(name, batch, options, signal), { concurrency });
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

/** The first are small, so that a few slow games are shared among the threads too. */
function* batchesOf(games: Iterable<number>, most: number): Generator<number[]> {
  let batch: number[] = [];
  let size = 1;
  for (const game of games) {
    if (batch.push(game) < size) continue;
    yield batch;
    batch = [];
    size = Math.min(size + 1, most);
  }
  if (batch.length > 0) yield batch;
}
