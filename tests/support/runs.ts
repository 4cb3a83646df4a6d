import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseString } from 'fast-csv';
import { expect } from 'vitest';
import { run, scratch } from './command.js';
import { runInProcess } from './in-process.js';

async function tournamentBy(runner: typeof run, args: (string | number)[], cwd: string) {
  const folder = join(scratch(), 'run');
  const flags = ['--seed', 1, '--workers', 1, '--out', folder, '--json'];
  const { status, stdout, stderr } = await runner(['tournament', ...flags, ...args], { cwd });
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), folder, stderr };
}

/** Runs a tournament that must succeed, and returns its JSON. One worker starts soonest; `args` may ask for more. */
export function tournament(args: (string | number)[], cwd = scratch()) {
  return tournamentBy(run, args, cwd);
}

/** The same in this process, for a test that only needs the run. It does not hear what agents print. */
export function tournamentHere(args: (string | number)[], cwd = scratch()) {
  return tournamentBy(runInProcess, args, cwd);
}

export function readCsv(folder: string, name = 'games.csv'): Promise<Record<string, string>[]> {
  return parseString(readFileSync(join(folder, name), 'utf8'), { headers: true, strictColumnHandling: true }).toArray();
}

/** Each file of a folder, by name. */
export function filesOf(folder: string): Record<string, string> {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}
