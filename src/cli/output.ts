import { printableLines } from '../support/text.js';

export const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 } as const;

/** A result, on standard output. */
export function print(text = ''): void {
  process.stdout.write(`${text}\n`);
}

/** With `--json`, this is all that standard output gets. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** A remark that is no part of the result, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

export function warn(text: string): void {
  note(`warning: ${text}`);
}
