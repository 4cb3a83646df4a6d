import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { causeOf } from './errors.js';
import { refuse } from './file-faults.js';
import { loadLibrary } from './package.js';
import { grouped } from './text.js';

export const MEGABYTE = 2 ** 20;
const CHUNK = 2 ** 16;
/** CR CR LF is what a second conversion to Windows line ends leaves. */
const LINE_ENDING = /\r\r\n|\r\n|\r|\n/;

// These two take longer to load than a short run takes to play, so they are loaded only once a user gives a file.
const chardet = (): typeof import('chardet') => loadLibrary('chardet');
const iconv = (): typeof import('iconv-lite') => loadLibrary('iconv-lite');

/** A text's encoding, judged by its start. What is ASCII so far may go on as UTF-8. */
function encodingOf(bytes: Uint8Array): string {
  const found = chardet().detect(bytes.subarray(0, CHUNK)) ?? '';
  return found !== 'ASCII' && iconv().encodingExists(found) ? found : 'utf8';
}

export function decode(bytes: Uint8Array): string {
  return iconv().decode(bytes, encodingOf(bytes));
}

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

/** Checks a file that is about to be read whole. The error's message is only a cause, for the caller to word. */
export function checkFile(path: string, megabytes: number): void {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > megabytes * MEGABYTE) throw new Error(`it is over ${grouped(megabytes)} MB`);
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

/**
 * The lines of a stream, however they end: a batch for each chunk, as it comes.
 * Each is cut to `longest` characters, so that a file with no line breaks takes no more memory than another.
 */
export async function* lineBatches(input: AsyncIterable<Buffer>, longest: number): AsyncGenerator<string[], void> {
  let decoder: { write(bytes: Buffer): string } | undefined;
  let unfinished = '';
  let returns = '';
  for await (const bytes of input) {
    decoder ??= iconv().getDecoder(encodingOf(bytes));
    const text = returns + decoder.write(bytes);
    // A carriage return at the end of a chunk may be the start of a longer line ending.
    returns = text.endsWith('\r\r') ? '\r\r' : text.endsWith('\r') ? '\r' : '';
    const lines = (unfinished + text.slice(0, text.length - returns.length)).split(LINE_ENDING);
    unfinished = (lines.pop() as string).slice(0, longest);
    yield lines.map((line) => line.slice(0, longest));
  }
  if (unfinished !== '') yield [unfinished];
}
