import type { Stream } from '../stream.js';
import { BLANK, CELLS, type Grid, listOf, optionsAt } from './grid.js';
import { solve } from './solver.js';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const GIVENS: Readonly<Record<Level, number>> = { easy: 36, medium: 18, hard: 9 };

/** A random full grid with cells hidden at random. Only `easy` shows enough for the solution to be the only one. */
export function generate(level: Level, stream: Stream): Grid {
  for (;;) {
    const grid = fullGrid(stream);
    let shown = CELLS.length;
    for (const cell of stream.shuffle([...CELLS])) {
      const digit = grid[cell];
      grid[cell] = BLANK;
      if (level === 'easy' && solve(grid).count === 'many') grid[cell] = digit;
      else if (--shown === GIVENS[level]) return grid;
    }
  }
}

/** Plain backtracking, apart from the solver, so that a change to the solver never changes the puzzle of a seed. */
function fullGrid(stream: Stream): number[] {
  const grid = CELLS.map(() => BLANK);
  const fillFrom = (cell: number): boolean => {
    if (cell === CELLS.length) return true;
    for (const digit of stream.shuffle(listOf(optionsAt(grid, cell)))) {
      grid[cell] = digit;
      if (fillFrom(cell + 1)) return true;
    }
    grid[cell] = BLANK;
    return false;
  };
  fillFrom(0);
  return grid;
}
