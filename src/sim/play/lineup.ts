import type { Entrant, LoadOptions } from '../../agents/entrant.js';
import type { Kit } from '../../agents/kit.js';
import { loadEntrant } from '../../agents/roster.js';
import type { FileHashes } from '../../agents/spec.js';
import type { Start } from '../../engine/game.js';
import type { Job } from '../plan/job.js';
import { withFigures } from './figures.js';

/** A job's game and agents, loaded in this thread. */
export interface Lineup {
  readonly job: Job;
  readonly kit: Kit;
  readonly start: Start;
  readonly entrants: readonly Entrant[];
  readonly standIn: Entrant;
}

export async function loadLineup(plain: Kit, job: Job, loaded: LoadOptions['loaded'] = new Map()): Promise<Lineup> {
  const kit = job.figures ? withFigures(plain) : plain;
  const { setup, timeout } = job;
  const entrants: Entrant[] = [];
  const options = { setup, timeout, loaded, entrants, trial: job.trial !== undefined };
  const prepare = (): Start => kit.game.prepare(setup);
  const start = kit.monitor === undefined ? prepare() : kit.monitor.run(prepare, job.seed);
  const lineup = { job, kit, start, entrants, standIn: await loadEntrant(kit, kit.standIn) };
  try {
    for (const spec of job.agents) entrants.push(await loadEntrant(kit, spec, options));
  } catch (error) {
    await closeLineup(lineup);
    throw error;
  }
  return lineup;
}

export async function closeLineup({ entrants }: Lineup): Promise<void> {
  await Promise.all(entrants.map((entrant) => entrant.close()));
}

/** What has been read so far for each of the job's parts. */
export function filesRead({ job, kit, entrants }: Lineup): (FileHashes | null)[] {
  return [...entrants, ...(job.gameFile ? [kit.monitor] : [])].map((part) => part?.files?.() ?? null);
}
