import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { solveSudoku } from 'nimonspoli';
import seedrandom from 'seedrandom';
import { command, figure, race, scratch } from '../harness.js';

const RIVAL = fileURLToPath(new URL('../sudoku-rival.js', import.meta.url));
const MINIMAL_PUZZLES = 20_000;
const SPARSE_GRIDS = 100_000;

const random = seedrandom.tychei('bench');
const below = (limit) => Math.floor(random() * limit);
const CELLS = [...Array(81).keys()];
const unitsOf = (cell) => [
  Math.floor(cell / 9),
  9 + (cell % 9),
  18 + 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
];

function fileOf(lines) {
  const path = join(scratch(), 'puzzles.txt');
  writeFileSync(path, `${lines.join('\n')}\n`);
  return path;
}

/** Hides givens in a random order until each that is left is needed. */
function minimal(puzzle) {
  const grid = Array.from(puzzle, (mark) => Number(mark) || 0);
  const untried = CELLS.filter((cell) => grid[cell] !== 0);
  while (untried.length > 0) {
    const [cell] = untried.splice(below(untried.length), 1);
    if (solveSudoku(grid.with(cell, 0)).count === 'one') grid[cell] = 0;
  }
  return grid.map((digit) => digit || '.').join('');
}

/** No two givens clash, since that is seen at once. The grids that trap a search only look sound. */
function sparseGrid() {
  const grid = Array(81).fill(0);
  const used = Array(27).fill(0);
  for (let left = 9 + below(12); left > 0; ) {
    const [cell, digit] = [below(81), 1 + below(9)];
    if (grid[cell] !== 0 || unitsOf(cell).some((unit) => used[unit] & (1 << digit))) continue;
    for (const unit of unitsOf(cell)) used[unit] |= 1 << digit;
    grid[cell] = digit;
    left--;
  }
  return grid;
}

async function againstRival(puzzles) {
  const path = fileOf(puzzles);
  const printed = {};
  const { ours, theirs } = await race({
    ours: () => {
      printed.ours = command('sudoku', 'solve', path);
    },
    theirs: () => {
      printed.theirs = execFileSync(process.execPath, [RIVAL, path], { encoding: 'utf8', maxBuffer: 2 ** 28 });
    },
  });
  deepStrictEqual(printed.ours, printed.theirs.replace(/^(?=.)/gm, 'one '));
  const rate = (seconds) => Math.round(puzzles.length / seconds);
  figure(`sudoku solve beside @algorithm.ts/sudoku, on ${puzzles.length} minimal puzzles`, theirs / ours, {
    least: 3,
    unit: 'x',
    detail: `${rate(ours)} and ${rate(theirs)} a second, each as a whole command`,
  });
}

function slowestSparseGrid() {
  let [slowest, unsolvable] = [0, 0];
  for (let made = 0; made < SPARSE_GRIDS; made++) {
    const grid = sparseGrid();
    const start = performance.now();
    if (solveSudoku(grid).count === 'none') unsolvable++;
    slowest = Math.max(slowest, performance.now() - start);
  }
  figure(`Slowest of ${SPARSE_GRIDS} random grids of 9 to 20 givens`, slowest, {
    most: 1000,
    unit: ' ms',
    digits: 1,
    detail: `${unsolvable} have no solution`,
  });
}

export default async function sudoku() {
  const easy = command('sudoku', 'new', '--count', MINIMAL_PUZZLES, '--seed', 'bench').trim().split('\n');
  await againstRival(easy.map(minimal));
  slowestSparseGrid();
}
