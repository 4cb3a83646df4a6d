import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { decode, LINE_ENDING } from './encoding.js';
import { causeOf } from './errors.js';
import { refuse } from './file-faults.js';

export const MEGABYTE = 2 ** 20;
const CHUNK = 2 ** 16;

/** A file's text. One past the limit is refused without being read to its end. */
export function readText(path: string, megabytes: number): string {
  let bytes: Buffer | undefined;
  try {
    bytes = readAtMost(path, megabytes * MEGABYTE);
  } catch (error) {
    refuse({ source: path }, 'unreadable', `cannot be read: ${causeOf(error)}`);
  }
  if (bytes === undefined) refuse({ source: path }, 'tooLarge', `the file is too large: the limit is ${megabytes} MB`);
  return decode(bytes);
}

function readAtMost(path: string, limit: number): Buffer | undefined {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    if (size > limit) return undefined;
    // A pipe tells no size, so the limit is watched while reading too.
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit; ) {
      const chunk = Buffer.allocUnsafe(Math.max(size - total, CHUNK));
      const count = readSync(file, chunk);
      if (count === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, count));
      total += count;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

export interface Line {
  readonly line: number;
  /** Trimmed, and never empty. */
  readonly text: string;
}

/** The lines that are not blank, however they end. Trimming also takes off a byte-order mark. */
export function* linesOf(content: string): Generator<Line, undefined> {
  // DOS editors end a file with Ctrl-Z.
  const whole = content.endsWith('\x1a') ? content.slice(0, -1) : content;
  const ending = new RegExp(LINE_ENDING, 'g');
  for (let line = 1, start = 0; start < whole.length; line++) {
    const end = ending.exec(whole);
    const text = whole.slice(start, end?.index).trim();
    start = end === null ? whole.length : ending.lastIndex;
    if (text !== '') yield { line, text };
  }
}
