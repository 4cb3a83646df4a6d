import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { split } from 'shlex';
import { causeOf, InputError, messageOf } from '../../support/errors.js';
import { printable, quoted } from '../../support/text.js';
import type { AgentSpec } from '../spec.js';

const MAX_FILE_MB = 50;

export function pathOf({ folder = '.', source }: AgentSpec): string {
  return resolve(folder, source);
}

export function readSource(path: string, shown: string): Buffer {
  const problem = (cause: string): InputError => new InputError(`cannot read ${printable(shown)}: ${cause}`);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw problem('it is not a file');
    if (stats.size > MAX_FILE_MB * 2 ** 20) throw problem(`it is over ${MAX_FILE_MB} MB`);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof InputError ? error : problem(causeOf(error));
  }
}

export function hashOf(...files: Uint8Array[]): string {
  return files.reduce((hash, bytes) => hash.update(bytes), createHash('sha256')).digest('hex');
}

/** The program and its arguments, split as a shell would split them. No shell is run. */
export function commandOf({ source, text }: AgentSpec): string[] {
  let words: string[];
  try {
    // On Windows a backslash divides a path, and escapes nothing. No argument can hold the NUL that hides it.
    const typed = process.platform === 'win32' ? source.replaceAll('\\', '\0') : source;
    words = split(typed).map((word) => word.replaceAll('\0', '\\'));
  } catch (error) {
    throw new InputError(`cannot split the command of ${quoted(text)}: ${messageOf(error)}`);
  }
  if (!words[0]) throw new InputError(`the agent ${quoted(text)} names no program`);
  return words;
}

/** Ties a file or a command to a folder, and notes the hash of its files as they are now. */
export function locate(spec: AgentSpec, folder: string): AgentSpec {
  const here = { ...spec, folder };
  if (spec.kind === 'file') return { ...here, hash: hashOf(readSource(pathOf(here), spec.source)) };
  const files = commandOf(spec).flatMap((word) => {
    try {
      return [readSource(resolve(folder, word), word)];
    } catch {
      return []; // Most words of a command are not files.
    }
  });
  return { ...here, hash: hashOf(...files) };
}

/** Looks for an agent of an earlier run where it was, then here. A copy with the run's hash is preferred. */
export function relocate(spec: AgentSpec): AgentSpec {
  const found: AgentSpec[] = [];
  let failure: unknown;
  for (const folder of [spec.folder ?? '.', process.cwd()]) {
    try {
      found.push(locate(spec, folder));
    } catch (error) {
      failure = error;
    }
  }
  if (found.length === 0) throw failure;
  return found.find(({ hash }) => hash === spec.hash) ?? found[0];
}
