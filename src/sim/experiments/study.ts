import type { Game } from '../../engine/game.js';
import { playBatches } from '../executors/batches.js';
import { type Executor, type ExecutorOptions, openExecutor } from '../executors/executor.js';
import { type Job, shapeOf } from '../plan/job.js';
import type { RunOptions } from '../plan/plan.js';
import { FaultBook, type FaultSummary } from '../play/faults.js';
import { BlockJoiner, Results } from '../play/results.js';
import type { Progress } from './runner.js';
import { INTERRUPTED } from './runner.js';

export interface StudyOptions extends RunOptions, ExecutorOptions {
  readonly onProgress?: (progress: Progress) => void;
}

/** Takes the block that begins at game `first` of the results. It returns `true` if it wants no more. */
type BlockTaker = (results: Results, first: number) => unknown;

/** Jobs that are played one after another by the same workers, with one count of games and of faults. */
export class Study {
  /** In the blocks that have been taken. Games that workers played beyond a stop count for nothing. */
  games = 0;
  /** Why no more can be played: an interruption, or an agent that keeps timing out. */
  stopped: string | undefined;
  readonly #game: Game;
  readonly #total: number;
  readonly #options: StudyOptions;
  readonly #executor: Executor;
  readonly #faults = new FaultBook();

  private constructor(game: Game, total: number, options: StudyOptions, executor: Executor) {
    this.#game = game;
    this.#total = total;
    this.#options = options;
    this.#executor = executor;
  }

  /** Starts the workers, and stops them however the work ends. */
  static async run<Result>(
    game: Game,
    total: number,
    options: StudyOptions,
    work: (study: Study) => Promise<Result>,
  ): Promise<Result> {
    options.signal?.throwIfAborted();
    const executor = await openExecutor(options);
    try {
      return await work(new Study(game, total, options, executor));
    } finally {
      await executor.close();
    }
  }

  get faults(): FaultSummary[] {
    return this.#faults.summaries;
  }

  /** Plays the job's first blocks, and hands each to `take` in schedule order. It may end early, with `stopped` set. */
  async play(job: Job, blocks: number, take: BlockTaker): Promise<void> {
    try {
      this.stopped = await this.#play(job, blocks, take);
    } catch (error) {
      if (!this.#options.signal?.aborted) throw error;
      this.stopped = INTERRUPTED;
    }
  }

  async #play(job: Job, blocks: number, take: BlockTaker): Promise<string | undefined> {
    const size = job.seatings.length;
    const shape = shapeOf(job, this.#game);
    const joiner = new BlockJoiner(shape, size);
    const before = this.games;
    this.#report(before);
    for await (const played of playBatches(this.#executor, job, 0, blocks * size, this.#options.signal)) {
      const enough = this.#handOver(joiner.add(new Results(shape, played.numbers)), size, take);
      const used = enough ? this.games - before : played.first + played.count;
      const faults = played.faults.filter(({ game }) => game < used);
      this.#faults.add(job, faults);
      this.#report(before + used);
      if (enough || used === blocks * size) break;
      const reason = this.#faults.reasonToStop(before + used);
      if (reason !== undefined) return reason;
    }
    return undefined;
  }

  #report(done: number): void {
    this.#options.onProgress?.({ done, total: this.#total, workers: this.#executor.workers });
  }

  #handOver(runs: Iterable<Results>, size: number, take: BlockTaker): boolean {
    for (const results of runs) {
      for (let first = 0; first < results.count; first += size) {
        this.games += size;
        if (take(results, first) === true) return true;
      }
    }
    return false;
  }
}
