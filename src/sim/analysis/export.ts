import type { LoadKit } from '../../agents/kit.js';
import { InputError } from '../../support/errors.js';
import { grouped, plural } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { WORKERS } from '../executors/executor.js';
import { obstacleTo, type ReplayPlan } from '../play/replay.js';
import { planReplay } from '../store/agents.js';
import { type Named, openRun, type Run } from '../store/manifest.js';
import { GAME_NUMBER, requireGame, storedGames } from '../store/stored-games.js';
import { countGames } from './figures.js';
import { ReplayPool } from './replays.js';
import type { Subject } from './rows.js';
import type { AnalysisTasks, Exported } from './tasks.js';

export interface ExportOptions extends Named {
  /** The numbers of the first and the last game, as in `games.csv`. By default, the run's first and last. */
  readonly from?: number;
  readonly to?: number;
  readonly signal?: AbortSignal;
  readonly workers?: number;
}

/** The rows of a run's games, a batch at a time and in order. If games had to be left out, it throws at the end. */
export async function* exportRun(
  loadKit: LoadKit,
  folder: string,
  subject: Subject,
  format: 'csv' | 'json',
  options: ExportOptions,
): AsyncGenerator<Exported> {
  const workers = readNumber(WORKERS, options.workers, 'workers');
  const from = readNumber(GAME_NUMBER, options.from, 'from');
  const last = options.to === undefined ? undefined : readNumber(GAME_NUMBER, options.to, 'to');
  const run = await openRun(loadKit, folder, options);
  const to = last ?? (await countGames(run, options)).played;
  await requireGame(run, Math.max(from, to));
  if (from > to) throw new InputError(`the first game, ${grouped(from)}, comes after the last, ${grouped(to)}`);
  const plan = planReplay(run);
  const turns = await lookAhead(run, plan, from - 1, to);

  const pool = new ReplayPool<AnalysisTasks>(run, plan, workers);
  let left = 0;
  try {
    for await (const batch of pool.inBatches(
      'export',
      range(from - 1, to),
      turns,
      { subject, format },
      options.signal,
    )) {
      left += batch.left;
      yield batch;
    }
  } finally {
    await pool.close();
  }
  if (left === 0) return;
  const causes = [...new Set(plan.obstacles)].filter((line) => line !== null);
  throw new InputError(
    `the export lacks ${grouped(left)} of its ${plural(to - from + 1, 'game')}: ${causes.join('; ')}`,
  );
}

/** Returns the mean turns of the first games, or refuses at once if none of them can be played again. */
async function lookAhead(run: Run, plan: ReplayPlan, first: number, end: number): Promise<number> {
  const count = Math.min(end - first, Math.max(run.job.seatings.length, 100));
  const obstacles = new Set<string | undefined>();
  let turns = 0;
  for await (const stored of storedGames(run, first, count)) {
    obstacles.add(obstacleTo(plan, stored));
    turns += stored.result.rounds(0) * run.manifest.players;
  }
  if (!obstacles.has(undefined)) throw new InputError([...obstacles].join('; '));
  return turns / count;
}

function* range(from: number, to: number): Generator<number> {
  for (let at = from; at < to; at++) yield at;
}
