import type { FaultKind } from '../../agents/fault.js';
import { agentAt, type Fault, type Job } from '../plan/job.js';

/** The first fault of one kind by one agent. Its game and seat count from 1, as in the files. */
export interface FaultSummary {
  readonly agent: string;
  readonly kind: FaultKind;
  /** How many such faults there were. */
  count: number;
  readonly game: number;
  readonly seat: number;
  readonly message: string;
  readonly stack?: string;
}

/** An agent that has timed out this often, and in this share of the games, would make a run take for ever. */
const MAX_TIMEOUTS = 10;
const MAX_TIMEOUT_SHARE = 0.05;

/** Counts a run's faults, and keeps the first of each kind by each agent. */
export class FaultCounts {
  readonly #firsts = new Map<string, FaultSummary>();

  add(job: Job, faults: readonly Fault[]): void {
    for (const { game, seat, kind, message, stack } of faults) {
      const agent = agentAt(job, game, seat).name;
      const key = `${kind} ${agent}`;
      const first = this.#firsts.get(key) ?? { agent, kind, count: 0, game: game + 1, seat: seat + 1, message, stack };
      first.count++;
      this.#firsts.set(key, first);
    }
  }

  get summaries(): FaultSummary[] {
    return [...this.#firsts.values()];
  }

  /** Why to stop after this many games, if an agent keeps timing out. */
  reasonToStop(games: number): string | undefined {
    const limit = Math.max(MAX_TIMEOUTS, MAX_TIMEOUT_SHARE * games);
    const slow = this.summaries.find(({ kind, count }) => kind === 'timeout' && count >= limit);
    return (
      slow && `${slow.agent} keeps timing out (${slow.count} times in ${games} games). Mend it, or raise --timeout`
    );
  }
}
