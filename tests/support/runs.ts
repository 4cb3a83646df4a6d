import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseString } from 'fast-csv';
import { expect } from 'vitest';
import { run, scratch } from './command.js';

/** Runs a tournament that must succeed, and returns its JSON. One worker starts soonest; `args` may ask for more. */
export async function tournament(args: (string | number)[], cwd = scratch()) {
  const folder = join(scratch(), 'run');
  const { status, stdout, stderr } = await run(
    ['tournament', '--seed', 1, '--workers', 1, '--out', folder, '--json', ...args],
    {
      cwd,
    },
  );
  expect(status, stderr).toBe(0);
  return { ...JSON.parse(stdout), folder, stderr };
}

export function readCsv(folder: string, name = 'games.csv'): Promise<Record<string, string>[]> {
  return parseString(readFileSync(join(folder, name), 'utf8'), { headers: true, strictColumnHandling: true }).toArray();
}

/** Each file of a folder, by name. */
export function filesOf(folder: string): Record<string, string> {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}
