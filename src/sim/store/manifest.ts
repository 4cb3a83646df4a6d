import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Kit, LoadKit } from '../../agents/kit.js';
import { type AgentSpec, gameFileSpec, looksLikeFile } from '../../agents/spec.js';
import type { Game } from '../../engine/game.js';
import type { Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { VERSION } from '../../support/package.js';
import { printable, shellWord } from '../../support/text.js';
import type { Job } from '../plan/job.js';
import { checkTable, planTables, type Stage, seatingsOf, type Tables } from '../plan/plan.js';
import type { Seating } from '../plan/schedule.js';
import { checkSetup } from '../plan/setup.js';
import { withFigures } from '../play/figures.js';
import { readJson, writeJson } from './disk.js';

const RUN_FORMAT = 2;
const MAX_MEGABYTES = 10;

/** `run.json`: all that it takes to play any game of a run again, given the same agents. */
export interface Manifest extends Tables {
  readonly format: number;
  /** The version of nimonspoli that began the run. */
  readonly version: string;
  readonly game: string;
  /** For a user's game: its version, and what it takes to read `games.csv` without running it. */
  readonly gameFile?: AgentSpec;
  readonly outline?: Pick<Game, 'name' | 'players' | 'endings' | 'measures'>;
  readonly seed: string;
  /** How many the run is to have. */
  readonly games: number;
  readonly timeout: number;
  readonly record: boolean;
  /** Whether a game goes the same way each time that it is played. Format 1 does not say. */
  readonly repeatable?: boolean;
  /** The names of the agents, or of the game's file, that are not repeatable. */
  readonly unrepeatable?: readonly string[];
  /** Because of them, actions are kept from this game on, counted from 0. */
  readonly recordedFrom?: number;
  readonly agents: readonly AgentSpec[];
  /** The games of a block, for a run of a study that seats its agents in a way of its own. */
  readonly seatings?: readonly Seating[];
  /** Whether `games.csv` has the measures for a designer's figures, as a sweep's does. */
  readonly figures?: boolean;
  readonly settings: Values;
  readonly board?: unknown;
  /** For a run from a save: where each game starts, and who sat in each seat. */
  readonly position?: unknown;
  readonly seatNames?: readonly string[];
  /** `games.csv` as it was last closed, so that a change to it shows. */
  readonly written?: { readonly games: number; readonly sha256: string };
}

/** A run folder, opened. */
export interface Run {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly kit: Kit;
  readonly job: Job;
  readonly named?: Named;
  /** Why a user's game may not be loaded, if so. The kit then has only the game's outline. */
  readonly gameObstacle?: string;
}

/** The code that the user names on opening a run, and so allows to run. */
export interface Named {
  readonly agents?: readonly string[];
  readonly game?: string;
}

/** The first game that has its actions kept. */
export function firstRecorded({ record, recordedFrom = Infinity }: Manifest): number {
  return record ? 0 : recordedFrom;
}

/** How a new run's manifest begins. */
export function headOf({
  kit,
  base: { game, gameFile },
}: Stage): Pick<Manifest, 'format' | 'version' | 'game' | 'gameFile' | 'outline'> {
  const { name, players, endings, measures } = kit.game;
  const outline = gameFile && { name, players, endings, measures };
  return { format: RUN_FORMAT, version: VERSION, game, gameFile, outline };
}

export function jobOf(manifest: Manifest, kit: Kit): Job {
  const { game, gameFile, seed, agents, listed, players, fixedSeats, seatings, timeout, figures } = manifest;
  const { settings, board, position } = manifest;
  checkTable(kit.game, players, 'run.json has');
  const tables = seatings
    ? { seatings }
    : seatingsOf({ ...planTables(kit.game, listed, players, fixedSeats), rotates: manifest.rotates }, seed);
  return { game, gameFile, seed, setup: { settings, board, position }, agents, ...tables, timeout, figures };
}

export function resumeCommand(folder: string): string {
  return `nimonspoli tournament --resume --out ${shellWord(folder)}`;
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeJson(join(folder, 'run.json'), manifest);
}

/** Opens a run folder. It runs a user's game only if this user has run it before, or names it now. */
export async function openRun(loadKit: LoadKit, folder: string, named?: Named): Promise<Run> {
  const file = join(folder, 'run.json');
  const path = printable(file);
  if (!existsSync(file)) {
    const runs = join(folder, 'runs');
    const advice = existsSync(runs) ? `. A study keeps its runs in ${printable(runs)}: name one of those` : '';
    throw new InputError(`${printable(folder)} is not a run folder: there is no ${path}${advice}`);
  }
  const data = readJson(file, MAX_MEGABYTES, RUN_FORMAT);
  const { checkManifest } = await import('./manifest-schema.js');
  const manifest = checkManifest(data, path);
  const { obstacle, ...game } = await findGame(manifest, named);
  const plain = obstacle === undefined ? await loadKit(game.game) : outlineKit(manifest, obstacle);
  const kit = manifest.figures ? withFigures(plain) : plain;
  const job = { ...jobOf(manifest, kit), ...game };
  const setup = obstacle === undefined ? await checkSetup(kit, job.setup, path) : job.setup;
  return { folder, manifest, kit, job: { ...job, setup }, named, gameObstacle: obstacle };
}

/** The game of stored work as it is today. With an `obstacle` it must not be loaded. */
export async function findGame(
  { game, gameFile }: Pick<Job, 'game' | 'gameFile'>,
  named?: Named,
): Promise<Pick<Job, 'game' | 'gameFile'> & { obstacle?: string }> {
  if (!looksLikeFile(game)) return { game, gameFile: undefined };
  const { locateGame } = await import('./agents.js');
  const { spec, obstacle } = locateGame(
    { ...gameFileSpec(game), hash: gameFile?.hash, files: gameFile?.files },
    named?.game,
  );
  return { game: spec.source, gameFile: spec, obstacle };
}

function outlineKit({ outline }: Manifest, obstacle: string): Kit {
  const refuse = (): never => {
    throw new InputError(obstacle);
  };
  return {
    game: { ...(outline ?? refuse()), settings: {}, prepare: refuse },
    agents: {},
    standIn: '',
    demonstration: [],
  };
}
