import type { LoadKit } from '../../../agents/kit.js';
import { loadEntrant } from '../../../agents/roster.js';
import type { AgentSpec } from '../../../agents/spec.js';
import type { Parameters } from '../../../engine/parameters.js';
import { type Batch, type Fault, hasUsersCode, type Job, type Played } from '../../plan/job.js';
import { playBatch } from '../../play/batch.js';
import type { Heartbeat } from '../../play/heartbeat.js';
import { clearTable, setTable, type Table } from '../../play/table.js';
import { containUsersCode } from './containment.js';
import { moved } from './thread.js';

interface PlayInput {
  /** As JSON text, which is quick to copy, and to compare with the last. */
  readonly job: string;
  readonly batch: Batch;
  readonly forfeits: readonly Fault[];
}

interface InspectInput extends Pick<Job, 'game' | 'setup' | 'timeout'> {
  readonly agent: AgentSpec;
}

export type GameTasks = ReturnType<typeof gameTasks>;

/** The tasks of a thread that plays games. */
export function gameTasks(loadKit: LoadKit) {
  let last: { job: string; table: Table } | undefined;

  return {
    async play({ job: text, batch, forfeits }: PlayInput, heartbeat: Heartbeat): Promise<Played> {
      if (last?.job !== text) {
        if (last !== undefined) await clearTable(last.table);
        last = undefined;
        const job: Job = JSON.parse(text);
        if (hasUsersCode(job)) containUsersCode();
        last = { job: text, table: await setTable(await loadKit(job.game), job) };
      }
      const played = await playBatch(last.table, batch, forfeits, heartbeat);
      return moved(played, [played.numbers.buffer, played.rows.buffer]);
    },

    async inspect({ game, setup, timeout, agent }: InspectInput): Promise<Parameters> {
      containUsersCode();
      const entrant = await loadEntrant(await loadKit(game), agent, { setup, timeout });
      await entrant.close();
      return JSON.parse(JSON.stringify(entrant.parameters));
    },
  };
}
