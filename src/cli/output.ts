import { printableLines } from '../support/text.js';

export const EXIT = { done: 0, failed: 1, badInput: 2, interrupted: 130 } as const;

/** This is kept from the start, since a command that runs users' code in this thread replaces `process.stdout`. */
const { stdout } = process;

/** A result, on standard output. */
export function print(text = ''): void {
  stdout.write(`${text}\n`);
}

/** With `--json`, this is all that standard output gets. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Ends the process once its output is out, even if users' code has left a timer or a socket open. */
export function exitSoon(): void {
  setTimeout(() => stdout.write('', () => process.exit()), 100).unref();
}

/** A remark that is no part of the result, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${printableLines(text)}\n`);
}

export function warn(text: string): void {
  note(`warning: ${text}`);
}
