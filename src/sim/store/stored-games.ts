import { type Fault, seatingOf } from '../plan/job.js';
import type { StoredGame } from '../play/replay.js';
import { GamesCsv } from './games-csv.js';
import { readFaults, readRecordings } from './logs.js';
import { firstRecorded, type Run } from './manifest.js';

/** Up to `count` consecutive games of a run, each with all that its folder holds of it. Each file is read once. */
export async function* storedGames(run: Run, first: number, count: number): AsyncGenerator<StoredGame> {
  const results = await new GamesCsv(run).some(first, count);
  const end = first + results.count;
  const faults = new Map<number, Fault[]>();
  for await (const fault of readFaults(run.folder, first, end)) {
    faults.set(fault.game, [...(faults.get(fault.game) ?? []), fault]);
  }
  const recordedFrom = firstRecorded(run.manifest);
  const recordings = readRecordings(run.folder, Math.max(first, recordedFrom));
  try {
    for (let game = first; game < end; game++) {
      const recording = game < recordedFrom ? undefined : (await recordings.next()).value;
      yield { game, result: results.slice(game - first, game - first + 1), faults: faults.get(game) ?? [], recording };
    }
  } finally {
    await recordings.return(undefined);
  }
}

/** One game, or nothing if the run has no such game. */
export async function storedGame(run: Run, game: number): Promise<StoredGame | undefined> {
  for await (const stored of storedGames(run, game, 1)) return stored;
  return undefined;
}

/** What to call each seat of a game: its player in the save, or its agent, numbered if that has other seats too. */
export function seatNames({ job, manifest }: Run, game: number): readonly string[] {
  const names = seatingOf(job, game).map((entrant) => job.agents[entrant].name);
  const shared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return manifest.seatNames ?? names.map((name, seat) => (shared(name) ? `${name}#${seat + 1}` : name));
}
