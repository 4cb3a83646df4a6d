import { join } from 'node:path';
import { Failure, InputError } from '../../support/errors.js';
import { grouped, plural, printable, shellWord } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { WORKERS } from '../executors/executor.js';
import type { Progress } from '../experiments/runner.js';
import { scheduleOf, shapeOf } from '../plan/job.js';
import { BlockJoiner } from '../play/results.js';
import { type Summary, Tally } from '../stats/tally.js';
import { planReplay } from '../store/agents.js';
import { GamesCsv } from '../store/games-csv.js';
import { type Run, resumeCommand } from '../store/manifest.js';
import { isStudy, readStudy } from '../store/study.js';
import type { BoardMap } from './books.js';
import { ReplayPool } from './replays.js';
import { type Sample, SampleSums } from './sample.js';
import type { AnalysisTasks } from './tasks.js';

export interface FigureOptions {
  /** How many games to play again. By default, as many as suit the run's games and agents. */
  readonly sample?: number;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** All that there is to draw of a run. It depends on the run alone, and never on the machine. */
export interface Figures {
  readonly run: Run;
  readonly map: BoardMap | undefined;
  /** The summary of the whole blocks in `games.csv`. */
  readonly summary: Summary;
  /** For each of the game's endings, how many games lasted each number of rounds. */
  readonly lengths: readonly ReadonlyMap<number, number>[];
  readonly sample: Sample | undefined;
  /** Whether some of the sample's games could not be played again. */
  readonly isPartial: boolean;
  /** What the reader must know before trusting the pictures. */
  readonly warnings: readonly string[];
}

/** The default sample has at most this many games, and, unless that leaves under `fewest`, this many turns. */
const SAMPLE = { most: 2400, turns: 1_000_000, fewest: 20 };
/** With agents that may be slow, it has at most this share of the run, and so takes that share of the run's time. */
const SLOW_SAMPLE = { share: 0.1, fewest: 120 };
/** The sample takes one game in this many, since games from more blocks have more deals of luck among them. */
const SPREAD = 4;
/** With fewer deals of luck than this, a picture shows the deals and not the game. */
export const FEWEST_BLOCKS = 20;

export async function figuresOf(run: Run, map: BoardMap | undefined, options: FigureOptions): Promise<Figures> {
  const { played, summary, lengths } = await countGames(run, options);
  const turns = summary.meanRounds * run.manifest.players;
  const size = options.sample ?? sampleSize(run, summary.games, turns);
  const games = chooseGames(summary.blocks, run.job.seatings.length, size);
  const { sample, warnings } = await replaySample(run, map, games, turns, options);
  const isPartial = warnings.length > 0;
  return {
    run,
    map,
    summary,
    lengths,
    sample,
    isPartial,
    warnings: [...unfinished(run, played, summary), ...warnings],
  };
}

/** One pass over `games.csv`, which keeps only sums. */
export async function countGames(
  run: Run,
  { signal, onProgress }: FigureOptions,
): Promise<Pick<Figures, 'summary' | 'lengths'> & { played: number }> {
  const { job, kit, manifest } = run;
  const csv = new GamesCsv(run);
  const tally = new Tally(scheduleOf(job), kit.game);
  const joiner = new BlockJoiner(shapeOf(job, kit.game), job.seatings.length);
  const lengths = kit.game.endings.map(() => new Map<number, number>());
  for await (const results of csv.all()) {
    signal?.throwIfAborted();
    for (const blocks of joiner.add(results)) {
      tally.add(blocks);
      for (let at = 0; at < blocks.count; at++) {
        const counts = lengths[blocks.end(at)];
        counts.set(blocks.rounds(at), (counts.get(blocks.rounds(at)) ?? 0) + 1);
      }
    }
    onProgress?.({ done: csv.games, total: Math.max(csv.games, manifest.games), workers: 1 });
  }
  checkCount(run, csv);
  return { played: csv.games, summary: tally.summary(), lengths };
}

/** The checksum covers just the games that the run wrote, so it can vouch for no file with fewer or more. */
function checkCount({ manifest }: Run, { path, games }: GamesCsv): void {
  const written = manifest.written?.games ?? 0;
  const holds = `${printable(path)} holds ${plural(games, 'whole game')}`;
  if (games > manifest.games) throw new InputError(`${holds}, but the run has only ${grouped(manifest.games)}`);
  if (games >= written) return;
  throw new InputError(
    `${holds}, but the run wrote ${grouped(written)}. Its end has been cut off, as a spreadsheet does to a long file`,
  );
}

function unfinished({ folder, manifest }: Run, played: number, { blocks }: Summary): string[] {
  if (played === manifest.games) return [];
  const counted =
    blocks === 0
      ? 'No block is whole yet, so there is nothing to draw.'
      : `This report is of its ${plural(blocks, 'whole block')}.`;
  const state = `The run is unfinished: it has ${grouped(played)} of its ${plural(manifest.games, 'game')}.`;
  return [`${state} ${counted} To go on: ${commandToGoOn(folder)}`];
}

function commandToGoOn(folder: string): string {
  const study = join(folder, '..', '..');
  return isStudy(study)
    ? `nimonspoli ${readStudy(study).kind} --resume --out ${shellWord(study)}`
    : resumeCommand(folder);
}

/** How many of a run's `games`, of so many `turns` each, a report plays again by default. */
export function sampleSize({ job, kit, manifest }: Run, games: number, turns: number): number {
  const slow = job.agents.some(({ kind, source }) => kind !== 'builtIn' || kit.agents[source]?.slow);
  const size = Math.min(
    SAMPLE.most,
    Math.max(SAMPLE.fewest, Math.floor(SAMPLE.turns / turns)),
    slow && !manifest.record ? Math.max(SLOW_SAMPLE.fewest, Math.floor(SLOW_SAMPLE.share * games)) : Infinity,
  );
  // Every seating is then in the sample equally often.
  return size < job.seatings.length ? size : size - (size % job.seatings.length);
}

/** So many games, or all, in order. They are spread evenly over the run's first blocks, and take the seatings in turn. */
export function chooseGames(blocks: number, blockSize: number, wanted: number): number[] {
  const count = Math.min(wanted, blocks * blockSize);
  const deals = Math.min(blocks, count, Math.max(FEWEST_BLOCKS, Math.ceil((SPREAD * count) / blockSize)));
  const stride = strideFor(blockSize);
  const gameAt = (at: number): number => Math.floor((at * deals) / count) * blockSize + ((at * stride) % blockSize);
  return Array.from({ length: count }, (_, at) => gameAt(at)).sort((a, b) => a - b);
}

/** A step that visits every seating once. Near the golden ratio, any few steps are far apart in the block. */
function strideFor(size: number): number {
  const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));
  let stride = Math.round(0.618 * size);
  while (commonFactor(stride, size) > 1) stride++;
  return stride;
}

/** What goes wrong here costs the sample, and never the report. Part of a sample would not be typical of the run. */
async function replaySample(
  run: Run,
  map: BoardMap | undefined,
  games: readonly number[],
  turns: number,
  { workers: asked, signal, onProgress }: FigureOptions,
): Promise<Pick<Figures, 'sample' | 'warnings'>> {
  const workers = readNumber(WORKERS, asked, 'workers');
  if (games.length === 0) return { sample: undefined, warnings: [] };
  const plan = planReplay(run);
  if (plan.gameObstacle !== undefined)
    return { sample: undefined, warnings: [notReplayed('the games', plan.gameObstacle)] };

  const sums = new SampleSums(run, map);
  const pool = new ReplayPool<AnalysisTasks>(run, plan, workers);
  let done = 0;
  try {
    for await (const traces of pool.inBatches('trace', games, turns, {}, signal)) {
      for (const trace of traces) sums.add(trace);
      done += traces.length;
      onProgress?.({ done, total: games.length, workers });
    }
  } catch (error) {
    if (!(error instanceof Failure || error instanceof InputError)) throw error;
    return { sample: undefined, warnings: [notReplayed('the games', error.message)] };
  } finally {
    await pool.close();
  }
  // A recorded game needs no agents, so an obstacle may have cost nothing.
  const obstacles = done === games.length ? [] : [...new Set(plan.obstacles)].filter((line) => line !== null);
  return { sample: sums.finish(), warnings: obstacles.map((line) => notReplayed("an agent's games", line)) };
}

function notReplayed(what: string, cause: string): string {
  return `The report shows nothing from inside ${what}: ${cause}`;
}
