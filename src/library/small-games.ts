import { CELLS, type Grid, isDigitOrBlank } from '../engine/sudoku/grid.js';
import { type Solved, solve } from '../engine/sudoku/solver.js';
import { InputError } from '../support/errors.js';

export { RpsAgent } from '../agents/rps/agent.js';
export { SudokuAgent } from '../agents/sudoku/agent.js';
export { type Hand as RpsHand, handThatBeats } from '../engine/rps/hands.js';
export type { View as RpsView } from '../engine/rps/view.js';
export type { Entry as SudokuEntry } from '../engine/sudoku/rules.js';
export type { View as SudokuView } from '../engine/sudoku/view.js';

/** Whether 81 digits, row by row with 0 for a blank, have no solution, one or many; and a solution, if any. */
export function solveSudoku(grid: Grid): Solved {
  if (grid?.length !== CELLS.length || !CELLS.every((cell) => isDigitOrBlank(grid[cell]))) {
    throw new InputError('solveSudoku takes an array of 81 whole numbers from 0 to 9');
  }
  return solve(grid);
}
