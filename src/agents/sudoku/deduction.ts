import { BLANK, CELLS, type Digits, type Grid, highestOf, listOf, optionsAt, UNITS } from '../../engine/sudoku/grid.js';
import type { Entry } from '../../engine/sudoku/rules.js';

/** A blank cell in which just one digit fits. */
export function nakedSingle(grid: Grid): Entry | undefined {
  for (const cell of CELLS) {
    const options = openOptions(grid, cell);
    if (options !== 0 && (options & (options - 1)) === 0) return { cell, digit: highestOf(options) };
  }
  return undefined;
}

/** A digit that fits in just one blank cell of a row, column or box. */
export function hiddenSingle(grid: Grid): Entry | undefined {
  const options = CELLS.map((cell) => openOptions(grid, cell));
  for (const unit of UNITS) {
    let once = 0;
    let twice = 0;
    for (const cell of unit) {
      twice |= once & options[cell];
      once |= options[cell];
    }
    const cell = unit.find((place) => options[place] & ~twice);
    if (cell !== undefined) return { cell, digit: highestOf(options[cell] & ~twice) };
  }
  return undefined;
}

/** The first of the blank cells in which the fewest digits fit. */
export function tightestBlank(grid: Grid): number {
  const sizes = CELLS.map((cell) => (grid[cell] === BLANK ? listOf(optionsAt(grid, cell)).length : Infinity));
  return sizes.indexOf(Math.min(...sizes));
}

/** Whether a grid that is not solved is visibly wrong: it is full, or no digit fits some blank cell. */
export function isDeadEnd(grid: Grid): boolean {
  return !grid.includes(BLANK) || CELLS.some((cell) => grid[cell] === BLANK && optionsAt(grid, cell) === 0);
}

function openOptions(grid: Grid, cell: number): Digits {
  return grid[cell] === BLANK ? optionsAt(grid, cell) : 0;
}
