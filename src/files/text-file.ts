import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { causeOf } from '../support/errors.js';
import { refuse } from './faults.js';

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
  return bytes === undefined ? refuseSize(path, megabytes) : decode(bytes);
}

export function refuseSize(source: string, megabytes: number): never {
  refuse({ source }, 'tooLarge', `the file is too large: the limit is ${megabytes} MB`);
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

/** UTF-8, UTF-16 in either byte order, or else the Western code page of older Windows programs. */
export function decode(data: Uint8Array): string {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return bytes.toString('utf16le');
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)))
      .swap16()
      .toString('utf16le');
  }
  if (isUtf8(bytes)) return bytes.toString('utf8');
  // Without `stream`, some releases of Node take a short cut that reads this code page as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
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
  const ending = /\r\r\n|\r\n|\r|\n/g;
  for (let line = 1, start = 0; start < whole.length; line++) {
    const end = ending.exec(whole);
    const text = whole.slice(start, end?.index).trim();
    start = end === null ? whole.length : ending.lastIndex;
    if (text !== '') yield { line, text };
  }
}
