import { join } from 'node:path';
import { type AgentSpec, parseAgent } from '../../../agents/spec.js';
import { openPool } from '../../../sim/executors/threads/pool.js';
import { limitsOf, loadingMillis, ThreadDied } from '../../../sim/executors/threads/tasks.js';
import type { GameTasks } from '../../../sim/executors/threads/worker.js';
import { type Fault, hasUsersCode, type Job, seatingOf, textOf } from '../../../sim/plan/job.js';
import type { Recording } from '../../../sim/play/recording.js';
import { agentToday } from '../../../sim/store/agents.js';
import { linesOf } from '../../../sim/store/lines.js';
import { ACTIONS_LOG, readRecordings } from '../../../sim/store/logs.js';
import type { Run } from '../../../sim/store/manifest.js';
import { messageOf } from '../../../support/errors.js';

/** The accepted actions of one game, and who forfeited it. */
export interface Moves {
  readonly actions: readonly unknown[];
  readonly faults: readonly Fault[];
}

/** Where the moves of a run's games come from. */
export interface Source {
  /** How the agents differ from those that played the run. */
  readonly warnings: readonly string[];
  has(game: number): boolean;
  /** `forfeits` are the faults that the game is known to have had. It throws once `millisLeft` falls below 0. */
  movesOf(game: number, forfeits: readonly Fault[], millisLeft: () => number): Promise<Moves>;
  close(): Promise<void>;
}

/** The games that will be asked for. */
type Wanted = Pick<ReadonlySet<number>, 'has'>;

export async function openSource(run: Run, wanted: Wanted, signal: AbortSignal): Promise<Source> {
  return run.manifest.record ? fromRecording(run, wanted) : await fromAgents(run, signal);
}

function fromRecording({ folder }: Run, wanted: Wanted): Source {
  // Seeking a game costs more than replaying it, so the run's first games, which most samples are, are read in turn.
  const lines = linesOf(join(folder, ACTIONS_LOG));
  const ahead = new Map<number, string>();
  let next = 0;

  async function actionsOf(game: number): Promise<readonly unknown[]> {
    for (; next <= game && wanted.has(next); next++) ahead.set(next, (await lines.next()).value?.text ?? '');
    const recording = recordingIn(ahead.get(game) ?? '', game) ?? (await readRecordings(folder, game).next()).value;
    ahead.delete(game);
    return recording?.actions ?? [];
  }

  return {
    warnings: [],
    has: () => true,
    movesOf: async (game, faults) => ({ actions: await actionsOf(game), faults }),
    close: async () => void (await lines.return(undefined)),
  };
}

/** Nothing, if the line is damaged or another game's. */
function recordingIn(line: string, game: number): Recording | undefined {
  try {
    const recording: Recording = JSON.parse(line);
    return recording.game === game + 1 && Array.isArray(recording.actions) ? recording : undefined;
  } catch {
    return undefined;
  }
}

/** The agents play in a thread, as in a tournament, so that one that hangs, exits or prints does the report no harm. */
async function fromAgents(run: Run, signal: AbortSignal): Promise<Source> {
  const threads = openPool<GameTasks>('dist/worker.cjs', { threads: 1, isolated: hasUsersCode(run.job) });
  const warnings: string[] = [];
  const found: (AgentSpec | undefined)[] = [];
  for (const stored of run.job.agents) {
    try {
      const { spec, change } = agentToday(run, stored);
      if (spec.kind !== 'builtIn') {
        const { game, setup, timeout } = run.job;
        const limits = { loading: loadingMillis(timeout), decision: timeout, timed: [[]] };
        await threads.run('inspect', { game, setup, timeout, agent: spec }, { limits, signal });
      }
      if (change !== undefined) warnings.push(`Since the run, ${change}, so its games may go differently.`);
      found.push(spec);
    } catch (error) {
      const cause = error instanceof ThreadDied ? `it did not finish loading (${error.why})` : messageOf(error);
      warnings.push(`No game of ${stored.name} can be replayed: ${cause}. A run made with --record needs no agents.`);
      found.push(undefined);
    }
  }

  // The stand-in only keeps a missing agent's place in the list. Its games are not played.
  const job: Job = { ...run.job, agents: found.map((spec) => spec ?? parseAgent(run.kit.standIn)), record: true };
  return {
    warnings,
    has: (game) => seatingOf(job, game).every((entrant) => found[entrant] !== undefined),
    async movesOf(first, forfeits) {
      const input = { job: textOf(job), batch: { first, count: 1 }, forfeits };
      const { actions, faults } = await threads.run('play', input, { limits: limitsOf(job, first), signal });
      return { actions: JSON.parse(actions).actions, faults };
    },
    close: () => threads.close(),
  };
}
