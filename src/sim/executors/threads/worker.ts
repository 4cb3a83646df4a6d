import type { LoadOptions } from '../../../agents/entrant.js';
import type { LoadKit } from '../../../agents/kit.js';
import { type Batch, type Fault, hasUsersCode, type Job, type Played } from '../../plan/job.js';
import { playBatch } from '../../play/batch.js';
import type { Heartbeat } from '../../play/heartbeat.js';
import { closeLineup, filesRead, type Lineup, loadLineup } from '../../play/lineup.js';
import type { Inspection } from '../executor.js';
import { containUsersCode } from './containment.js';
import { moved } from './thread.js';

interface PlayInput {
  /** As JSON text, which is quick to copy, and to compare with the last. */
  readonly job: string;
  readonly batch: Batch;
  readonly forfeits: readonly Fault[];
}

export type GameTasks = ReturnType<typeof gameTasks>;

/** The tasks of a thread that plays games. */
export function gameTasks(loadKit: LoadKit) {
  let last: { job: string; lineup: Lineup } | undefined;
  /** It outlasts a job, so that a study's many runs load a user's file once. */
  const loaded: LoadOptions['loaded'] = new Map();

  async function load(job: Job): Promise<Lineup> {
    if (last !== undefined) await closeLineup(last.lineup);
    last = undefined;
    if (hasUsersCode(job)) containUsersCode();
    return loadLineup(await loadKit(job.game), job, job.trial === undefined ? loaded : new Map());
  }

  return {
    async play({ job, batch, forfeits }: PlayInput, heartbeat: Heartbeat): Promise<Played> {
      if (last?.job !== job) last = { job, lineup: await load(JSON.parse(job)) };
      const { lineup } = last;
      let played = await playBatch(lineup, batch, forfeits, heartbeat);
      if (lineup.job.trial !== undefined) {
        last = undefined;
        await closeLineup(lineup);
        // A program may write its log only as it ends.
        played = { ...played, files: filesRead(lineup) };
      }
      return moved(played, [played.numbers.buffer, played.rows.buffer]);
    },

    async inspect(job: Job): Promise<Inspection> {
      const lineup = await load(job);
      await closeLineup(lineup);
      const [{ parameters, files }] = lineup.entrants;
      return { parameters: JSON.parse(JSON.stringify(parameters)), files: files?.() ?? {} };
    },
  };
}
