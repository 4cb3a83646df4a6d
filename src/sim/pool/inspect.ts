import type { AgentSpec } from '../../agents/spec.js';
import type { Setup } from '../../engine/game.js';
import type { Parameters } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import { Heartbeat, LOADING } from '../play/heartbeat.js';
import { LOADING_MS } from './local.js';
import { ThreadDied, Threads } from './threads.js';

const ENDS = {
  timeout: `it had not finished loading after ${LOADING_MS / 1000} seconds`,
  memory: 'it ran out of memory',
  exit: 'it ended its thread',
};

/** Loads users' agents in a thread, where a bad one can do no harm, and returns the parameters of each. */
export async function inspectAgents(game: string, setup: Setup, agents: readonly AgentSpec[]): Promise<Parameters[]> {
  const threads = new Threads(1);
  const declared: Parameters[] = [];
  try {
    for (const agent of agents) {
      const heartbeat = new Heartbeat();
      const patience = (): number => (heartbeat.seat === LOADING ? LOADING_MS : Infinity);
      declared.push(await threads.run({ type: 'inspect', game, setup, agent }, heartbeat, patience));
    }
    return declared;
  } catch (error) {
    if (!(error instanceof ThreadDied)) throw error;
    throw new InputError(`cannot load ${printable(agents[declared.length].source)}: ${ENDS[error.why]}`);
  } finally {
    await threads.close();
  }
}
