import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Kit, LoadKit } from '../../agents/kit.js';
import type { AgentSpec } from '../../agents/spec.js';
import type { Values } from '../../engine/parameters.js';
import { causeOf, codeOf, InputError, messageOf } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import type { Job } from '../plan/job.js';
import { checkTable, planSeatings } from '../plan/plan.js';
import type { Seating } from '../plan/schedule.js';
import { checkSetup } from '../plan/setup.js';
import { writeResult } from './disk.js';

export const RUN_FORMAT = 1;

/** `run.json`: all that it takes to play any game of a run again, given the same agents. */
export interface Manifest {
  readonly format: number;
  /** The product's. */
  readonly version: string;
  readonly game: string;
  readonly seed: string;
  /** How many the run is to have. */
  readonly games: number;
  readonly players: number;
  readonly fixedSeats: boolean;
  readonly timeout: number;
  readonly record: boolean;
  readonly agents: readonly AgentSpec[];
  /** The entrant of each agent as it was listed. */
  readonly listed: readonly number[];
  /** The games of a block, for a run of a study that seats its agents in a way of its own. */
  readonly seatings?: readonly Seating[];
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
}

export function jobOf(manifest: Manifest, kit: Kit): Job {
  const { game, seed, agents, listed, players, fixedSeats, timeout, record, settings, board, position } = manifest;
  checkTable(kit.game, players, 'run.json has');
  const seatings = manifest.seatings ?? planSeatings(kit.game, listed, players, fixedSeats);
  return { game, seed, setup: { settings, board, position }, agents, seatings, timeout, record };
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeResult(join(folder, 'run.json'), `${JSON.stringify(manifest, undefined, 2)}\n`);
}

export async function openRun(loadKit: LoadKit, folder: string): Promise<Run> {
  const path = printable(join(folder, 'run.json'));
  const data = readJson(folder, path);
  const format = (data as Partial<Manifest> | null)?.format;
  if (typeof format === 'number' && format > RUN_FORMAT) {
    throw new InputError(
      `${path} is in format ${format}, and this version reads up to ${RUN_FORMAT}. Update nimonspoli`,
    );
  }
  const { checkManifest } = await import('./manifest-schema.js');
  const manifest = checkManifest(data, path);
  const kit = await loadKit(manifest.game);
  const job = jobOf(manifest, kit);
  return { folder, manifest, kit, job: { ...job, setup: await checkSetup(kit, job.setup, path) } };
}

const MAX_BYTES = 10 * 2 ** 20;

function readJson(folder: string, shown: string): unknown {
  const path = join(folder, 'run.json');
  let text: string;
  try {
    if (statSync(path).size > MAX_BYTES) throw new Error('it is over 10 MB');
    text = new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') {
      throw new InputError(`${printable(folder)} is not a run folder: there is no ${shown}`);
    }
    throw new InputError(`cannot read ${shown}: ${causeOf(error)}`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${shown} is damaged: ${printable(messageOf(error))}`);
  }
}
