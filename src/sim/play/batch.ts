import { type Batch, type Fault, isSlow, type Played, type Playing, shapeOf } from '../plan/job.js';
import { type Heartbeat, LOADING } from './heartbeat.js';
import { filesRead, type Lineup } from './lineup.js';
import { Recorder } from './recording.js';
import { playGame } from './referee.js';
import { Results } from './results.js';
import { formatRows } from './rows.js';

/** Plays a batch in this thread. If it is cancelled, it returns the games so far, which may be none. */
export async function playBatch(
  lineup: Lineup,
  { first, count }: Batch,
  forfeits: readonly Fault[],
  heartbeat: Heartbeat,
): Promise<Played> {
  const { job, kit, entrants } = lineup;
  const began = performance.now();
  const programs = entrants.filter((entrant) => entrant.revive !== undefined);
  const room = new Results(shapeOf(job, kit.game), count);
  const faults: Fault[] = [];
  const samples: Playing[] = [];
  let actions = '';
  let done = 0;

  for (; done < count && !heartbeat.cancelled; done++) {
    const game = first + done;
    heartbeat.game = done;
    if (programs.length > 0) {
      heartbeat.beat(0, LOADING);
      for (const program of programs) await program.revive?.();
    }
    const sampled = job.sampleEvery !== undefined && game % job.sampleEvery === 0;
    const listener = job.record || sampled ? new Recorder(job.record === true) : undefined;
    const known = forfeits.length === 0 ? forfeits : forfeits.filter((fault) => fault.game === game);
    const played = await playGame(lineup, game, { heartbeat, forfeits: known, listener });
    room.enter(done, kit.game, played.outcome, played.faults);
    for (const fault of played.faults) faults.push(fault);
    if (listener === undefined) continue;
    if (job.record) actions += listener.line(game);
    if (sampled && !played.faults.some(isSlow)) {
      samples.push({ game, moves: listener.moves(played.faults), result: [...room.slice(done, done + 1).numbers] });
    }
  }

  const results = room.slice(0, done);
  const rows = job.cells === undefined ? new Uint8Array() : formatRows(job, job.cells, kit.game, first, results);
  const files = filesRead(lineup);
  const millis = performance.now() - began;
  return { first, count: done, numbers: results.numbers, rows, faults, actions, millis, files, samples };
}
