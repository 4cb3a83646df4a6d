// The library's functions. Those that need Node load their part of the product at the first call, since every agent's
// file imports this package, and most want none of them. A run whose signal is aborted throws the signal's reason.
import type { Board } from './engine/nimonspoli/board.js';
import type { Settings } from './engine/nimonspoli/settings.js';
import { CELLS, type Grid, isDigitOrBlank } from './engine/sudoku/grid.js';
import { type Solved, solve } from './engine/sudoku/solver.js';
import type { EnvironmentOptions } from './learning/create.js';
import type { Environment } from './learning/environment.js';
import type { CompareOptions, Comparison } from './sim/research/compare.js';
import type { Sweep, SweepOptions } from './sim/research/sweep.js';
import { finished } from './sim/stopping.js';
import type { TournamentOptions, TournamentResult } from './sim/tournament/options.js';
import { InputError } from './support/errors.js';

/** Plays a tournament. It writes files only if it is given `out`, and keeps them if it is aborted. */
export async function tournament(options: TournamentOptions = {}): Promise<TournamentResult> {
  const { runTournament } = await import('./sim/tournament/tournament.js');
  return finished(await runTournament(options), options.signal);
}

/** Plays paired blocks until it can say which of two agents is better. */
export async function compare(options: CompareOptions): Promise<Comparison> {
  const { runComparison } = await import('./sim/research/compare.js');
  return finished(await runComparison(options), options.signal);
}

/** Plays one tournament, with the same luck, at each point of a grid. It writes no files. */
export async function sweep(options: SweepOptions): Promise<Sweep> {
  const { planSweep, playSweep } = await import('./sim/research/sweep.js');
  return finished(await playSweep(await planSweep(options), options), options.signal);
}

/** Loads the board and the opponents. After that the environment never waits. */
export async function createEnvironment(options: EnvironmentOptions = {}): Promise<Environment> {
  const { openEnvironment } = await import('./learning/create.js');
  return openEnvironment(options);
}

/** Reads a board folder, or the default board. */
export async function readBoard(folder?: string): Promise<{ board: Board; settings: Settings; warnings: string[] }> {
  return (await import('./files/board-folder.js')).readBoard(folder);
}

/** Whether 81 digits, row by row with 0 for a blank, have no solution, one or many; and a solution, if any. */
export function solveSudoku(grid: Grid): Solved {
  if (grid?.length !== CELLS.length || !CELLS.every((cell) => isDigitOrBlank(grid[cell]))) {
    throw new InputError('solveSudoku takes an array of 81 whole numbers from 0 to 9');
  }
  return solve(grid);
}
