// What `sudoku solve` is raced against: reads a file of puzzles, and prints the first solution found for each.
import { readFileSync } from 'node:fs';
import { SudokuSolver } from '@algorithm.ts/sudoku';

const solver = new SudokuSolver({ childMatrixWidth: 3 });
const solution = Array(81).fill(0);

function solve(line) {
  // Its digits are 0 to 8, and -1 is a blank.
  const puzzle = Array.from(line, (mark) => (mark === '.' ? -1 : mark - 1));
  return solver.solve(puzzle, solution) ? solution.map((digit) => digit + 1).join('') : 'none';
}

console.log(readFileSync(process.argv[2], 'utf8').trim().split('\n').map(solve).join('\n'));
