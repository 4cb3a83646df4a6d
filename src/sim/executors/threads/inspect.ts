import type { AgentSpec } from '../../../agents/spec.js';
import { InputError } from '../../../support/errors.js';
import { printable } from '../../../support/text.js';
import type { Job } from '../../plan/job.js';
import { openPool } from './pool.js';
import { loadingMillis, ThreadDied } from './tasks.js';
import type { GameTasks, Inspection } from './worker.js';

/** Loads users' agents in a thread, where a bad one can do no harm. */
export async function inspectAgents(
  base: Omit<Job, 'agents' | 'seatings'>,
  agents: readonly AgentSpec[],
  signal?: AbortSignal,
): Promise<Inspection[]> {
  const { timeout } = base;
  const pool = openPool<GameTasks>('dist/worker.cjs', { threads: 1, isolated: true });
  const declared: Inspection[] = [];
  const millis = loadingMillis(timeout);
  const limits = { loading: millis, decision: timeout, timed: [[]] };
  try {
    for (const agent of agents) {
      declared.push(
        await pool.run('inspect', { ...base, agents: [agent], seatings: [], trial: [] }, { limits, signal }),
      );
    }
    return declared;
  } catch (error) {
    if (!(error instanceof ThreadDied)) throw error;
    const causes = {
      timeout: `it had not finished loading after ${millis / 1000} seconds. If it needs longer, raise --timeout`,
      memory: 'it ran out of memory',
      exit: 'it ended its thread',
      crash: `it brought Node down (${error.message})`,
    };
    throw new InputError(`cannot load ${printable(agents[declared.length].source)}: ${causes[error.why]}`);
  } finally {
    await pool.close();
  }
}
