import type { LoadKit } from '../../../agents/kit.js';
import { Failure, InputError } from '../../../support/errors.js';
import { grouped, printable, shellWord } from '../../../support/text.js';
import { playBatches } from '../../executors/batches.js';
import { type Executor, openExecutor } from '../../executors/executor.js';
import { agentAt, scheduleOf, shapeOf } from '../../plan/job.js';
import { FaultBook } from '../../play/faults.js';
import { Results } from '../../play/results.js';
import { Tally } from '../../stats/tally.js';
import { cellsOf } from '../../store/csv.js';
import { holding, holdingUnused } from '../../store/lock.js';
import { openRun, type Run } from '../../store/manifest.js';
import { RunWriter } from '../../store/writer.js';
import { INTERRUPTED } from '../stopping.js';
import { planRun } from './fresh.js';
import type { TournamentOptions, TournamentResult } from './options.js';

/**
 * Plays a tournament. If it is interrupted, or an agent keeps timing out, it returns what it has, with `stopped` set.
 * `newFolder` makes a run folder where the options name none.
 */
export async function runTournament(
  loadKit: LoadKit,
  options: TournamentOptions,
  newFolder?: () => string,
): Promise<TournamentResult> {
  options.signal?.throwIfAborted();
  // First, so that its threads start up while the plan is made.
  const executor = await openExecutor(options);
  try {
    return await (options.resume ? resume(loadKit, executor, options) : begin(loadKit, executor, options, newFolder));
  } finally {
    await executor.close();
  }
}

async function begin(
  loadKit: LoadKit,
  executor: Executor,
  options: TournamentOptions,
  newFolder?: () => string,
): Promise<TournamentResult> {
  const plan = await planRun(loadKit, options);
  options.signal?.throwIfAborted();
  const folder = options.out ?? newFolder?.();
  if (folder === undefined) return new Tournament(plan, options).play(executor);
  return holdingUnused(folder, () => new Tournament(plan, options).play(executor, new RunWriter({ ...plan, folder })));
}

async function resume(loadKit: LoadKit, executor: Executor, options: TournamentOptions): Promise<TournamentResult> {
  const { out: folder, signal } = options;
  if (folder === undefined) throw new InputError('--resume needs --out, the folder of the run to go on with');
  const { planResumed } = await import('./resumed.js');
  const { takeUp } = await import('../../store/resume.js');
  // Once to know that it is a run before leaving a lock in it, and again when nobody else can be writing it.
  await openRun(loadKit, folder);
  return holding(folder, async () => {
    const run = await planResumed(await openRun(loadKit, folder), options);
    const tournament = new Tournament(run, options);
    const kept = await takeUp(run, tournament.tally, tournament.faults, signal);
    if (kept !== undefined && kept.games > run.manifest.games) {
      throw new InputError(
        `${printable(folder)} holds ${grouped(kept.games)} games already, which is more than --games`,
      );
    }
    return tournament.play(executor, new RunWriter(run, kept), kept?.games);
  });
}

class Tournament {
  readonly tally: Tally;
  readonly faults = new FaultBook();
  readonly #plan: Omit<Run, 'folder'>;
  readonly #options: TournamentOptions;

  constructor(plan: Omit<Run, 'folder'>, options: TournamentOptions) {
    this.tally = new Tally(scheduleOf(plan.job), plan.kit.game);
    this.#plan = plan;
    this.#options = options;
  }

  async play(executor: Executor, writer?: RunWriter, from = 0): Promise<TournamentResult> {
    const { manifest, job } = this.#plan;
    let stopped: string | undefined;
    try {
      stopped = await this.#playFrom(from, executor, writer);
    } catch (error) {
      if (!this.#options.signal?.aborted) throw await this.#salvage(error, writer);
      stopped = INTERRUPTED;
    }
    const summary = this.tally.summary();
    await writer?.finish(summary);
    return {
      game: job.game,
      seed: job.seed,
      ...summary,
      players: manifest.seatNames?.map((name, seat) => ({ name, agent: agentAt(job, 0, seat).name })),
      faults: this.faults.summaries,
      folder: writer?.folder,
      stopped,
    };
  }

  /** Returns the reason, if it stops early. */
  async #playFrom(from: number, executor: Executor, writer: RunWriter | undefined): Promise<string | undefined> {
    const { manifest, kit } = this.#plan;
    const { signal, onProgress } = this.#options;
    const cells = writer && (await cellsOf(manifest.agents.map(({ name }) => name)));
    const job = { ...this.#plan.job, cells, record: writer && manifest.record };
    // Apart from the run's book, so that a resumed run is not stopped for what happened before.
    const recent = new FaultBook();
    const total = manifest.games;

    onProgress?.({ done: from, total, workers: executor.workers });
    for await (const played of playBatches(executor, job, from, total, signal)) {
      const done = played.first + played.count;
      writer?.append(played);
      this.tally.add(new Results(shapeOf(job, kit.game), played.numbers));
      this.faults.add(job, played.faults);
      recent.add(job, played.faults);
      onProgress?.({ done, total, workers: executor.workers });
      const reason = recent.reasonToStop(done - from);
      if (reason !== undefined && done < total) return reason;
    }
    return undefined;
  }

  /** Closes the files as well as can be, and tells the user how to go on. */
  async #salvage(error: unknown, writer: RunWriter | undefined): Promise<unknown> {
    if (writer === undefined) return error;
    await writer.finish(this.tally.summary()).catch(() => {});
    if (!(error instanceof Failure || error instanceof InputError)) return error;
    return new Failure(`${error.message}\nThe games so far are kept. To go on: ${resumeCommand(writer.folder)}`);
  }
}

export function resumeCommand(folder: string): string {
  return `nimonspoli tournament --resume --out ${shellWord(folder)}`;
}
