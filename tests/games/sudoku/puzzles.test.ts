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
  'under a title': (puzzle) => `Grid 07\n${nine(puzzle)}`,
  'under a header': (puzzle) => `id,puzzle,solution,clues\n7,${puzzle},${'123456789'.repeat(9)},36`,
  'after a hash': (puzzle) => `0000183b305c ${puzzle.replaceAll('.', '0')}  1.2`,
  'in a frame': (puzzle) => `*-----------*\n${nine(puzzle).replace(/(...)(...)(...)/g, '|$1|$2|$3|')}\n*-----------*`,
};

const fields = (puzzle, separator, blank = '') =>
  rowsOf(puzzle).map((row) => [...row].map((cell) => (cell === '.' ? blank : cell)).join(separator));
const SPARSE = `${'.'.repeat(9)}${A.slice(9, 36)}${'.'.repeat(9)}${A.slice(45)}`;
const COUNTING = `123456789${A.slice(9)}`;

const PUBLISHED = {
  'after its solution': (puzzle) => `${'123456789'.repeat(9)},${puzzle}`,
  'under a count': (puzzle) => `50\n${nine(puzzle)}`,
  'under a date': (puzzle) => `2026-03-01\n${nine(puzzle)}`,
  'under column numbers': (puzzle) => ['0,1,2,3,4,5,6,7,8', ...fields(puzzle, ',', '0')].join('\n'),
  'with numbered rows': (puzzle) =>
    [',0,1,2,3,4,5,6,7,8', ...fields(puzzle, ',', '0').map((row, at) => `${at},${row}`)].join('\n').concat('\n'),
  'with lettered rows': (puzzle) =>
    fields(puzzle, ' ', '.')
      .map((row, at) => `${'ABCDEFGHI'[at]} | ${row}`)
      .join('\n'),
  'as lists': (puzzle) =>
    `[${fields(puzzle, ', ', '0')
      .map((row) => `[${row}]`)
      .join(',\n ')}]`,
  'as decimals': (puzzle) => fields(puzzle, ',').join('\n').replace(/\d/g, '$&.0'),
  'after an empty row of a spreadsheet': (puzzle) => [';;;;;;;;', ...fields(puzzle, ';')].join('\n'),
  'with a separator after each row': (puzzle) => `${fields(puzzle, ';').join(';\n')};`,
  'as a Markdown table': (puzzle) =>
    fields(puzzle, ' | ', ' ')
      .map((row) => `| ${row} |`)
      .join('\n'),
  'between rulers of nine dashes': (puzzle) => nine(puzzle).replace(/(.{9}\n){3}/g, '$&---------\n'),
  ...Object.fromEntries(
    [...',;\t'].map((sep) => [
      `with empty cells between ${JSON.stringify(sep)}`,
      (puzzle) => fields(puzzle, sep).join('\n'),
    ]),
  ),
  ...Object.fromEntries(
    [...'-*_x?'].flatMap((mark) => [
      [`with ${mark} for a blank`, (puzzle) => puzzle.replaceAll('.', mark)],
      [`in rows with ${mark} for a blank`, (puzzle) => nine(puzzle).replaceAll('.', mark)],
    ]),
  ),
};

test.each(Object.entries(PUBLISHED))('a collection is read %s', async (_, layout) => {
  for (const puzzles of [[A], [SPARSE], [COUNTING], [A, SPARSE, COUNTING, B]]) {
    expect(await read(puzzles.map(layout).join('\n'))).toEqual(puzzles);
  }
});

test('one header stands over any number of grids', async () => {
  const puzzles = Array(25).fill(A);
  const rows = puzzles.flatMap((puzzle) => fields(puzzle, ',', '0'));
  expect(await read(['0,1,2,3,4,5,6,7,8', ...rows].join('\n'))).toEqual(puzzles);
});

test('a file of words alone is reported', async () => {
  expect(await read('Dear Ana,\nhere they are')).toEqual([expect.stringContaining('1: "D" is not a cell')]);
});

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
      fc.integer({ min: 4, max: 300 }),
      async (puzzles, ending, encode, chunk) => {
        const text = [...puzzles.map(([each, layout]) => layout(each)), A.slice(1)].join('\n');
        const found = await read(encode(text.replaceAll('\n', ending)), chunk);
        expect(found.pop()).toMatch(`${text.split('\n').length}: found 80 cells`);
        expect(found).toEqual(puzzles.map(([each]) => each));
      },
    ),
  );
});

describe('a malformed puzzle is reported once, with its line, and the next is read', () => {
  test.each([
    ['a cell short', A.slice(1), '1: found 80 cells, but a puzzle has 81'],
    ['a cell short, with a rating', `${A.slice(1)} 7`, '1: found 80 cells'],
    ['a letter', A.replace('5', 'x'), '1: "x" is not a cell'],
    ['a control character', A.replace('5', '\x1b'), '1: "\\u001b" is not a cell'],
    ['a cell short, before its solution', `7,${A.slice(1)},${'123456789'.repeat(9)}`, '1: found 80 cells'],
    ['two marks for a blank', rowsOf(A).with(2, '12345678-').join('\n'), '3: "-" is not a cell'],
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
