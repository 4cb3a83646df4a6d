import { SudokuAgent } from 'nimonspoli';

// A strategy for Sudoku. It enters what it can deduce, and otherwise guesses. At a dead end, all that it has entered
// since its first guess is rubbed out for it. A method that you delete plays as `singles` does.
// Cells count from 0 to 80, row by row. All that `view` offers is listed in docs/sudoku.md.
export default class MyAgent extends SudokuAgent {
  // Set these with `:widest=4` after the file's name, or let `tune` search them.
  static parameters = {
    widest: { default: 3, min: 2, max: 9, integer: true, about: 'the most digits that it likes to guess among' },
  };

  // `{ cell, digit }` for an entry that is certain, or `undefined`. The default finds naked and hidden singles.
  deduce(view) {
    return super.deduce(view);
  }

  // `{ cell, digit }` for an entry to try. You are never told whether it was right.
  guess(view) {
    const cell = view.blanks().find((blank) => view.options(blank).length <= this.params.widest);
    if (cell === undefined) return super.guess(view);
    const digits = view.options(cell);
    this.explain(`one of ${digits.join(', ')}`); // Shown by `replay`.
    // Use `view.random()` and not `Math.random()`, so that a seed gives the same game again.
    return { cell, digit: digits[Math.floor(view.random() * digits.length)] };
  }
}
