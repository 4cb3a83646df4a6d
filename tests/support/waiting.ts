import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';

/** How long a test waits for anything. Only one that is failing waits this long, and it says for what. */
export const PATIENCE_MS = 100_000;

export function until<Value>(condition: () => Value | Promise<Value>) {
  return vi.waitUntil(condition, { timeout: PATIENCE_MS, interval: 20 });
}

/** Tries the assertions until they pass. */
export function eventually(assertions: () => unknown): Promise<unknown> {
  return vi.waitFor(assertions, { timeout: PATIENCE_MS, interval: 20 });
}

/** Waits for a process to end. An orphan stays a zombie until the system's first process collects it, if it ever does. */
export function expectToEnd(pid: number): Promise<unknown> {
  return eventually(() => {
    if (/\) Z /.test(statusOf(pid))) return;
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });
}

function statusOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/stat`, 'utf8');
  } catch {
    return '';
  }
}

/** Code for an agent that stops its thread for good, as a loop would, but takes no processor from other tests. */
export const HANG = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);';
