import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Stream } from '../../../src/engine/stream.js';
import { generate } from '../../../src/engine/sudoku/generator.js';
import { CELLS, gridOf, listOf, optionsAt, textOf } from '../../../src/engine/sudoku/grid.js';
import { solve } from '../../../src/engine/sudoku/solver.js';
import { solveSudoku } from '../../../src/index.js';
import { bruteForce, solves } from './plain.js';

describe('the solver', () => {
  test('agrees with brute force', () => {
    const seen = new Set();
    fc.assert(
      fc.property(fc.nat(), fc.nat(3), fc.boolean(), (seed, hide, spoil) => {
        const stream = new Stream(seed);
        const grid = [...generate('easy', stream)];
        const shuffled = stream.shuffle([...CELLS]);
        for (const cell of shuffled.filter((at) => grid[at] !== 0).slice(0, 2 * hide)) grid[cell] = 0;
        const options = listOf(optionsAt(grid, shuffled[80]));
        if (spoil) grid[shuffled[80]] = options[stream.below(options.length)];

        const { count, solution } = solve(grid);
        expect(count).toBe(bruteForce(grid));
        expect(solution === undefined ? 'none' : solves(solution, grid)).toBe(count === 'none' ? 'none' : true);
        seen.add(count);
      }),
    );
    expect(seen.size).toBe(3);
  });

  test('counts one solution once, though a hard puzzle makes it start again', () => {
    const hard = gridOf('8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..');
    expect(solve(hard).count).toBe('one');
    expect(solves(solve(hard).solution, hard)).toBe(true);
    for (const cell of CELLS.filter((at) => hard[at] !== 0)) expect(solve(hard.with(cell, 0)).count).toBe('many');
  });

  test('finds none where the givens clash in a row, a column or a box', () => {
    for (const other of [8, 72, 20]) expect(solve(gridOf('5').with(other, 5))).toEqual({ count: 'none' });
  });

  test('finds none in a sparse grid whose contradiction singles cannot see', () => {
    // In the bottom middle box, the 1, the 5 and the 6 have two cells between them.
    const trap = '.....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........';
    expect(solve(gridOf(trap))).toEqual({ count: 'none' });
  });

  test('takes an empty grid and a full one', () => {
    const { count, solution } = solve(gridOf(''));
    expect(count).toBe('many');
    expect(solve(solution)).toEqual({ count: 'one', solution });
  });

  test('gives the same answer whatever it solved before', () => {
    const puzzle = generate('hard', new Stream(1));
    const first = solve(puzzle);
    solve(generate('medium', new Stream(2)));
    expect(solve(puzzle)).toEqual(first);
  });

  test('checks what the library is given', () => {
    expect(solveSudoku(gridOf('11')).count).toBe('none');
    for (const grid of [undefined, [], '1'.repeat(81), Array(81), gridOf('').with(3, 10)]) {
      expect(() => solveSudoku(grid)).toThrow('81 whole numbers');
    }
  });
});

describe('a generated puzzle', () => {
  test.each([
    ['easy', 36],
    ['medium', 18],
    ['hard', 9],
  ])('of level %s has %i givens and a solution', (level, givens) => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const puzzle = generate(level, new Stream(seed));
        expect(puzzle.filter(Boolean)).toHaveLength(givens);
        expect(solves(solve(puzzle).solution, puzzle)).toBe(true);
        if (level === 'easy') expect(bruteForce(puzzle)).toBe('one');
      }),
    );
  });

  test('may show any digit in any cell', () => {
    const stream = new Stream(7);
    const puzzles = Array.from({ length: 500 }, () => generate('medium', stream));
    expect(new Set(puzzles.map(textOf)).size).toBe(500);
    for (const cell of CELLS) expect(new Set(puzzles.map((puzzle) => puzzle[cell])).size).toBe(10);
  });
});
