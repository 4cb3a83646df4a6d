import { type Batch, type Fault, type Played, shapeOf } from '../plan/job.js';
import { type Heartbeat, LOADING } from './heartbeat.js';
import { Recorder } from './recording.js';
import { playGame } from './referee.js';
import { Results } from './results.js';
import { formatRows } from './rows.js';
import type { Table } from './table.js';

/** Plays a batch in this thread. If it is cancelled, it returns the games so far, which may be none. */
export async function playBatch(
  table: Table,
  { first, count }: Batch,
  forfeits: readonly Fault[],
  heartbeat: Heartbeat,
): Promise<Played> {
  const { job, kit, entrants } = table;
  const began = performance.now();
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
    const game = first + done;
    const listener = job.record ? new Recorder() : undefined;
    const known = forfeits.length === 0 ? forfeits : forfeits.filter((fault) => fault.game === game);
    const played = await playGame(table, game, { heartbeat, forfeits: known, listener });
    room.enter(done, kit.game, played.outcome, played.faults);
    for (const fault of played.faults) faults.push(fault);
    if (listener !== undefined) actions += listener.line(game);
  }

  const results = room.slice(0, done);
  const rows = job.cells === undefined ? new Uint8Array() : formatRows(job, job.cells, kit.game, first, results);
  return { first, count: done, numbers: results.numbers, rows, faults, actions, millis: performance.now() - began };
}
