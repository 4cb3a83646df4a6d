// Sudoku as its rule reads, with none of the product's code, to check the product against.
const clash = (a, b) =>
  a !== b &&
  (Math.floor(a / 9) === Math.floor(b / 9) ||
    a % 9 === b % 9 ||
    (Math.floor(a / 27) === Math.floor(b / 27) && Math.floor((a % 9) / 3) === Math.floor((b % 9) / 3)));

const cells = [...Array(81).keys()];
const rivals = cells.map((cell) => cells.filter((other) => clash(cell, other)));
const fits = (grid, cell, digit) => rivals[cell].every((other) => grid[other] !== digit);

export function solves(solution, puzzle) {
  const sound = (digit, cell) => digit >= 1 && digit <= 9 && fits(solution, cell, digit);
  return (
    solution.length === 81 && solution.every(sound) && puzzle.every((given, cell) => !given || given === solution[cell])
  );
}

/** Tries every digit in every blank. */
export function bruteForce(puzzle) {
  if (puzzle.some((digit, cell) => digit !== 0 && !fits(puzzle, cell, digit))) return 'none';
  const grid = [...puzzle];
  let found = 0;
  const search = () => {
    const cell = grid.indexOf(0);
    if (cell === -1) found++;
    for (let digit = 1; cell !== -1 && digit <= 9 && found < 2; digit++) {
      if (!fits(grid, cell, digit)) continue;
      grid[cell] = digit;
      search();
      grid[cell] = 0;
    }
  };
  search();
  return ['none', 'one', 'many'][found];
}
