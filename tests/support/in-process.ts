import { Readable } from 'node:stream';
import { vi } from 'vitest';
import { main } from '../../src/cli/any-command.js';
import { colour } from '../../src/ui/terminal/colour.js';
import { newDataFolder, scratch } from './command.js';

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  input?: string | Uint8Array;
}

/**
 * Runs a command as `run` does, with no colour, and without the cost of starting Node and loading the command again.
 * It borrows this process's streams, so only one can run at a time. Signals need `run`, and so do `replay`
 * and `play` with users' code, which they load in the command's own thread.
 */
export async function runInProcess(args: (string | number)[], { cwd = scratch(), env, input = '' }: Options = {}) {
  const seen = { stdout: '', stderr: '' };
  const keepIn = (stream: keyof typeof seen) => (text: unknown) => {
    seen[stream] += text;
    return true;
  };
  const before = { cwd: process.cwd(), console, listeners: process.stdout.listenerCount('error') };
  const spies = [
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(Readable.from([Buffer.from(input)]) as typeof process.stdin),
    vi.spyOn(process.stdout, 'write').mockImplementation(keepIn('stdout')),
    vi.spyOn(process.stderr, 'write').mockImplementation(keepIn('stderr')),
  ];
  for (const [name, value] of Object.entries({ NIMONSPOLI_DATA: newDataFolder(), COLUMNS: '', ...env }))
    vi.stubEnv(name, value);
  colour.level = 0;
  process.chdir(cwd);
  try {
    await main(['node', 'nimonspoli', ...args.map(String)]);
    return { status: process.exitCode ?? 0, ...seen };
  } finally {
    process.exitCode = undefined;
    process.chdir(before.cwd);
    globalThis.console = before.console;
    for (const added of process.stdout.listeners('error').slice(before.listeners)) process.stdout.off('error', added);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
  }
}
