import type { Kit } from '../../agents/kit.js';
import { type Entrant, loadEntrant } from '../../agents/roster.js';
import type { Start } from '../../engine/game.js';
import type { Job } from '../plan/job.js';

/** A job made ready to play in this thread. */
export interface Table {
  readonly job: Job;
  readonly kit: Kit;
  readonly start: Start;
  readonly entrants: readonly Entrant[];
  readonly standIn: Entrant;
}

export async function setTable(kit: Kit, job: Job): Promise<Table> {
  const entrants: Entrant[] = [];
  const table = {
    job,
    kit,
    start: kit.game.prepare(job.setup),
    entrants,
    standIn: await loadEntrant(kit, kit.standIn),
  };
  const options = { setup: job.setup, timeout: job.timeout };
  try {
    for (const spec of job.agents) entrants.push(await loadEntrant(kit, spec, options));
  } catch (error) {
    await clearTable(table);
    throw error;
  }
  return table;
}

export async function clearTable({ entrants }: Table): Promise<void> {
  await Promise.all(entrants.map((entrant) => entrant.close()));
}
