import type { AgentSpec } from '../../../agents/spec.js';
import type { Parameters } from '../../../engine/parameters.js';
import { InputError } from '../../../support/errors.js';
import { printable } from '../../../support/text.js';
import type { Job } from '../../plan/job.js';
import { Heartbeat, LOADING } from '../../play/heartbeat.js';
import { unlessAborted } from '../batches.js';
import { loadingMillis } from './local.js';
import { ThreadDied, Threads } from './threads.js';

/** Loads users' agents in a thread, where a bad one can do no harm, and returns the parameters of each. */
export async function inspectAgents(
  { game, setup, timeout }: Pick<Job, 'game' | 'setup' | 'timeout'>,
  agents: readonly AgentSpec[],
  signal?: AbortSignal,
): Promise<Parameters[]> {
  const threads = new Threads(1);
  const declared: Parameters[] = [];
  const millis = loadingMillis(timeout);
  try {
    for (const agent of agents) {
      signal?.throwIfAborted();
      const heartbeat = new Heartbeat();
      const patience = (): number => (heartbeat.seat === LOADING ? millis : Infinity);
      const loaded = threads.run({ type: 'inspect', game, setup, timeout, agent }, heartbeat, patience);
      declared.push(await unlessAborted(loaded, signal));
    }
    return declared;
  } catch (error) {
    if (!(error instanceof ThreadDied)) throw error;
    const causes = {
      timeout: `it had not finished loading after ${millis / 1000} seconds. If it needs longer, raise --timeout`,
      memory: 'it ran out of memory',
      exit: 'it ended its thread',
    };
    throw new InputError(`cannot load ${printable(agents[declared.length].source)}: ${causes[error.why]}`);
  } finally {
    await threads.close();
  }
}
