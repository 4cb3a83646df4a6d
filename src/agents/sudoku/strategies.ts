import { CELLS, type Grid } from '../../engine/sudoku/grid.js';
import { type Action, enter } from '../../engine/sudoku/rules.js';
import { solve } from '../../engine/sudoku/solver.js';
import type { View } from '../../engine/sudoku/view.js';
import { SudokuAgent } from './agent.js';

export class Solver extends SudokuAgent {
  static override readonly about = 'solves the puzzle by propagation and backtracking, then writes it in';

  #solution: Grid | undefined;

  override decide(view: View): Action {
    // Every puzzle that is dealt has a solution.
    this.#solution ??= solve(view.givens()).solution as Grid;
    const [solution, grid] = [this.#solution, view.grid()];
    const cell = CELLS.findIndex((at) => grid[at] !== solution[at]);
    return enter(cell, solution[cell]);
  }
}

export class Singles extends SudokuAgent {
  static override readonly about = 'enters naked and hidden singles, and guesses when there are none';
}
