import { Failure, InputError } from '../../support/errors.js';
import { VERSION } from '../../support/package.js';
import { grouped, printable } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { type Executor, type ExecutorOptions, playBatches, WORKERS } from '../executors/executor.js';
import { hasUsersCode, type Played, scheduleOf, shapeOf } from '../plan/job.js';
import type { RunOptions } from '../plan/plan.js';
import { FaultCounts, type FaultSummary } from '../play/faults.js';
import { BlockJoiner, Results } from '../play/results.js';
import { type Summary, Tally } from '../stats/tally.js';
import { cellsOf } from '../store/disk.js';
import { firstRecorded, type Run } from '../store/manifest.js';
import { type Kept, RunWriter, readKept } from '../store/writer.js';
import type { Verifier } from './verifier.js';

export interface Progress {
  /** Games played so far. */
  readonly done: number;
  /** The most that will be played. */
  readonly total: number;
  readonly workers: number;
}

/** What every experiment can be told. */
export interface ExperimentOptions extends RunOptions, ExecutorOptions {
  /** The folder that keeps the work. With none, the library writes no files. */
  readonly out?: string;
  /** Goes on with the work in `out`. */
  readonly resume?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

/** A run to play. With a folder, which the caller has locked, its games are kept there as they come. */
export interface RunPlan extends Omit<Run, 'folder'> {
  readonly folder?: string;
  /** Whether the folder may hold some of the games already. */
  readonly resumed?: boolean;
  /** Hears the run's games, stored or new, a block at a time. It returns `true` to end the run with that block. */
  onBlock?(block: Results): unknown;
  onProgress?(done: number, workers: number): void;
}

export interface RunResult {
  readonly summary: Summary;
  readonly faults: readonly FaultSummary[];
  /** The names of the agents that were seen to play one game in two ways. */
  readonly unrepeatable: readonly string[];
  /** Why it ended early: an interruption, or an agent that keeps timing out. */
  readonly stopped?: string;
  /** The error that cut it short. The games before it are kept. */
  readonly failure?: Failure | InputError;
}

/** Whether the seed fixes an experiment's games. If not, `unrepeatable` names the agents that are the cause. */
export interface Repeatability {
  readonly repeatable: boolean;
  readonly unrepeatable?: readonly string[];
}

export function repeatability(unrepeatable: readonly string[]): Repeatability {
  return unrepeatable.length === 0 ? { repeatable: true } : { repeatable: false, unrepeatable };
}

/** A result's `stopped`, when its signal was aborted. */
export const INTERRUPTED = 'it was interrupted';
const RESTART = 'it must start again';

/** A long run is audited after this long, and then each time that its age has doubled. */
const FIRST_AUDIT_MS = 10_000;
/** A run that is younger than this starts again, if that is the only way to keep the actions of all its games. */
const RESTART_MS = 60_000;

/** Plays the runs of one experiment, one after another, on the same workers. A tournament has one run. */
export class Runner {
  readonly executor: Executor;
  readonly #signal: AbortSignal | undefined;
  readonly #warn: (text: string) => void;
  #verifier: Verifier | undefined;
  /** The faults and games of this process alone, so that resumed work is not stopped for what happened before. */
  readonly #recent = { faults: new FaultCounts(), games: 0 };

  private constructor(executor: Executor, { signal, onWarning }: ExperimentOptions) {
    this.executor = executor;
    this.#signal = signal;
    this.#warn = (text) => onWarning?.(text);
  }

  /** Does the work with a runner, whose workers are stopped however the work ends. */
  static async use<Result>(options: ExperimentOptions, work: (runner: Runner) => Promise<Result>): Promise<Result> {
    options.signal?.throwIfAborted();
    const executor = await openExecutor(options);
    try {
      return await work(new Runner(executor, options));
    } finally {
      await executor.close();
    }
  }

  /** Plays one run, or what is left of it, and writes its folder if it has one. */
  async play(plan: RunPlan): Promise<RunResult> {
    const { folder, job } = plan;
    const began = performance.now();
    const hasFiles = hasUsersCode(job) || job.agents.some(({ files }) => files !== undefined);
    if (hasFiles || plan.manifest.version !== VERSION) {
      this.#verifier ??= new (await import('./verifier.js')).Verifier(this.executor, this.#warn, this.#signal);
    }
    const mayRestart = (): boolean => !plan.resumed && !plan.onBlock && performance.now() - began < RESTART_MS;
    const intake = new Intake(plan);
    const run = folder === undefined ? undefined : { ...plan, folder };
    const writer = run && new RunWriter(run, plan.resumed ? await this.#readStored(run, intake) : undefined);
    let stopped: string | undefined;
    let failure: RunResult['failure'];
    try {
      stopped = await this.#playOn(plan, intake, writer, mayRestart);
    } catch (error) {
      if (this.#signal?.aborted) stopped = INTERRUPTED;
      else if (error instanceof Failure || error instanceof InputError) failure = error;
      else throw error;
    }
    const summary = intake.tally.summary();
    // On a full disk this fails as well, and the first failure is the one to tell.
    await writer?.finish(summary, intake.enough).catch((error: Failure) => {
      failure ??= error;
    });
    if (stopped === RESTART) return this.play(plan);
    const unrepeatable = this.#verifier?.unrepeatableIn(job) ?? [];
    return { summary, faults: intake.faults.summaries, unrepeatable, stopped, failure };
  }

  async #readStored(run: Run, intake: Intake): Promise<Kept | undefined> {
    const kept = await readKept(run, (results) => intake.add(intake.offer(results)), intake.faults, this.#signal);
    if (intake.games > run.manifest.games) {
      throw new InputError(
        `${printable(run.folder)} holds ${grouped(intake.games)} games already, which is more than --games`,
      );
    }
    await this.#verifier?.checkStored(run, intake.games);
    return kept;
  }

  /** Plays the games that the intake does not have yet. If it stops early, it returns the reason. */
  async #playOn(
    plan: RunPlan,
    intake: Intake,
    writer: RunWriter | undefined,
    mayRestart: () => boolean,
  ): Promise<string | undefined> {
    const { manifest, onProgress } = plan;
    const verifier = this.#verifier;
    onProgress?.(intake.games, this.executor.workers);
    const cells = writer && (await cellsOf(manifest.agents.map(({ name }) => name)));
    const hasEnded = (): boolean => intake.enough || intake.games === manifest.games;
    const isRecording = (): boolean => writer !== undefined && firstRecorded(writer.manifest) < Infinity;
    const keepFindings = (): void =>
      void (verifier && writer?.amend(verifier.findings(plan.job, writer.manifest, intake.games)));
    const began = performance.now();
    let auditAfter = FIRST_AUDIT_MS;

    // They are kept before the first trial too, so that a run which stops in it is known as this user's own.
    keepFindings();
    const job = (await verifier?.begin(plan.job, manifest.games)) ?? plan.job;
    keepFindings();
    while (!hasEnded()) {
      const record = isRecording();
      const batches = playBatches(this.executor, { ...job, cells, record }, intake.games, manifest.games, this.#signal);
      for await (const batch of batches) {
        if (verifier?.take(job, batch)) keepFindings();
        const reason = this.#keep(plan, batch, intake, writer);
        const age = performance.now() - began;
        if (hasEnded() || age > auditAfter) {
          auditAfter = 2 * age;
          await verifier?.audit(job);
          keepFindings();
        }
        if (isRecording() !== record && mayRestart()) return RESTART;
        if (hasEnded() || isRecording() !== record) break;
        if (reason !== undefined) return reason;
      }
    }
    return undefined;
  }

  /** Stores and counts a batch. It returns a reason to stop, if its faults give one. */
  #keep(
    { job, kit, onProgress }: RunPlan,
    batch: Played,
    intake: Intake,
    writer: RunWriter | undefined,
  ): string | undefined {
    const shape = shapeOf(job, kit.game);
    const wanted = intake.offer(new Results(shape, batch.numbers));
    const { count } = wanted;
    const played = count === batch.count ? batch : firstGames(batch, count, shape.seats);
    writer?.append(played);
    intake.add(wanted);
    intake.faults.add(job, played.faults);
    this.#recent.faults.add(job, played.faults);
    this.#recent.games += count;
    onProgress?.(intake.games, this.executor.workers);
    return this.#recent.faults.reasonToStop(this.#recent.games);
  }
}

/** The executor that the options ask for. Only its own code is loaded. */
async function openExecutor(options: ExecutorOptions): Promise<Executor> {
  const { workers, redis, onWarning } = options;
  if (redis) {
    if (workers !== undefined) onWarning?.('--workers has no effect with Redis: each worker process sets its own');
    const { RedisExecutor } = await import('../executors/redis/coordinator.js');
    return RedisExecutor.open(redis, options);
  }
  const count = readNumber(WORKERS, workers, 'workers');
  const { LocalExecutor } = await import('../executors/threads/local.js');
  // Each new thread keeps another core busy compiling its code, so a short run is quicker on half of them.
  return new LocalExecutor(count, workers === undefined ? Math.ceil(count / 2) : count);
}

/** Takes a run's results in order, for its statistics and for the experiment that asked for it. */
class Intake {
  readonly tally: Tally;
  readonly faults = new FaultCounts();
  games = 0;
  /** Whether the experiment wants no more. */
  enough = false;
  readonly #plan: RunPlan;
  readonly #joiner: BlockJoiner;

  constructor(plan: RunPlan) {
    const { job, kit } = plan;
    this.tally = new Tally(scheduleOf(job), kit.game);
    this.#plan = plan;
    this.#joiner = new BlockJoiner(shapeOf(job, kit.game), job.seatings.length);
  }

  /** Shows the experiment the next games, and returns those that it wants. Workers may have played beyond its end. */
  offer(results: Results): Results {
    const { job, onBlock } = this.#plan;
    if (onBlock === undefined) return results;
    const size = job.seatings.length;
    let offered = -(this.games % size);
    for (const blocks of this.#joiner.add(results)) {
      for (let first = 0; first < blocks.count; first += size) {
        offered += size;
        this.enough = onBlock(blocks.slice(first, first + size)) === true;
        if (this.enough) return results.slice(0, offered);
      }
    }
    return results;
  }

  add(results: Results): void {
    this.tally.add(results);
    this.games += results.count;
  }
}

/** The start of a batch, so that a run that ends within one has the same files however its games were shared out. */
function firstGames(played: Played, count: number, seats: number): Played {
  let end = 0;
  for (let row = 0; row < count * seats; row++) end = played.rows.indexOf('\n'.charCodeAt(0), end) + 1;
  return {
    ...played,
    count,
    rows: played.rows.subarray(0, end),
    faults: played.faults.filter(({ game }) => game < played.first + count),
    actions: played.actions.split(/(?<=\n)/, count).join(''),
  };
}
