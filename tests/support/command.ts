import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, vi } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/nimonspoli.js');

const base = mkdtempSync(join(tmpdir(), 'nimonspoli-test-'));
afterAll(() => rmSync(base, { recursive: true, force: true }));

/** A new folder, holding the given files, that goes when the test file ends. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(base, 'dir-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

/** Starts the built command. It gets a folder and a data folder of its own unless told otherwise. */
export function start(args: (string | number)[], { cwd = scratch(), env, input = '' }: Options = {}) {
  const child = spawn(process.execPath, [BIN, ...args.map(String)], {
    cwd,
    env: { ...process.env, NIMONSPOLI_DATA: scratch(), NIMONSPOLI_REDIS: undefined, FORCE_COLOR: undefined, ...env },
  });
  const seen = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => {
    seen.stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    seen.stderr += text;
  });
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    child.on('close', (status) => resolve({ status, ...seen }));
  });
  /** Waits for the whole text on standard error, however many writes it comes in. */
  const says = (text: string) =>
    vi.waitFor(() => expect(seen.stderr).toContain(text), { timeout: 100_000, interval: 10 });
  return { child, seen, done, says };
}

/** Runs the built command to its end. */
export function run(args: (string | number)[], options?: Options) {
  return start(args, options).done;
}
