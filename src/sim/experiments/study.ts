// A study is a question that takes one or more runs to answer. What it plays next depends only on its options and on
// the games so far, so it is resumed by starting it again: the runs in its folder are read back, and not played.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { LoadKit } from '../../agents/kit.js';
import type { Setup } from '../../engine/game.js';
import { InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import type { Stage } from '../plan/plan.js';
import type { FaultSummary } from '../play/faults.js';
import { withFigures } from '../play/figures.js';
import type { Summary } from '../stats/tally.js';
import { makeFolder, writeCsv } from '../store/disk.js';
import { holding, holdingUnused } from '../store/lock.js';
import { headOf, jobOf, type Manifest, openRun } from '../store/manifest.js';
import { RUNS, readStudy, writeStudy, writeStudyResult } from '../store/study.js';
import {
  type Design,
  type Inputs,
  newInputs,
  type Plan,
  type Resumable,
  type RunDesign,
  type StudyResult,
  storedInputs,
} from './design.js';
import { type ExperimentOptions, Runner, type RunPlan, type RunResult, repeatability } from './runner.js';

/** A study of many short runs would otherwise spend its time writing the same tables. */
const SAVE_MS = 1000;

/**
 * Carries out a study. If it is interrupted or meets an error, it returns what it has, with `stopped` set.
 * `newFolder` makes a folder where the options name none.
 */
export function runStudy<Options extends ExperimentOptions, Found>(
  design: Design<Options, Found>,
  loadKit: LoadKit,
  given: Resumable<Options>,
  newFolder?: () => string,
): Promise<Found & StudyResult> {
  return Runner.use(given, async (runner) => {
    if (given.resume) {
      const folder = given.out;
      if (folder === undefined) throw new InputError(`--resume needs --out, the folder of the work to go on with`);
      // It is read first so that no other kind of folder gets a lock, and again once nobody else can be writing it.
      readStudy(folder);
      return holding(folder, async () => {
        const inputs = await storedInputs(runner.executor, design, loadKit, given, folder);
        return new Study(runner, loadKit, inputs, await design.plan(inputs), folder).carryOut();
      });
    }
    const inputs = await newInputs(runner.executor, design, loadKit, given as Options);
    const plan = await design.plan(inputs);
    given.signal?.throwIfAborted();
    const folder = given.out ?? newFolder?.();
    const study = new Study(runner, loadKit, inputs, plan, folder);
    return folder === undefined ? study.carryOut() : holdingUnused(folder, () => study.carryOut());
  });
}

class Study<Found> {
  readonly #runner: Runner;
  readonly #loadKit: LoadKit;
  readonly #inputs: Inputs<ExperimentOptions>;
  readonly #plan: Plan<Found>;
  readonly #folder: string | undefined;
  readonly #faults = new Map<string, StudyResult['faults'][number]>();
  readonly #unrepeatable = new Set<string>();
  #games = 0;
  #stopped: string | undefined;

  constructor(runner: Runner, loadKit: LoadKit, inputs: Inputs<ExperimentOptions>, plan: Plan<Found>, folder?: string) {
    this.#runner = runner;
    this.#loadKit = loadKit;
    this.#inputs = inputs;
    this.#plan = plan;
    this.#folder = folder;
  }

  async carryOut(): Promise<Found & StudyResult> {
    if (this.#folder !== undefined) writeStudy(this.#folder, this.#inputs.manifest);
    let saved = performance.now();
    for (const run of this.#plan.runs) {
      const { summary, isNew } = await this.#play(run);
      if (this.#stopped !== undefined) break;
      run.onEnd?.(summary);
      if (!isNew || performance.now() - saved < SAVE_MS) continue;
      await this.#save(this.#result('it had not finished'));
      saved = performance.now();
    }
    const result = this.#result(this.#stopped);
    await this.#save(result);
    return { ...result, folder: this.#folder };
  }

  async #play(run: RunDesign): Promise<{ summary: Summary; isNew: boolean }> {
    const {
      stage,
      options: { onProgress },
    } = this.#inputs;
    const kit = run.schedule.figures ? withFigures(stage.kit) : stage.kit;
    const manifest = manifestOf({ ...stage, kit }, run);
    const before = this.#games;
    let stored: number | undefined;
    const { summary, faults, unrepeatable, stopped, failure } = await this.#playInFolder(run.name, {
      kit,
      manifest,
      job: jobOf(manifest, kit),
      onBlock: run.onBlock,
      onProgress: (done, workers) => {
        stored ??= done;
        onProgress?.({ done: before + done, total: this.#plan.games, workers });
      },
    });
    this.#games += summary.games;
    this.#stopped = stopped ?? failure?.message;
    for (const fault of faults) this.#addFault(fault, run);
    for (const name of unrepeatable) this.#unrepeatable.add(run.culpritOf?.(name) ?? name);
    return { summary, isNew: summary.games !== stored };
  }

  async #playInFolder(name: string, plan: RunPlan): Promise<RunResult> {
    if (this.#folder === undefined) return this.#runner.play(plan);
    const folder = join(this.#folder, RUNS, name);
    makeFolder(folder);
    return holding(folder, async () => {
      if (!existsSync(join(folder, 'run.json'))) return this.#runner.play({ ...plan, folder });
      const stored = await openRun(this.#loadKit, folder, { game: plan.job.game });
      if (!isDeepStrictEqual(identityOf(stored), identityOf(plan))) {
        throw new InputError(`${printable(folder)} holds other games than this study plays there. Move it away`);
      }
      const { games, timeout } = plan.manifest;
      // The run may know of more of an agent's files than the study did at its start.
      const agents = plan.job.agents.map((spec, at) => ({ ...spec, files: stored.job.agents[at].files }));
      const manifest = { ...plan.manifest, ...stored.manifest, games, timeout, agents };
      return this.#runner.play({
        ...plan,
        manifest,
        job: { ...plan.job, agents, gameFile: stored.job.gameFile },
        folder,
        resumed: true,
      });
    });
  }

  #addFault(fault: FaultSummary, { name, label, culpritOf }: RunDesign): void {
    const key = `${fault.kind} ${culpritOf?.(fault.agent) ?? fault.agent}`;
    const message = label === undefined ? fault.message : `${fault.message} (at ${label})`;
    const first = this.#faults.get(key) ?? { ...fault, message, count: 0, run: `${RUNS}/${name}` };
    this.#faults.set(key, { ...first, count: first.count + fault.count });
  }

  #result(stopped: string | undefined): Found & StudyResult {
    const { seed } = this.#inputs.stage.base;
    return {
      games: this.#games,
      ...this.#plan.result(),
      seed,
      faults: [...this.#faults.values()],
      ...repeatability([...this.#unrepeatable]),
      stopped,
    };
  }

  async #save(result: Found & StudyResult): Promise<void> {
    if (this.#folder === undefined) return;
    writeStudyResult(this.#folder, result);
    const tables = this.#plan.tables?.(result) ?? {};
    for (const [name, table] of Object.entries(tables)) await writeCsv(join(this.#folder, name), table);
  }
}

function manifestOf(stage: Stage, { schedule, games, seed, setup }: RunDesign): Manifest {
  const { base } = stage;
  const { settings, board }: Setup = setup ?? base.setup;
  return {
    ...headOf(stage),
    seed: seed ?? base.seed,
    games,
    timeout: base.timeout,
    record: false,
    repeatable: true,
    ...schedule,
    settings,
    board,
  };
}

/** What decides a run's games, as plain JSON. */
function identityOf({ job: { game, seed, setup, seatings, agents } }: RunPlan): unknown {
  const entrants = agents.map(({ name, params, version, hash }) => ({ name, params, version, hash }));
  return JSON.parse(JSON.stringify({ game, seed, setup, seatings, entrants }));
}
