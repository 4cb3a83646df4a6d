import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { figure, four, scratch, secondsAGame } from '../harness.js';
import { strength } from './strength.js';

const ROWS = [
  { agent: 'champion', field: 'expert', rounds: 15, games: 6000, least: 35 },
  { agent: 'champion', field: 'expert', rounds: 60, games: 1600, least: 65 },
  { agent: 'champion', field: 'expert', rounds: 15, board: 'config/small', games: 2000, least: 30 },
  { agent: 'champion', field: 'expert', rounds: 15, board: 'config/large', games: 2000, least: 30 },
  // No training has met this board.
  { agent: 'champion', field: 'expert', rounds: 15, board: 'tests/fixtures/islands', games: 2000, least: 30 },
  { agent: 'champion', field: 'greedy', rounds: 15, games: 2000, least: 96 },
  { agent: 'champion', field: 'passive', rounds: 15, games: 1000, least: 96 },
  { agent: 'search', field: 'expert', rounds: 15, games: 1600, least: 39 },
  { agent: 'expert', field: 'champion', rounds: 15, games: 2000, most: 19 },
  { agent: 'expert', field: 'champion', rounds: 60, games: 600, most: 12 },
];

async function costs() {
  const [greedy, champion, search] = await secondsAGame([
    { table: four('greedy'), games: 40_000 },
    { table: 'champion,expert,expert,expert', games: 240 },
    { table: 'search,expert,expert,expert', games: 24 },
  ]);
  for (const [name, seconds, most] of [
    ['champion', champion, 400],
    ['search', search, 5000],
  ]) {
    const detail = `${(1000 * seconds).toFixed(1)} ms`;
    figure(`A game of ${name} and three expert, in games of four greedy`, seconds / greedy, {
      most,
      digits: 0,
      detail,
    });
  }
}

/** The package does not export the network, so its measures are bundled with the source, as the product is. */
async function measureInside() {
  const outfile = join(scratch(), 'inside.mjs');
  const at = (path) => fileURLToPath(new URL(path, import.meta.url));
  const define = { 'import.meta.url': JSON.stringify(new URL('../harness.js', import.meta.url)) };
  await build({
    entryPoints: [at('../champion/inside.js')],
    bundle: true,
    platform: 'node',
    format: 'esm',
    define,
    outfile,
  });
  return (await import(pathToFileURL(outfile))).default();
}

export default async function suite() {
  for (const row of ROWS) strength(row);
  await costs();
  await measureInside();
}
