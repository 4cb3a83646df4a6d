import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../bin/nimonspoli.cjs', import.meta.url));

// Node reads these certificates at every start. That triples its start-up, and would flatter each ratio to it.
delete process.env.NODE_EXTRA_CA_CERTS;

const base = mkdtempSync(join(tmpdir(), 'nimonspoli-bench-'));
process.on('exit', () => rmSync(base, { recursive: true, force: true }));

export function scratch() {
  return mkdtempSync(join(base, 'dir-'));
}

function node(...args) {
  return execFileSync(process.execPath, args.map(String), { encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
}

/** Runs the built command, and returns what it printed. */
export function command(...args) {
  return node(BIN, ...args);
}

/** Runs a tournament into a folder that is then removed, and returns its summary. */
export function tournament(...args) {
  const folder = scratch();
  try {
    return JSON.parse(command('tournament', ...args, '--json', '--out', folder));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The best time in seconds of each piece of work. They take turns, so that all meet the same noise. */
export async function race(works, heats = 3) {
  const best = Object.fromEntries(Object.keys(works).map((name) => [name, Infinity]));
  for (let heat = 0; heat < heats; heat++) {
    for (const [name, work] of Object.entries(works)) {
      const start = performance.now();
      await work();
      best[name] = Math.min(best[name], (performance.now() - start) / 1000);
    }
  }
  return best;
}

export const four = (agent) => Array(4).fill(agent).join();

/** For each table on one worker: a longer run less a shorter one, so that starting and warming up cancel. */
export async function secondsAGame(tables) {
  const play = (table, games) => () => tournament('--agents', table, '--games', games, '--seed', 1, '--workers', 1);
  const works = tables.flatMap(({ table, games }) => [
    [`${table} short`, play(table, games / 2)],
    [`${table} long`, play(table, (3 * games) / 2)],
  ]);
  const times = await race(Object.fromEntries(works), 2);
  return tables.map(({ table, games }) => (times[`${table} long`] - times[`${table} short`]) / games);
}

/** The mean number of decisions in a game at this table. */
export function decisionsIn(table, games) {
  const folder = scratch();
  command('tournament', '--agents', table, '--games', games, '--seed', 1, '--record', '--out', folder);
  const lines = readFileSync(join(folder, 'actions.jsonl'), 'utf8').trim().split('\n');
  return lines.reduce((sum, line) => sum + JSON.parse(line).actions.length, 0) / lines.length;
}

/** Node's flags for a command whose output is then given to `megabytesIn`. */
export const PEAK_PROBE = ['--require', fileURLToPath(new URL('peak-memory.cjs', import.meta.url))];

export function megabytesIn(output) {
  return Number(output.split('\n').at(-1)) / 1024;
}

/** The built command's peak resident memory, in megabytes. */
export function peakMemory(...args) {
  return megabytesIn(node(...PEAK_PROBE, BIN, ...args));
}

export function intervalOf({ low, high }) {
  return `${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}%`;
}

/** Prints one figure. `target` is `{ most }` or `{ least }`, where there is one. */
export function figure(label, value, { most, least, unit = '', digits = 2, detail } = {}) {
  const met = value <= (most ?? Infinity) && value >= (least ?? -Infinity);
  const bound = most !== undefined ? `at most ${most}` : least !== undefined ? `at least ${least}` : undefined;
  const notes = [detail, bound && `target ${bound}${unit}: ${met ? 'met' : 'MISSED'}`].filter(Boolean).join('; ');
  console.log(`${label}: ${value.toFixed(digits)}${unit}${notes && ` (${notes})`}`);
}
