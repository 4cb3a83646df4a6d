import { BaseAgent } from '../../agents/base.js';
import { AgentFault } from '../../agents/fault.js';
import type { AnyAgent } from '../../agents/roster.js';
import type { SeatView } from '../../engine/game.js';
import { agentAt, type Fault, type Job } from '../plan/job.js';

/** Whether the decision that failed can be asked for again with no harm to the thread. */
export function canRecur(job: Job, { game, seat, kind }: Fault): boolean {
  return kind === 'exit' ? agentAt(job, game, seat).kind === 'exec' : kind !== 'timeout' && kind !== 'memory';
}

/**
 * Asks an agent for a decision that is known to fail, and fails whatever it answers. The agent may draw from the seat's
 * random stream meanwhile, and the stand-in must go on from the same place in it as the first time.
 */
export class Doomed extends BaseAgent {
  readonly #agent: () => AnyAgent;
  readonly #fault: Fault;

  constructor(agent: () => AnyAgent, fault: Fault) {
    super();
    this.#agent = agent;
    this.#fault = fault;
  }

  async decide(view: SeatView): Promise<never> {
    try {
      await this.#agent().decide(view);
    } catch {
      // The fault is told as it was logged.
    }
    throw new AgentFault(this.#fault.kind, this.#fault.message);
  }
}
