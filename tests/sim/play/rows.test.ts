import fc from 'fast-check';
import { parseString } from 'fast-csv';
import { expect, test } from 'vitest';
import { Results } from '../../../src/sim/play/results.js';
import { formatRows } from '../../../src/sim/play/rows.js';
import { cellsOf } from '../../../src/sim/store/disk.js';

const game = { endings: ['done'], measures: ['score'] };

async function rowFor(name, score, first = 0) {
  const results = new Results({ seats: 1, measures: 1 }, 1);
  results.set(0, 7, 0, [{ win: 4, rank: 1, fault: 1, measures: [score] }]);
  const bytes = formatRows({ seatings: [[0]] }, await cellsOf([name]), game, first, results);
  return (await parseString(Buffer.from(bytes).toString()).toArray())[0];
}

test('a row reads back through a CSV library, whatever its numbers', async () => {
  const scores = fc.oneof(fc.maxSafeInteger(), fc.integer(), fc.constantFrom(0, 9, 10, 1e9, 2 ** 31 - 1, 2 ** 31));
  await fc.assert(
    fc.asyncProperty(scores, fc.nat(1e9), async (score, first) => {
      const number = String(first + 1);
      const expected = [number, number, '1', 'a', String(1 / 3), '1', '7', 'done', 'threw', String(score)];
      expect(await rowFor('a', score, first)).toEqual(expected);
    }),
  );
});

test.each([
  ['a,"b"', 'a,"b"'],
  ['<script>', '<script>'],
  ['名前', '名前'],
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
])('the name %s stays text', async (name, cell) => {
  expect((await rowFor(name, 0))[3]).toBe(cell);
});
