import { type ChildProcess, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, inject } from 'vitest';
import { dataFolder } from '../../src/support/data-folder.js';
import { eventually } from './waiting.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'bin/nimonspoli.cjs');

/** A new folder, holding the given files, that goes when the tests end. */
export function scratch(files: Record<string, string | Uint8Array> = {}): string {
  const folder = mkdtempSync(join(inject('temporary'), 'dir-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

interface Options {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** With `null`, standard input is left open. */
  input?: string | Uint8Array | null;
}

const running = new Set<ChildProcess>();

/** Ends the commands that failed tests have left running. */
export function killLeftovers(): void {
  for (const child of running) child.kill('SIGKILL');
}

/** It has no scores or saves, but all the commands of a test file are one user's, who may open their own runs. */
export function newDataFolder(): string {
  const [folder, allowed] = [scratch(), join(dataFolder(), 'allowed')];
  mkdirSync(allowed, { recursive: true });
  symlinkSync(allowed, join(folder, 'allowed'), 'junction');
  return folder;
}

/** Starts the built command. It gets a folder and a data folder of its own unless told otherwise. */
export function start(args: (string | number)[], { cwd = scratch(), env, input = '' }: Options = {}) {
  const child = spawn(process.execPath, [BIN, ...args.map(String)], {
    cwd,
    env: {
      ...process.env,
      NIMONSPOLI_DATA: newDataFolder(),
      NIMONSPOLI_REDIS: undefined,
      FORCE_COLOR: undefined,
      ...env,
    },
  });
  const seen = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => {
    seen.stdout += text;
  });
  child.stderr.setEncoding('utf8').on('data', (text) => {
    seen.stderr += text;
  });
  child.stdin.on('error', () => {});
  if (input !== null) child.stdin.end(input);
  running.add(child);
  const done = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    child.on('close', (status) => {
      running.delete(child);
      resolve({ status, ...seen });
    });
  });

  /** Waits for the whole text, however many writes it comes in. It fails at once if the command ends without it. */
  const waiterFor = (stream: keyof typeof seen) => async (text: string | RegExp) => {
    const check = () => expect(seen[stream], seen.stderr).toMatch(text);
    await eventually(() => running.has(child) && check());
    check();
  };
  return { child, seen, done, prints: waiterFor('stdout'), says: waiterFor('stderr') };
}

/** Runs the built command to its end. */
export function run(args: (string | number)[], options?: Options) {
  return start(args, options).done;
}
