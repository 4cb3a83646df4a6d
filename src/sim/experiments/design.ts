// What each kind of study declares, and how its options become a checked game, boards and agents, new or resumed.

import { isDeepStrictEqual } from 'node:util';
import type { Kit, LoadKit } from '../../agents/kit.js';
import type { Setup } from '../../engine/game.js';
import { checkOptions, type OptionKinds } from '../../support/options.js';
import { printable } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import type { Executor } from '../executors/executor.js';
import { gameOf, planStage, type Stage, type Tables, TIMEOUT } from '../plan/plan.js';
import { checkSetup } from '../plan/setup.js';
import type { FaultSummary } from '../play/faults.js';
import type { Results } from '../play/results.js';
import type { CsvTable } from '../stats/tables.js';
import type { Summary } from '../stats/tally.js';
import { findGame, type Manifest } from '../store/manifest.js';
import { readStudy, type StudyKind, type StudyManifest } from '../store/study.js';
import { cannotResume, type Field, planField, reopenField } from './field.js';
import type { ExperimentOptions, Repeatability } from './runner.js';

/** A kind of study. */
export interface Design<Options extends ExperimentOptions, Found> {
  readonly kind: StudyKind;
  /** The options that are its own. */
  readonly options: OptionKinds<Omit<Options, keyof ExperimentOptions>>;
  readonly defaults: Partial<Options>;
  /** The number of games that a resumed study may raise, if there is one. */
  readonly extendedBy?: keyof Options & string;
  /** The texts of all the agents that it needs. */
  agents(options: Options, kit: Kit): readonly string[];
  /** Whether it leaves a plot or a report in its folder. */
  readonly hasPictures?: boolean;
  /** For one that plays several boards or settings: the board that agents are checked on, and then every setup. */
  firstBoard?(options: Options): string | undefined;
  setups?(inputs: Pick<Inputs<Options>, 'options' | 'stage' | 'field'>): Promise<Setup[]>;
  /** Checks the rest of the options. It reads nothing but its inputs, so a resumed study makes the same plan. */
  plan(inputs: Inputs<Options>): Plan<Found> | Promise<Plan<Found>>;
}

export interface Inputs<Options> {
  readonly options: Options;
  readonly stage: Stage;
  readonly field: Field;
  /** The design's own, or else the stage's alone. */
  readonly setups: readonly Setup[];
  readonly manifest: StudyManifest;
}

export interface Plan<Found> {
  /** The most games in all. */
  readonly games: number;
  /** Each is asked for when the one before it has ended, so a generator can choose it by the results so far. */
  readonly runs: Iterable<RunDesign>;
  /** What the games so far say. */
  result(): Found;
  /** The CSV files, by name. */
  tables?(result: Found): Record<string, CsvTable>;
}

export type RunSchedule = Pick<Manifest, keyof Tables | 'agents' | 'seatings' | 'figures'>;

export interface RunDesign {
  /** The name of its folder. */
  readonly name: string;
  /** Tells it from the other runs in a message. */
  readonly label?: string;
  readonly schedule: RunSchedule;
  readonly games: number;
  /** The run's seed and setup, where they are not the study's own. */
  readonly seed?: string;
  readonly setup?: Setup;
  /** Hears each block in turn. It returns `true` to end the run there. */
  onBlock?(block: Results): unknown;
  /** It is not called for a run that is cut short. */
  onEnd?(summary: Summary): void;
  /** The agent to blame for an entrant. Faults that have the same one are counted together. */
  culpritOf?(agent: string): string;
}

/** What every study's result has. */
export interface StudyResult extends Repeatability {
  /** The games of all its runs. */
  readonly games: number;
  readonly seed: string;
  /** `run` is the folder, within the study's, that holds the game. */
  readonly faults: readonly (FaultSummary & { readonly run: string })[];
  readonly folder?: string;
  /** Why it ended early, if it did. The library throws instead. */
  readonly stopped?: string;
}

/** A study that is resumed takes what is left out from its folder. */
export type Resumable<Options> = Options | (Partial<Options> & { readonly resume: true; readonly out: string });

/** The options of every study that decide its result. The others only say where and how it is played. */
const DECIDING = { game: 'a string', config: 'a string', set: 'an object', seed: 'a number or a string' } as const;

export async function newInputs<Options extends ExperimentOptions>(
  executor: Executor,
  design: Design<Options, unknown>,
  loadKit: LoadKit,
  given: Options,
): Promise<Inputs<Options>> {
  const options = { ...given, ...design.defaults, ...decidingOf(design, given) };
  const stage = await planStage(loadKit, { ...options, config: design.firstBoard?.(options) ?? options.config });
  const field = await planField(executor, stage, design.agents(options, stage.kit));
  const setups = (await design.setups?.({ options, stage, field })) ?? [stage.base.setup];
  const { game, gameFile, seed, timeout } = stage.base;
  const { agents, listed } = field;
  const deciding = decidingOf(design, { ...options, game, seed });
  const manifest = { kind: design.kind, options: deciding, game, gameFile, seed, timeout, agents, listed, setups };
  return { options, stage, field, setups, manifest };
}

export async function storedInputs<Options extends ExperimentOptions>(
  executor: Executor,
  design: Design<Options, unknown>,
  loadKit: LoadKit,
  given: Resumable<Options>,
  folder: string,
): Promise<Inputs<Options>> {
  const stored = readStudy(folder);
  const { kind, seed, listed } = stored;
  const where = printable(`${folder}/study.json`);
  if (kind !== design.kind) throw cannotResume(folder, [`it holds the work of ${kind}, not of ${design.kind}`]);
  checkOptions<Record<string, unknown>>(where, stored.options, { ...DECIDING, ...design.options });

  const { obstacle, ...game } = await findGame(stored, { game: given.game });
  if (obstacle !== undefined) throw cannotResume(folder, [obstacle]);

  const kit = await loadKit(game.game);
  const setups = await Promise.all(stored.setups.map((setup) => checkSetup(kit, setup, where)));
  const timeout = readNumber(TIMEOUT, given.timeout ?? stored.timeout, 'timeout');
  const base = { ...game, seed, setup: setups[0], timeout };
  const typed = Object.values(decidingOf(design, given)).flat();
  const named = stored.agents.map(({ text }) => text).filter((text) => typed.includes(text));
  const advice = 'name it again, as in the command that began the study';
  const resumption = { folder, differences: changesIn(design, stored, given), named, advice };
  const { agents, parameters } = await reopenField(
    executor,
    { kit, base, signal: given.signal },
    stored.agents,
    resumption,
  );
  const raised = design.extendedBy && given[design.extendedBy] && { [design.extendedBy]: given[design.extendedBy] };
  const manifest = { ...stored, options: { ...stored.options, ...raised }, timeout: base.timeout };
  const options = { ...given, ...manifest.options } as Options;
  return { options, stage: { kit, base }, field: { agents, parameters, listed }, setups, manifest };
}

function decidingOf<Options extends ExperimentOptions>(
  design: Design<Options, unknown>,
  options: object,
): Record<string, unknown> {
  const names = Object.keys({ ...DECIDING, ...design.options });
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => names.includes(name) && value !== undefined),
  );
}

/** How the options that are given now differ from those that the study began with. */
function changesIn<Options extends ExperimentOptions>(
  design: Design<Options, unknown>,
  { options: was }: StudyManifest,
  given: Resumable<Options>,
): string[] {
  // The command line gives a setting's value as text, and the library as a number.
  const asText = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value ?? ''), (_, part) => (typeof part === 'object' ? part : String(part)));
  const shown = (value: unknown): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  const now = decidingOf(design, { ...given, game: given.game && gameOf(given.game) });
  return Object.entries(now).flatMap(([name, value]) => {
    const raised = name === design.extendedBy && Number(value) > Number(was[name]);
    if (raised || isDeepStrictEqual(asText(value), asText(was[name]))) return [];
    return `${name} was ${shown(was[name] ?? 'not given')}, and is now ${shown(value)}`;
  });
}
