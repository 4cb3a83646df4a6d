// The library's functions. Those that need Node load their part of the product at the first call, since every agent's
// file imports this package, and most want none of them. A run whose signal is aborted throws the signal's reason.
import type { Board } from './engine/nimonspoli/board.js';
import type { Settings } from './engine/nimonspoli/settings.js';
import { CELLS, type Grid, isDigitOrBlank } from './engine/sudoku/grid.js';
import { type Solved, solve } from './engine/sudoku/solver.js';
import { loadKit } from './games/index.js';
import type { EnvironmentOptions } from './games/nimonspoli/encoding/create.js';
import type { Environment } from './games/nimonspoli/encoding/environment.js';
import type { CompareOptions, Comparison } from './sim/experiments/compare.js';
import { finished } from './sim/experiments/stopping.js';
import type { Sweep, SweepOptions } from './sim/experiments/sweep.js';
import type { TournamentOptions, TournamentResult } from './sim/experiments/tournament/options.js';
import { InputError } from './support/errors.js';

/** Plays a tournament. It writes files only if it is given `out`, and keeps them if it is aborted. */
export async function tournament(options: TournamentOptions = {}): Promise<TournamentResult> {
  const { runTournament } = await import('./sim/experiments/tournament/tournament.js');
  return finished(await runTournament(loadKit, options), options.signal);
}

/** Plays paired blocks until it can say which of two agents is better. */
export async function compare(options: CompareOptions): Promise<Comparison> {
  const { runComparison } = await import('./sim/experiments/compare.js');
  return finished(await runComparison(loadKit, options), options.signal);
}

/** Plays one tournament, with the same luck, at each point of a grid. It writes no files. */
export async function sweep(options: SweepOptions): Promise<Sweep> {
  const { planSweep, playSweep } = await import('./sim/experiments/sweep.js');
  return finished(await playSweep(await planSweep(loadKit, options), options), options.signal);
}

/** Loads the board and the opponents. After that the environment never waits. */
export async function createEnvironment(options: EnvironmentOptions = {}): Promise<Environment> {
  const { openEnvironment } = await import('./games/nimonspoli/encoding/create.js');
  return openEnvironment(await loadKit(), options);
}

/** Reads a board folder, or the default board. */
export async function readBoard(folder?: string): Promise<{ board: Board; settings: Settings; warnings: string[] }> {
  return (await import('./games/nimonspoli/files/board-folder.js')).readBoard(folder);
}

/** Whether 81 digits, row by row with 0 for a blank, have no solution, one or many; and a solution, if any. */
export function solveSudoku(grid: Grid): Solved {
  if (grid?.length !== CELLS.length || !CELLS.every((cell) => isDigitOrBlank(grid[cell]))) {
    throw new InputError('solveSudoku takes an array of 81 whole numbers from 0 to 9');
  }
  return solve(grid);
}
