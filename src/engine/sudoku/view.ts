import type { Match, SeatView } from '../game.js';
import { SudokuMatch } from './game.js';
import { BLANK, CELLS, clashesAt, listOf, optionsAt } from './grid.js';
import { type Action, candidatesOf, copyState, type State } from './rules.js';

/** The player's live, read-only window on a puzzle. Cells count from 0 to 80, row by row. A blank is 0. */
export class View implements SeatView<Action> {
  readonly #state: State;

  /** @internal */
  constructor(state: State) {
    this.#state = state;
  }

  /** Always 0, since there is one player. */
  get seat(): number {
    return 0;
  }

  /** How many more entries may be made. */
  get movesLeft(): number {
    return this.#state.moves - this.#state.entries;
  }

  /** A copy of the 81 digits as they stand. */
  grid(): number[] {
    return [...this.#state.grid];
  }

  /** A copy of the 81 digits as they were dealt. */
  givens(): number[] {
    return [...this.#state.givens];
  }

  /** The cells that are still blank. */
  blanks(): number[] {
    return CELLS.filter((cell) => this.#state.grid[cell] === BLANK);
  }

  /** The digits that no other cell of this one's row, column or box holds. */
  options(cell: number): number[] {
    return listOf(optionsAt(this.#state.grid, cell));
  }

  /** The other cells of this one's row, column and box that hold the same digit. */
  clashes(cell: number): number[] {
    return clashesAt(this.#state.grid, cell);
  }

  /** The legal actions. It is empty unless this seat is to decide. */
  candidates(): Action[] {
    return candidatesOf(this.#state);
  }

  /** A number from 0 up to 1, from this seat's own seeded stream. */
  random(): number {
    return this.#state.luck.agent(0).fraction();
  }

  /** A copy of the puzzle as it stands, to try entries in. */
  fork(luck?: number): Match<Action, View> {
    return new SudokuMatch(copyState(this.#state, this.#state.luck.forFork(0, luck)));
  }

  /** All that this seat may know, as plain data. */
  toJSON(): object {
    return { seat: this.seat, movesLeft: this.movesLeft, givens: this.givens(), grid: this.grid() };
  }
}
