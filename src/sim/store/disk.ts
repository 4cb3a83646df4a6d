import { closeSync, ftruncateSync, mkdirSync, openSync, readdirSync, writeSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf, codeOf, Failure, InputError } from '../../support/errors.js';
import { replaceFile } from '../../support/replace-file.js';
import { printable } from '../../support/text.js';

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
