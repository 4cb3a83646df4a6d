import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { textOf } from '../../../src/engine/sudoku/grid.js';
import { readPuzzles } from '../../../src/games/sudoku/files/puzzles.js';

const A = '4..5.89...2...687...6.1....3.465.2...7.2.4.5..62..7...7.3.62...685.7.14..4.1...63';
const B = [...A].reverse().join('');
const rowsOf = (puzzle) => puzzle.match(/.{9}/g);
const nine = (puzzle) => rowsOf(puzzle).join('\n');

/** Each puzzle as its text, and each fault as "line: cause". */
async function read(content, chunk = Infinity) {
  const bytes = Buffer.from(content);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunk) yield bytes.subarray(at, at + chunk);
  }
  const found = [];
  for await (const batch of readPuzzles(chunks())) {
    found.push(...batch.map(({ line, grid, fault }) => (grid ? textOf(grid) : `${line}: ${fault}`)));
  }
  return found;
}

const drawn = (puzzle) =>
  rowsOf(puzzle)
    .map((row) => [...row].join(' ').replace(/^(.{6})(.{6})/, '$1| $2| '))
    .flatMap((row, at) => (at % 3 === 0 ? ['------+-------+------', row] : [row]))
    .join('\n');

const LAYOUTS = {
  'one a line': (puzzle) => puzzle,
  'with 0 for a blank': (puzzle) => puzzle.replaceAll('.', '0'),
  'after a comment': (puzzle) => `# 123456789\n${puzzle}`,
  'before anything else': (puzzle) => `${puzzle}7 rated 9.3, ${'x'.repeat(3000)}`,
  'indented or quoted': (puzzle) => `\t "${puzzle}","its solution"`,
  'as 81 fields': (puzzle) => [...puzzle].join(','),
  'as nine lines of nine': nine,
  'as nine lines and a gap': (puzzle) => `\n${nine(puzzle)}\n`,
  'in bands': (puzzle) => `${nine(puzzle).replace(/(.{9}\n){3}/g, '$&\n')}\n`,
  'with a stray gap': (puzzle) => `${nine(puzzle).replace('\n', '\n  \n')}\n`,
  'from a spreadsheet': (puzzle) => nine(puzzle).replace(/.(?=.)/g, '$&;'),
  'drawn with its boxes': drawn,
};

test.each(Object.entries(LAYOUTS))('puzzles are read %s', async (_, layout) => {
  expect(await read(`${layout(A)}\n${layout(B)}`)).toEqual([A, B]);
});

const ENCODINGS = [
  (text) => text,
  (text) => `\ufeff${text}\x1a`,
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
];

test('any mix of layouts reads the same, whatever the line endings, the encoding and the chunks', async () => {
  const puzzle = fc.stringMatching(/^[1-9.]{81}$/);
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(puzzle, fc.constantFrom(...Object.values(LAYOUTS))), { maxLength: 4 }),
      fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
      fc.constantFrom(...ENCODINGS),
      fc.integer({ min: 1, max: 300 }),
      async (puzzles, ending, encode, chunk) => {
        const text = [...puzzles.map(([each, layout]) => layout(each)), 'end'].join('\n');
        const found = await read(encode(text.replaceAll('\n', ending)), chunk);
        expect(found.pop()).toMatch(`${text.split('\n').length}: "e" is not a cell`);
        expect(found).toEqual(puzzles.map(([each]) => each));
      },
    ),
  );
});

describe('a malformed puzzle is reported once, with its line, and the next is read', () => {
  test.each([
    ['a cell short', A.slice(1), '1: found 80 cells, but a puzzle has 81'],
    ['a cell short, with a rating', `${A.slice(1)} 7`, '1: found 80 cells together'],
    ['a letter', A.replace('5', 'x'), '1: "x" is not a cell'],
    ['a control character', A.replace('5', '\x1b'), '1: "\\u001b" is not a cell'],
    ['a title', 'Grid 01', '1: "G" is not a cell'],
    ['a count', '1000', '1: found 4 cells'],
    ['a short first row', nine(A).slice(1), '1: found 8 cells'],
    ['a long row', rowsOf(A).with(4, '1234567891').join('\n'), '5: found 10 cells'],
    ['a letter in a row', rowsOf(A).with(8, '12345678o').join('\n'), '9: "o" is not a cell'],
    ['eight rows', `${rowsOf(A).slice(1).join('\n')}\n`, '1: the grid that starts here has 8 rows, not 9'],
  ])('%s', async (_, bad, fault) => {
    for (const next of [B, nine(B)]) expect(await read(`${bad}\n${next}`)).toEqual([expect.stringContaining(fault), B]);
  });
});

test('no bytes make it throw, or hide a puzzle on the next line', async () => {
  const likely = fc.string({ unit: fc.constantFrom(...'0123456789.....\n\n\r#|-+, "x'), maxLength: 400, size: 'max' });
  const junk = fc.oneof(likely.map(Buffer.from), fc.uint8Array({ maxLength: 200, size: 'max' }));
  await fc.assert(
    fc.asyncProperty(junk, async (bytes) => {
      await read(bytes);
      const found = await read(Buffer.concat([Buffer.from('#\n'), bytes, Buffer.from(`\n${A}\n`)]));
      expect(found.at(-1)).toBe(A);
      for (const each of found) expect(each).toMatch(/^([1-9.]{81}|\d+: \P{Cc}+)$/u);
    }),
  );
});
