import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { command, figure, scratch } from '../harness.js';
import { REFERENCE, zScores } from '../reference.js';

const ISLANDS = fileURLToPath(new URL('../../tests/fixtures/islands', import.meta.url));

export default function () {
  for (const row of REFERENCE) {
    const folder = scratch();
    const board = row.islands ? ['--config', ISLANDS] : [];
    command(
      'tournament',
      ...row.args,
      ...board,
      '--fixed-seats',
      '--games',
      row.games,
      '--seed',
      'reference',
      '--out',
      folder,
    );
    const scores = zScores(row, join(folder, 'games.csv'));
    const worst = Math.max(...scores.map(({ z }) => Math.abs(z)));
    figure(`${row.label}, the furthest of ${scores.length} figures`, worst, {
      unit: ' standard errors',
      most: 3.5,
      digits: 1,
    });
    rmSync(folder, { recursive: true });
  }
}
