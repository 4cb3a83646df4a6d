import { BLANK, CELLS, SIDE } from '../../engine/sudoku/grid.js';
import { type Action, enter } from '../../engine/sudoku/rules.js';
import type { View } from '../../engine/sudoku/view.js';
import { type Encoding, squash, withFields } from '../encoding.js';

const DIGITS = Array.from({ length: SIDE }, (_, at) => String(at + 1));
/** Each cell has ten numbers, both in an observation and among the actions, and a digit is its own offset. */
const PER_CELL = SIDE + 1;

export const encoding: Encoding<Action, View> = {
  observationNames: [...withFields('cell', CELLS.length, ['given', ...DIGITS]), 'movesLeft'],
  actionNames: withFields('cell', CELLS.length, ['clear', ...DIGITS]),

  observe(view, into) {
    const [grid, givens] = [view.grid(), view.givens()];
    for (const cell of CELLS) {
      if (givens[cell] !== BLANK) into[cell * PER_CELL] = 1;
      if (grid[cell] !== BLANK) into[cell * PER_CELL + grid[cell]] = 1;
    }
    into[CELLS.length * PER_CELL] = squash(view.movesLeft, CELLS.length);
  },

  /** As in the rules, a digit that clashes is legal. */
  mask(view, into) {
    view.givens().forEach((given, cell) => {
      if (given === BLANK) into.fill(1, cell * PER_CELL, (cell + 1) * PER_CELL);
    });
  },

  actionOf: (_, number) => enter(Math.floor(number / PER_CELL), number % PER_CELL),
  numberOf: (_, { cell, digit }) => cell * PER_CELL + digit,

  render(view) {
    const marks = view.grid().map((digit) => digit || '.');
    const rows = DIGITS.map((_, row) => marks.slice(row * SIDE, (row + 1) * SIDE).join(' '));
    return [...rows, `Moves left: ${view.movesLeft}`];
  },
};
