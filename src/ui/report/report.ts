import type { Progress } from '../../sim/experiments/runner.js';
import { resumeCommand } from '../../sim/experiments/tournament/tournament.js';
import type { Run } from '../../sim/store/manifest.js';
import { grouped, plural } from '../../support/text.js';
import { type Games, readGames } from './games.js';
import type { BoardMap } from './map.js';
import { chooseGames } from './sample/choice.js';
import { replaySample } from './sample/replay.js';
import type { Sample } from './sample/sums.js';

export interface ReportOptions {
  /** The most games to replay, and the most time to spend on them. */
  readonly sample: number;
  readonly seconds: number;
  readonly map: BoardMap | undefined;
  readonly signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** All that there is to draw of a run. */
export interface Report extends Pick<Games, 'summary' | 'lengths'> {
  readonly run: Run;
  readonly map: BoardMap | undefined;
  readonly sample: Sample | undefined;
  /** What the reader must know before trusting the pictures. */
  readonly warnings: readonly string[];
}

export async function studyRun(
  run: Run,
  { sample: limit, seconds, map, signal, onProgress }: ReportOptions,
): Promise<Report> {
  const { job, manifest } = run;
  const groups = chooseGames(manifest.games, job.seatings.length, limit);
  const games = await readGames(run, groups.flat(), (done) => {
    signal.throwIfAborted();
    onProgress({ done, total: Math.max(done, manifest.games), workers: 1 });
  });
  const { sample, warnings } = await replaySample(run, { groups, stored: games.kept, map, seconds, signal });
  const { summary, lengths } = games;
  return { run, summary, lengths, map, sample, warnings: [...unfinished(run, games), ...warnings] };
}

function unfinished({ folder, manifest }: Run, { played, summary }: Games): string[] {
  if (played === manifest.games) return [];
  const counted =
    summary.blocks === 0
      ? 'No block is whole yet, so there is nothing to draw.'
      : `This report is of its ${plural(summary.blocks, 'whole block')}.`;
  const state = `The run is unfinished: it has ${grouped(played)} of its ${plural(manifest.games, 'game')}.`;
  return [`${state} ${counted} To go on: ${resumeCommand(folder)}`];
}
