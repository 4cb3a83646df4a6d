import { ThreadDied } from '../../../sim/executors/threads/tasks.js';
import type { Fault } from '../../../sim/plan/job.js';
import type { Results } from '../../../sim/play/results.js';
import { readFaults } from '../../../sim/store/logs.js';
import type { Run } from '../../../sim/store/manifest.js';
import { messageOf } from '../../../support/errors.js';
import { grouped, plural } from '../../../support/text.js';
import type { BoardMap } from '../map.js';
import { openSource } from './source.js';
import { type Sample, SampleSums, type Trace } from './sums.js';

export interface SamplePlan {
  /** From `chooseGames`. */
  readonly groups: readonly (readonly number[])[];
  /** The result of each game, as `games.csv` has it. */
  readonly stored: ReadonlyMap<number, Results>;
  readonly map: BoardMap | undefined;
  readonly seconds: number;
  readonly signal: AbortSignal;
}

export interface Replayed {
  /** None, if no game could be replayed. */
  readonly sample: Sample | undefined;
  readonly warnings: readonly string[];
}

/** Replays the chosen games until the time is up. What goes wrong on the way costs games, and never the report. */
export async function replaySample(run: Run, { groups, stored, map, seconds, signal }: SamplePlan): Promise<Replayed> {
  if (stored.size === 0) return { sample: undefined, warnings: [] };
  const sums = new SampleSums(run, map);
  const source = await openSource(run, stored, signal);
  const warnings = [...source.warnings];
  const deadline = performance.now() + 1000 * seconds;
  const millisLeft = (): number => (signal.aborted ? -1 : deadline - performance.now());
  const strays: number[] = [];
  const traces: Trace[] = [];
  try {
    for (const group of groups) {
      for (const game of group) {
        const result = stored.get(game);
        if (result === undefined || !source.has(game)) continue;
        if (millisLeft() < 0) throw new Error('the time is up');
        const moves = await source.movesOf(game, await forfeitsOf(run, game, result), millisLeft);
        const trace = sums.trace(game, moves, result);
        if (trace === undefined) strays.push(game);
        else traces.push(trace);
      }
      for (const trace of traces.splice(0)) sums.add(trace);
    }
  } catch (error) {
    warnings.push(millisLeft() < 0 ? outOfTime(seconds) : stoppedBy(error));
    // Part of a block is lopsided, but better than nothing.
    if (sums.games === 0) for (const trace of traces) sums.add(trace);
  } finally {
    await source.close();
  }
  signal.throwIfAborted();
  if (strays.length > 0) warnings.push(leftOut(strays));
  return { sample: sums.sample(), warnings };
}

async function forfeitsOf({ folder }: Run, game: number, result: Results): Promise<Fault[]> {
  const faults: Fault[] = [];
  const seats = [...Array(result.shape.seats).keys()];
  if (seats.every((seat) => result.fault(0, seat) === 0)) return faults;
  for await (const fault of readFaults(folder, game, game + 1)) faults.push(fault);
  return faults;
}

function outOfTime(seconds: number): string {
  return `The replays were stopped after ${plural(seconds, 'second')}. For a larger sample, raise --seconds.`;
}

function stoppedBy(error: unknown): string {
  const cause = error instanceof ThreadDied ? `an agent brought its thread down (${error.why})` : messageOf(error);
  return `The replays stopped early: ${cause}.`;
}

function leftOut(games: readonly number[]): string {
  return (
    `Left out of the sample: ${plural(games.length, 'replayed game')} that did not match games.csv, the first being ` +
    `game ${grouped(games.reduce((a, b) => Math.min(a, b)) + 1)}. An agent has changed or is not deterministic, so the rest may not be typical.`
  );
}
