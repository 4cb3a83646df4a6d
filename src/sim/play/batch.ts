import { type Batch, type Fault, type Played, shapeOf } from '../plan/job.js';
import { type Heartbeat, LOADING } from './heartbeat.js';
import { Recorder } from './recording.js';
import { Referee } from './referee.js';
import { Results } from './results.js';
import { formatRows } from './rows.js';
import type { Table } from './table.js';
import { enter } from './verdict.js';

/** Plays a batch in this thread. If it is cancelled, it returns the games so far, which may be none. */
export async function playBatch(
  table: Table,
  { first, count }: Batch,
  forfeits: readonly Fault[],
  heartbeat: Heartbeat,
): Promise<Played> {
  const { job, kit, entrants } = table;
  const began = performance.now();
  const recorder = job.record ? new Recorder() : undefined;
  const sitting = { table, heartbeat, forfeits, listener: recorder };
  const programs = entrants.filter((entrant) => entrant.revive !== undefined);
  const room = new Results(shapeOf(job, kit.game), count);
  const faults: Fault[] = [];
  let actions = '';
  let done = 0;

  for (; done < count && !heartbeat.cancelled; done++) {
    heartbeat.game = done;
    for (const program of programs) {
      heartbeat.beat(0, LOADING);
      await program.revive?.();
    }
    const referee = new Referee(sitting, first + done);
    const outcome = referee.play();
    enter(room, done, kit.game, outcome instanceof Promise ? await outcome : outcome, referee.faults);
    for (const fault of referee.faults) faults.push(fault);
    if (recorder !== undefined) actions += recorder.take(first + done);
  }

  const results = room.slice(0, done);
  const rows = job.cells === undefined ? new Uint8Array() : formatRows(job, job.cells, kit.game, first, results);
  return { first, count: done, numbers: results.numbers, rows, faults, actions, millis: performance.now() - began };
}
