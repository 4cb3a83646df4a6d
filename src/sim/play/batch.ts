import { type Batch, type Fault, isSlow, type Played, type Playing, shapeOf } from '../plan/job.js';
import type { Heartbeat } from './heartbeat.js';
import { filesRead, type Lineup } from './lineup.js';
import { gamesAtOnce, type Play, playAlone, playTogether } from './programs.js';
import { Recorder } from './recording.js';
import { playGame } from './referee.js';
import { Results } from './results.js';
import { formatRows } from './rows.js';

/** Plays a batch in this thread. If it is cancelled, it returns the games so far, which may be none. */
export async function playBatch(
  lineup: Lineup,
  batch: Batch,
  forfeits: readonly Fault[],
  heartbeat: Heartbeat,
): Promise<Played> {
  const { job, kit, entrants } = lineup;
  const { first, count } = batch;
  const began = performance.now();
  const hasPrograms = entrants.some(({ program }) => program !== undefined);
  const room = new Results(shapeOf(job, kit.game), count);
  const faults: Fault[] = [];
  const samples: Playing[] = [];
  const recorders: (Recorder | undefined)[] = [];
  let actions = '';
  let done = 0;

  const isSampled = (game: number): boolean => job.sampleEvery !== undefined && game % job.sampleEvery === 0;
  const play: Play = (seated, game, beating) => {
    const listener = job.record || isSampled(game) ? new Recorder(job.record === true) : undefined;
    const known = forfeits.length === 0 ? forfeits : forfeits.filter((fault) => fault.game === game);
    recorders[game - first] = listener;
    return playGame(seated, game, { heartbeat: beating, forfeits: known, listener });
  };
  const together = hasPrograms && forfeits.length === 0 ? await playTogether(lineup, batch, heartbeat, play) : [];

  for (; done < count && !heartbeat.cancelled; done++) {
    const game = first + done;
    heartbeat.game = done;
    const played =
      together[done] ??
      (await (hasPrograms ? playAlone(lineup, game, heartbeat, play) : play(lineup, game, heartbeat)));
    const listener = recorders[done];
    room.enter(done, kit.game, played.outcome, played.faults);
    for (const fault of played.faults) faults.push(fault);
    if (listener === undefined) continue;
    recorders[done] = undefined;
    if (job.record) actions += listener.line(game);
    if (isSampled(game) && !played.faults.some(isSlow)) {
      samples.push({ game, moves: listener.moves(played.faults), result: [...room.slice(done, done + 1).numbers] });
    }
  }

  const results = room.slice(0, done);
  const rows = job.cells === undefined ? new Uint8Array() : formatRows(job, job.cells, kit.game, first, results);
  const files = filesRead(lineup);
  const millis = performance.now() - began;
  const atOnce = hasPrograms ? gamesAtOnce(lineup) : 1;
  return { first, count: done, numbers: results.numbers, rows, faults, actions, millis, atOnce, files, samples };
}
