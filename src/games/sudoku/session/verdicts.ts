import { BLANK, type Grid } from '../../../engine/sudoku/grid.js';
import { solve } from '../../../engine/sudoku/solver.js';

export type CellKind = 'blank' | 'given' | 'right' | 'wrong';

/** An entry is right when the givens and the right entries so far can still be completed with it. */
export class Verdicts {
  readonly #givens: Grid;
  /** The givens and the right entries. It always has a solution. */
  readonly #right: number[];
  /** The digit of each wrong entry by its cell, the oldest first. */
  readonly #wrong = new Map<number, number>();

  constructor(givens: Grid) {
    this.#givens = givens;
    this.#right = [...givens];
  }

  kindOf(cell: number): CellKind {
    if (this.#givens[cell] !== BLANK) return 'given';
    if (this.#wrong.has(cell)) return 'wrong';
    return this.#right[cell] === BLANK ? 'blank' : 'right';
  }

  judge(cell: number, digit: number): void {
    const wasRight = this.kindOf(cell) === 'right';
    this.#right[cell] = BLANK;
    this.#wrong.delete(cell);
    if (digit !== BLANK && !this.#admit(cell, digit)) this.#wrong.set(cell, digit);
    if (!wasRight) return;
    // Where there are many solutions, the entry that has gone may have been all that made another wrong.
    for (const [other, itsDigit] of this.#wrong) if (this.#admit(other, itsDigit)) this.#wrong.delete(other);
  }

  #admit(cell: number, digit: number): boolean {
    const fits = solve(this.#right.with(cell, digit)).count !== 'none';
    if (fits) this.#right[cell] = digit;
    return fits;
  }
}
