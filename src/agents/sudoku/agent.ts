import type { Values } from '../../engine/parameters.js';
import { BLANK, CELLS, type Grid } from '../../engine/sudoku/grid.js';
import { type Action, type Entry, enter } from '../../engine/sudoku/rules.js';
import { solve } from '../../engine/sudoku/solver.js';
import type { View } from '../../engine/sudoku/view.js';
import { type Answer, BaseAgent, pickAtRandom } from '../base.js';
import { wrongAnswer } from '../fault.js';
import { hiddenSingle, isDeadEnd, nakedSingle, tightestBlank } from './deduction.js';

/**
 * A Sudoku strategy: what it can deduce, and how it guesses when it cannot. The defaults play as `singles` does, so
 * overriding one method measures that one idea. Either may be `async`.
 */
export class SudokuAgent<Params = Values> extends BaseAgent<Action, View, Params> {
  static override readonly game: string = 'sudoku';

  /** The cells filled since the first guess, the latest last. */
  #sinceGuess: number[] = [];
  #backtracking = false;

  /**
   * Enters a deduction, or else a guess. At a dead end it rubs out all that it has entered since its first guess.
   * Override it to choose every entry in one place.
   */
  decide(view: View): Answer<Action> {
    if (this.#backtracking || isDeadEnd(view.grid())) return this.#backtrack(view);
    return this.#deduced(this.deduce(view), view);
  }

  /** An entry that is certain, or `undefined` if there is none. */
  deduce(view: View): Answer<Entry | undefined> {
    const grid = view.grid();
    const naked = nakedSingle(grid);
    const single = naked ?? hiddenSingle(grid);
    if (single) this.explain(naked ? 'the only digit that fits the cell' : 'the only place left for the digit');
    return single;
  }

  /** An entry to try. Some digit fits each blank cell. */
  guess(view: View): Answer<Entry> {
    const cell = tightestBlank(view.grid());
    const options = view.options(cell);
    this.explain(() => `a guess among ${options.join(', ')}`);
    return { cell, digit: pickAtRandom(view, options) };
  }

  #deduced(answer: Answer<Entry | undefined>, view: View): Answer<Action> {
    if (answer instanceof Promise) return answer.then((entry) => this.#deduced(entry, view));
    if (answer === undefined || answer === null) return this.#guessed(this.guess(view));
    const action = asAction('deduce', answer);
    if (this.#sinceGuess.length > 0) this.#sinceGuess.push(action.cell);
    return action;
  }

  #guessed(answer: Answer<Entry>): Answer<Action> {
    if (answer instanceof Promise) return answer.then((entry) => this.#guessed(entry));
    const action = asAction('guess', answer);
    this.#sinceGuess.push(action.cell);
    return action;
  }

  #backtrack(view: View): Action {
    // If nothing was guessed, one of the deductions was wrong, and there is no telling which.
    if (this.#sinceGuess.length === 0) {
      const [givens, grid] = [view.givens(), view.grid()];
      this.#sinceGuess = CELLS.filter((cell) => grid[cell] !== givens[cell]);
    }
    const cell = this.#sinceGuess.pop() as number;
    this.#backtracking = this.#sinceGuess.length > 0;
    this.explain('backs out of a dead end');
    return enter(cell, BLANK);
  }
}

function asAction(method: string, answer: Entry): Action {
  if (typeof answer?.cell === 'number' && typeof answer.digit === 'number') return enter(answer.cell, answer.digit);
  throw wrongAnswer(method, '{ cell, digit }, both numbers', answer);
}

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
