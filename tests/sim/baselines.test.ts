import { join } from 'node:path';
import { expect, test } from 'vitest';
import { REFERENCE, zScores } from '../../bench/reference.js';
import { ROOT } from '../support/command.js';
import { tournament } from '../support/runs.js';

test.each(REFERENCE)('$label meets the reference figures within sampling error', async (row) => {
  const games = row.games / 40;
  const board = row.islands ? ['--config', join(ROOT, 'tests/fixtures/islands')] : [];
  const { folder } = await tournament([...row.args, ...board, '--fixed-seats', '--games', games]);
  const scores = zScores(row, join(folder, 'games.csv'));
  expect(scores.length).toBeGreaterThan(3);
  expect(scores.filter(({ z }) => !(Math.abs(z) < 4))).toEqual([]);
});
