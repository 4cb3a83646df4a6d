import { closeSync, ftruncateSync, mkdirSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, codeOf, Failure, InputError } from '../../support/errors.js';
import { loadLibrary } from '../../support/package.js';
import { replaceFile } from '../../support/replace-file.js';
import { printable } from '../../support/text.js';
import { checkFile } from '../../support/text-file.js';
import type { CsvTable } from '../stats/tables.js';

const RESULTS = 'results';

function cannotWrite(path: string, error: unknown): Failure {
  return new Failure(`cannot write ${printable(path)}: ${causeOf(error)}`);
}

/** A reader finds the old file or the new, never half of one. */
export function writeResult(path: string, content: string): void {
  try {
    replaceFile(path, content);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function writeJson(path: string, value: object): void {
  writeResult(path, `${JSON.stringify(value, undefined, 2)}\n`);
}

/** A stored file's data, unchecked but for its size and, where it has one, its `format`. */
export function readJson(path: string, megabytes: number, newestFormat = Infinity): unknown {
  let data: { format?: unknown } | null;
  try {
    checkFile(path, megabytes);
    data = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const problem = error instanceof SyntaxError ? `${path} is damaged` : `cannot read ${path}`;
    throw new InputError(printable(`${problem}: ${causeOf(error)}`));
  }
  if (typeof data?.format !== 'number' || data.format <= newestFormat) return data;
  throw new InputError(
    `${printable(path)} is in format ${data.format}, and this version reads up to ${newestFormat}. Update nimonspoli`,
  );
}

export function cannotUse(folder: string, error: unknown): InputError {
  return new InputError(`cannot write to the folder ${printable(folder)}: ${causeOf(error)}`);
}

/** Refuses a folder that holds anything but hidden files. One that does not exist yet is fine. */
export function checkUnused(folder: string): void {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => !name.startsWith('.'));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return;
    throw cannotUse(folder, error);
  }
  if (names.length === 0) return;
  const work = ['run', 'study'].find((kind) => names.includes(`${kind}.json`));
  const [held, remedy] = work === undefined ? ['files', ''] : [`a ${work}`, ', or add --resume to go on with it'];
  throw new InputError(`the folder ${printable(folder)} already holds ${held}. Choose another --out${remedy}`);
}

/** `mkdirSync`'s own `recursive` never returns in a current folder that has been deleted, or under /proc. */
export function makeFolder(folder: string, retry = true): void {
  try {
    mkdirSync(folder);
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return;
    if (codeOf(error) !== 'ENOENT' || !retry || dirname(folder) === folder) throw cannotUse(folder, error);
    makeFolder(dirname(folder));
    makeFolder(folder, false);
  }
}

/** Makes a new folder in `results/`, named for what it holds and the time. */
export function makeResultsFolder(prefix: string): string {
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  const stem = join(RESULTS, `${prefix}-${now.slice(0, 10)}-${now.slice(11, 19).replaceAll(':', '')}`);
  makeFolder(RESULTS);
  for (let attempt = 1; ; attempt++) {
    const folder = attempt === 1 ? stem : `${stem}-${attempt}`;
    try {
      mkdirSync(folder);
      return folder;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw cannotUse(folder, error);
    }
  }
}

/** A file that grows by whole pieces: one that cannot be written in full is taken back. */
export class Appender {
  readonly #path: string;
  readonly #file: number;
  #size: number;

  /** Keeps the first `size` bytes of what is there. */
  constructor(path: string, size = 0) {
    this.#path = path;
    this.#size = size;
    try {
      this.#file = openSync(path, 'a');
      ftruncateSync(this.#file, size);
    } catch (error) {
      throw cannotWrite(path, error);
    }
  }

  append(piece: Uint8Array | string): void {
    const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece;
    try {
      for (let done = 0; done < bytes.length; ) done += writeSync(this.#file, bytes, done);
    } catch (error) {
      ftruncateSync(this.#file, this.#size);
      throw cannotWrite(this.#path, error);
    }
    this.#size += bytes.length;
  }

  close(): void {
    closeSync(this.#file);
  }
}

/** A spreadsheet would run a cell that starts so as a formula. An apostrophe before it keeps it text. */
export function guardFormula(text: string): string {
  return /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
}

/** Text is guarded against formulas, so give numbers as numbers. */
async function formatCsv({ header, rows }: CsvTable): Promise<string> {
  const { writeToString } = loadLibrary<typeof import('fast-csv')>('fast-csv');
  const guarded = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  return writeToString(guarded, { includeEndRowDelimiter: true });
}

export async function writeCsv(path: string, table: CsvTable): Promise<void> {
  writeResult(path, await formatCsv(table));
}

/** Each text as it stands in a row. None may hold a line break. */
export async function cellsOf(texts: readonly string[]): Promise<string[]> {
  const lines = await formatCsv({ header: ['text'], rows: texts.map((text) => [text]) });
  return lines.split('\n').slice(1, -1);
}
