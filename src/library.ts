// The library's functions. Those that need Node load their part of the product at the first call, since every agent's
// file imports this package, and most want none of them. A run whose signal is aborted throws the signal's reason.
import type { Board } from './engine/nimonspoli/board.js';
import type { Settings } from './engine/nimonspoli/settings.js';
import { CELLS, type Grid, isDigitOrBlank } from './engine/sudoku/grid.js';
import { type Solved, solve } from './engine/sudoku/solver.js';
import { loadFront, loadKit } from './games/index.js';
import type { TrainOptions } from './games/nimonspoli/training/design.js';
import type { Training } from './games/nimonspoli/training/train.js';
import type { ExportOptions } from './sim/analysis/export.js';
import type { Row, Subject } from './sim/analysis/rows.js';
import type { AblateOptions, Ablation } from './sim/experiments/ablate.js';
import type { CompareOptions, Comparison } from './sim/experiments/compare.js';
import type { Design, Resumable, StudyResult } from './sim/experiments/design.js';
import type { Population, PopulationOptions } from './sim/experiments/population.js';
import type { ExperimentOptions } from './sim/experiments/runner.js';
import type { Sweep, SweepOptions } from './sim/experiments/sweep.js';
import type { TournamentOptions, TournamentResult } from './sim/experiments/tournament.js';
import type { TuneOptions, Tuning } from './sim/experiments/tune.js';
import type { BatchEnvironment, BatchOptions } from './sim/learning/batch.js';
import type { Environment } from './sim/learning/environment.js';
import type { EnvironmentOptions } from './sim/learning/options.js';
import { Failure, InputError } from './support/errors.js';
import { checkOptions, type OptionKinds } from './support/options.js';
import type { Review } from './ui/review/reviewer.js';
import type { ReviewOptions } from './ui/review/stored.js';

const EXPERIMENT_OPTIONS: OptionKinds<ExperimentOptions> = {
  game: 'a string',
  config: 'a string',
  set: 'an object',
  seed: 'a number or a string',
  timeout: 'a number',
  workers: 'a number',
  redis: 'a string',
  out: 'a string',
  resume: 'true or false',
  signal: 'an object',
  onProgress: 'a function',
  onWarning: 'a function',
  onWorkers: 'a function',
};

/** Plays a tournament. Like each study below, it writes files only if it is given `out`, and keeps them if it is aborted. */
export async function tournament(options: TournamentOptions = {}): Promise<TournamentResult> {
  checkOptions('tournament', options, {
    ...EXPERIMENT_OPTIONS,
    agents: 'an array',
    games: 'a number',
    players: 'a number',
    fixedSeats: 'true or false',
    from: 'a string',
    record: 'true or false',
  });
  const { runTournament } = await import('./sim/experiments/tournament.js');
  return finished(await runTournament(loadKit, options), options.signal);
}

/** Plays paired blocks until it can say which of two agents is better. */
export async function compare(options: Resumable<CompareOptions>): Promise<Comparison> {
  return study((await import('./sim/experiments/compare.js')).COMPARE, options);
}

/** Plays one tournament, with the same luck, at each point of a grid. */
export async function sweep(options: Resumable<SweepOptions>): Promise<Sweep> {
  return study((await import('./sim/experiments/sweep.js')).SWEEP, options);
}

/** Searches an agent's parameters for more wins, and tests the best on fresh seeds. */
export async function tune(options: Resumable<TuneOptions>): Promise<Tuning> {
  return study((await import('./sim/experiments/tune.js')).TUNE, options);
}

/** Finds what each of an agent's decisions is worth, by handing it to another agent. */
export async function ablate(options: Resumable<AblateOptions>): Promise<Ablation> {
  return study((await import('./sim/experiments/ablate.js')).ABLATE, options);
}

/** Measures every make-up of the table, and finds which agents survive when the winners are copied. */
export async function population(options: Resumable<PopulationOptions>): Promise<Population> {
  return study((await import('./sim/experiments/population.js')).POPULATION, options);
}

/** Teaches a network to play Nimonspoli, and measures the agent that plays by it. */
export async function train(options: TrainOptions): Promise<Training> {
  const { config, set, seed, workers, out, resume, signal, onProgress, onWarning } = EXPERIMENT_OPTIONS;
  checkOptions('train', options, {
    ...{ config, set, seed, workers, out, resume, signal, onProgress, onWarning },
    games: 'a number',
    players: 'a number',
    varied: 'true or false',
    against: 'a string',
    from: 'a string',
    rate: 'a number',
    measure: 'a number',
    onPoint: 'a function',
  });
  const { runTraining } = await import('./games/nimonspoli/training/train.js');
  return finished(await runTraining(loadKit, options), options.signal);
}

async function study<Options extends ExperimentOptions, Found>(
  design: Design<Options, Found>,
  options: Resumable<Options>,
): Promise<Found & StudyResult> {
  checkOptions<ExperimentOptions>(design.kind, options, { ...EXPERIMENT_OPTIONS, ...design.options });
  const { runStudy } = await import('./sim/experiments/study.js');
  const result = await runStudy(design, loadKit, options);
  if (design.hasPictures && result.folder !== undefined) {
    await (await import('./ui/report/studies.js')).writePictures(design.kind, result, result.folder);
  }
  return finished(result, options.signal);
}

/** The result, if the work went to its end. Otherwise it throws the signal's reason, or why the work stopped. */
function finished<Result extends { readonly stopped?: string }>(result: Result, signal?: AbortSignal): Result {
  if (result.stopped === undefined) return result;
  signal?.throwIfAborted();
  throw new Failure(result.stopped);
}

const ENVIRONMENT_OPTIONS: OptionKinds<EnvironmentOptions> = {
  game: 'a string',
  opponents: 'an array',
  learners: 'a number or a string',
  seat: 'anything',
  adviser: 'anything',
  config: 'a string',
  set: 'an object',
  onWarning: 'a function',
};

/** Loads the game and the agents. After that the environment never waits. */
export async function createEnvironment(options: EnvironmentOptions = {}): Promise<Environment> {
  checkOptions('createEnvironment', options, ENVIRONMENT_OPTIONS);
  return (await import('./sim/learning/environment.js')).openEnvironment(loadKit, options);
}

/** Many environments that are stepped in one call, and start their next episodes by themselves. */
export async function createBatchEnvironment(options: BatchOptions = {}): Promise<BatchEnvironment> {
  checkOptions('createBatchEnvironment', options, { ...ENVIRONMENT_OPTIONS, size: 'a number', workers: 'a number' });
  return (await import('./sim/learning/batch.js')).openBatch(loadKit, options);
}

/** The events of a stored run's games, in order, as the rows of `export`. */
export function readEvents(folder: string, options: ExportOptions = {}): AsyncGenerator<Row> {
  return readRows('readEvents', 'events', folder, options);
}

/** The decisions of a stored run's games, in order, as the rows of `export --decisions`. */
export function readDecisions(folder: string, options: ExportOptions = {}): AsyncGenerator<Row> {
  return readRows('readDecisions', 'decisions', folder, options);
}

async function* readRows(name: string, subject: Subject, folder: string, options: ExportOptions): AsyncGenerator<Row> {
  if (typeof folder !== 'string') throw new InputError(`${name} takes the path of a run's folder first`);
  checkOptions(name, options, {
    from: 'a number',
    to: 'a number',
    agents: 'an array',
    game: 'a string',
    workers: 'a number',
    signal: 'an object',
  });
  const { exportRun } = await import('./sim/analysis/export.js');
  const { rowsIn } = await import('./sim/analysis/row-bytes.js');
  for await (const { columns, bytes } of exportRun(loadKit, folder, subject, 'json', options)) {
    for (const row of rowsIn(columns, bytes)) yield row;
  }
}

/** The coach's review of a stored run's game, which has this number in `games.csv`. */
export async function review(folder: string, number: number, options: ReviewOptions = {}): Promise<Review> {
  if (typeof folder !== 'string' || typeof number !== 'number') {
    throw new InputError("review takes the path of a run's folder, and then a game's number");
  }
  checkOptions('review', options, { lang: 'a string', agents: 'an array', game: 'a string', signal: 'an object' });
  return (await import('./ui/review/stored.js')).reviewGame({ loadKit, loadFront }, folder, number, options);
}

/** Reads a board folder, or the default board. */
export async function readBoard(folder?: string): Promise<{ board: Board; settings: Settings; warnings: string[] }> {
  if (folder !== undefined && typeof folder !== 'string') throw new InputError("readBoard takes a folder's path");
  return (await import('./games/nimonspoli/files/board-folder.js')).readBoard(folder);
}

/** Whether 81 digits, row by row with 0 for a blank, have no solution, one or many; and a solution, if any. */
export function solveSudoku(grid: Grid): Solved {
  if (grid?.length !== CELLS.length || !CELLS.every((cell) => isDigitOrBlank(grid[cell]))) {
    throw new InputError('solveSudoku takes an array of 81 whole numbers from 0 to 9');
  }
  return solve(grid);
}
