import { expect, test } from 'vitest';
import { flagsOf, TABLES, zScores } from '../../bench/model/agreement.js';
import { tournamentHere } from '../support/runs.js';

const strays = (table, folder) => zScores(table, folder).filter(({ z }) => !(Math.abs(z) < 4));

test.each(TABLES)('$label agrees with the model within sampling error', async (table) => {
  const { folder } = await tournamentHere(flagsOf(table, 8000));
  expect(strays(table, folder)).toEqual([]);
});

test('a run with a quarter more salary does not agree', async () => {
  const { folder } = await tournamentHere([...flagsOf(TABLES[1], 2000), '--set', 'GO_SALARY=250']);
  expect(strays(TABLES[1], folder).map(({ name }) => name)).toContain('cash of seat 1');
});
