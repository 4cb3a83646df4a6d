import { rmSync } from 'node:fs';
import { command, figure, scratch } from '../harness.js';
import { flagsOf, TABLES, zScores } from '../model/agreement.js';

const GAMES = 100_000;

export default function () {
  for (const table of TABLES) {
    const folder = scratch();
    command('tournament', ...flagsOf(table, GAMES), '--seed', 'rules', '--out', folder);
    const scores = zScores(table, folder);
    const worst = Math.max(...scores.map(({ z }) => Math.abs(z)));
    const label = `${table.label}, the furthest from the model of ${scores.length} figures`;
    figure(label, worst, { unit: ' standard errors', most: 3.5, digits: 1 });
    rmSync(folder, { recursive: true });
  }
}
