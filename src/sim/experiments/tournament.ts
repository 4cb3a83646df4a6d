import { isDeepStrictEqual } from 'node:util';
import type { LoadKit } from '../../agents/kit.js';
import { parseAgent } from '../../agents/spec.js';
import type { Setup } from '../../engine/game.js';
import { Failure, InputError } from '../../support/errors.js';
import { printable, shellWord } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import type { Executor } from '../executors/executor.js';
import { agentAt, hasUsersCode } from '../plan/job.js';
import {
  blockSize,
  gameFileOf,
  gameOf,
  inWholeBlocks,
  planStage,
  planTables,
  type Stage,
  TIMEOUT,
} from '../plan/plan.js';
import { changeSetup, readSetup } from '../plan/setup.js';
import type { FaultSummary } from '../play/faults.js';
import type { Summary } from '../stats/tally.js';
import { holding, holdingUnused } from '../store/lock.js';
import { headOf, jobOf, type Manifest, openRun, type Run, resumeCommand } from '../store/manifest.js';
import { cannotResume, planField, reopenField } from './field.js';
import { type ExperimentOptions, type Repeatability, Runner, type RunPlan, repeatability } from './runner.js';

export interface TournamentOptions extends ExperimentOptions {
  /** Agents' texts, as on the command line. One that is listed twice has two seats. */
  readonly agents?: readonly string[];
  /** Rounded up to whole blocks. The default is 10,000. */
  readonly games?: number;
  /** Seats at a table. The default is all the agents, up to the game's most. */
  readonly players?: number;
  /** Seats the agents as listed, one game a block. */
  readonly fixedSeats?: boolean;
  /** A saved game to play out, with the agents in the places of its players. */
  readonly from?: string;
  /** Keeps each game's actions. */
  readonly record?: boolean;
}

export interface TournamentResult extends Summary, Repeatability {
  readonly game: string;
  readonly seed: string;
  readonly folder?: string;
  readonly faults: readonly FaultSummary[];
  /** For a run from a save: its players and their agents, by seat. */
  readonly players?: readonly { readonly name: string; readonly agent: string }[];
  /** Why the run ended before all its games were played, if it did. */
  readonly stopped?: string;
}

/**
 * Plays a tournament. If it is interrupted, or an agent keeps timing out, it returns what it has, with `stopped` set.
 * `newFolder` makes a run folder where the options name none.
 */
export function runTournament(
  loadKit: LoadKit,
  options: TournamentOptions,
  newFolder?: () => string,
): Promise<TournamentResult> {
  return Runner.use(options, async (runner) => {
    if (options.resume) return resume(loadKit, runner, options);
    const { game = '', agents = [] } = options;
    // The threads start now, so that they get ready while the run is planned.
    runner.executor.start?.(hasUsersCode({ game, agents: agents.map(parseAgent) }));
    const plan = await planRun(runner.executor, loadKit, options);
    options.signal?.throwIfAborted();
    const folder = options.out ?? newFolder?.();
    if (folder === undefined) return play(runner, plan, options);
    return holdingUnused(folder, () => play(runner, { ...plan, folder }, options));
  });
}

async function resume(loadKit: LoadKit, runner: Runner, options: TournamentOptions): Promise<TournamentResult> {
  const folder = options.out;
  if (folder === undefined) throw new InputError('--resume needs --out, the folder of the run to go on with');
  // It is opened first so that no other kind of folder gets a lock, and again once nobody else can be writing it.
  await openRun(loadKit, folder, options);
  return holding(folder, async () => {
    const run = await planResumed(runner.executor, await openRun(loadKit, folder, options), options);
    return play(runner, { ...run, resumed: true }, options);
  });
}

async function play(runner: Runner, plan: RunPlan, { onProgress }: TournamentOptions): Promise<TournamentResult> {
  const { manifest, job, folder } = plan;
  const { summary, faults, unrepeatable, stopped, failure } = await runner.play({
    ...plan,
    onProgress: (done, workers) => onProgress?.({ done, total: manifest.games, workers }),
  });
  if (failure !== undefined) {
    if (folder === undefined) throw failure;
    throw new Failure(`${failure.message}\nThe games so far are kept. To go on: ${resumeCommand(folder)}`);
  }
  const players = manifest.seatNames?.map((name, seat) => ({ name, agent: agentAt(job, 0, seat).name }));
  return {
    game: job.game,
    seed: job.seed,
    ...summary,
    players,
    faults,
    ...repeatability(unrepeatable),
    folder,
    stopped,
  };
}

/** Checks all the options of a new tournament. It makes no file. */
export async function planRun(
  executor: Executor,
  loadKit: LoadKit,
  options: TournamentOptions,
): Promise<Omit<Run, 'folder'>> {
  const plain = await planStage(loadKit, options);
  const start = options.from === undefined ? undefined : await planStart(plain, options.from, options);
  const stage = start?.stage ?? plain;
  const { kit, base } = stage;
  const fixedSeats = start !== undefined || options.fixedSeats === true;
  const { agents, listed } = await planField(executor, stage, start?.texts ?? options.agents ?? kit.demonstration);
  const tables = planTables(kit.game, listed, options.players, fixedSeats);

  const manifest: Manifest = {
    ...headOf(stage),
    seed: base.seed,
    games: inWholeBlocks(options, blockSize(tables)),
    ...tables,
    timeout: base.timeout,
    record: options.record === true,
    repeatable: true,
    agents,
    settings: base.setup.settings,
    board: base.setup.board,
    position: base.setup.position,
    seatNames: start?.names,
  };
  return { manifest, kit, job: jobOf(manifest, kit) };
}

/** The agents take the save's players' places in the order that it lists them, which need not be the turn order. */
async function planStart(
  { kit, base, signal }: Stage,
  path: string,
  { agents = kit.demonstration.slice(0, 1), set, onWarning }: TournamentOptions,
): Promise<{ stage: Stage; texts: string[]; names: string[] }> {
  if (kit.files === undefined) throw new InputError(`--from names a save, and ${kit.game.name} has none`);
  const { setup, names, listed, warnings } = await (await kit.files()).readStart(path, base.setup, set);
  for (const warning of warnings) onWarning?.(warning);
  if (agents.length !== 1 && agents.length !== names.length) {
    const players = printable(listed.map((seat) => names[seat]).join(', '));
    throw new InputError(
      `--agents lists ${agents.length}, but the save's players are ${players}. Give one agent for each, or one for all`,
    );
  }
  const texts = names.map((_, seat) => agents[listed.indexOf(seat) % agents.length]);
  return { stage: { kit, signal, base: { ...base, setup } }, texts, names };
}

/** A stored run, ready to go on. What the options leave out is as it was; what they give must agree with it. */
async function planResumed(executor: Executor, run: Run, options: TournamentOptions): Promise<Run> {
  const { folder, manifest, kit, job, gameObstacle } = run;
  if (gameObstacle !== undefined) throw cannotResume(folder, [gameObstacle]);
  const timeout = readNumber(TIMEOUT, options.timeout ?? manifest.timeout, 'timeout');
  const base = { ...job, timeout, gameFile: job.gameFile?.hash ? job.gameFile : await gameFileOf(job.game, kit) };
  const stage = { kit, base, signal: options.signal };
  const flags = manifest.listed.map((entrant) => `--agent ${shellWord(manifest.agents[entrant].text)}`);
  const { agents } = await reopenField(executor, stage, job.agents, {
    folder,
    differences: await changesIn(run, options),
    named: options.agents,
    advice: `add ${flags.join(' ')}`,
  });
  const games = inWholeBlocks(options, job.seatings.length, manifest.games);
  const head = { ...headOf(stage), version: manifest.version };
  // Format 1 does not say. Of users' code, it is found out as the run goes on.
  const repeatable = manifest.repeatable ?? (hasUsersCode(job) ? undefined : true);
  return { ...run, manifest: { ...manifest, ...head, games, timeout, repeatable }, job: { ...base, agents } };
}

async function changesIn(run: Run, options: TournamentOptions): Promise<string[]> {
  const { manifest, kit, job } = run;
  const changes: string[] = [];
  const compare = (what: string, was: unknown, now: unknown): void => {
    if (now !== undefined && String(was) !== String(now)) changes.push(`${what} was ${was}, and is now ${now}`);
  };
  compare('--game', job.game, options.game && gameOf(options.game));
  if (changes.length > 0) return changes;
  compare('--seed', manifest.seed, options.seed);
  compare('--players', manifest.players, options.players);
  compare('--fixed-seats', manifest.fixedSeats, options.fixedSeats);
  compare('--record', manifest.record, options.record);

  const { config, set = {}, from } = options;
  let setup: Setup = await changeSetup(kit, job.setup, set);
  let texts = options.agents?.map((text) => parseAgent(text).text);
  if (config !== undefined) setup = { ...job.setup, ...(await readSetup(kit, { config, set })).setup };
  if (from !== undefined) {
    const base = { ...job, setup };
    const start = await planStart({ kit, base }, from, options);
    setup = start.stage.base.setup;
    texts &&= start.texts;
  }
  compare(
    '--agents',
    manifest.listed.map((entrant) => manifest.agents[entrant].text),
    texts,
  );
  for (const [key, value] of Object.entries(setup.settings)) compare(key, job.setup.settings[key], value);
  if (!sameData(setup.board, job.setup.board)) changes.push('the board is another');
  if (!sameData(setup.position, job.setup.position)) changes.push('the position to start from is another');
  return changes;
}

function sameData(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify([a])), JSON.parse(JSON.stringify([b])));
}
