// The version of a user's agent or game is the hash of each file that it is made of. Nothing here runs its code.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { isFileParameter, type Parameters, type Values } from '../../engine/parameters.js';
import { locatePath } from '../../support/package.js';
import { printable } from '../../support/text.js';
import { type AgentSpec, type FileHashes, isCode } from '../spec.js';

/** The key of an agent's own file, which may be called anything. Other keys are paths from its folder. */
export const OWN_FILE = '.';
/** Starts the key of a file that the agent looks for in the current folder, wherever that is. */
export const IN_CURRENT_FOLDER = 'cwd:';
/** Starts the key of a file that a parameter names. */
export const BY_PARAMETER = 'parameter:';
/** In the place of a hash, for a file that was met in two versions. */
export const MIXED = 'mixed';
/** The hash of a file that is not there. An agent may play otherwise once it is. */
const ABSENT = '';
/** Beyond this many, an agent's files are checked only by playing its games again. */
export const MAX_FILES = 1000;

/** An agent's file, with no links in its folder's path, since imports are resolved so. */
export function pathOf(spec: AgentSpec): string {
  const path = pathFrom(spec, spec.source);
  try {
    return resolve(realpathSync(dirname(path)), basename(path));
  } catch {
    return path;
  }
}

function pathFrom({ folder = '.' }: AgentSpec, typed: string): string {
  return resolve(folder, locatePath(typed, folder));
}

export function pathOfKey(spec: AgentSpec, key: string): string {
  if (key.startsWith(BY_PARAMETER)) return pathFrom(spec, nameOfKey(spec, key));
  if (key.startsWith(IN_CURRENT_FOLDER)) return resolve(key.slice(IN_CURRENT_FOLDER.length));
  if (spec.kind !== 'file') return pathFrom(spec, key);
  return key === OWN_FILE ? pathOf(spec) : resolve(dirname(pathOf(spec)), key);
}

export function nameOfKey({ params }: AgentSpec, key: string): string {
  return key.startsWith(BY_PARAMETER)
    ? String(params[key.slice(BY_PARAMETER.length)])
    : key.replace(IN_CURRENT_FOLDER, '');
}

export function filesOf({ kind, hash, files }: AgentSpec): FileHashes {
  return kind === 'file' && hash !== undefined ? { [OWN_FILE]: hash, ...files } : { ...files };
}

export function withFiles(spec: AgentSpec, { [OWN_FILE]: hash, ...files }: FileHashes): AgentSpec {
  return { ...spec, hash: hash ?? undefined, files };
}

/** The data files that an agent's parameters name, and its parameters with their whole paths. */
export function parameterFiles(spec: AgentSpec, declared: Parameters): { params: Values; files: FileHashes } {
  const names = Object.keys(declared).filter((name) => isFileParameter(declared[name]) && spec.params[name] !== '');
  const paths = names.map((name) => [name, pathOfKey(spec, BY_PARAMETER + name)]);
  return {
    params: Object.freeze({ ...spec.params, ...Object.fromEntries(paths) }),
    files: Object.fromEntries(paths.map(([name, path]) => [BY_PARAMETER + name, hashOfFile(path)])),
  };
}

/** Differs whenever a file has been written. There is none for what is not a file. */
export function stampOf(path: string): { text: string; size: number; changedAt: number } | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    const { ino, size, mtimeMs, ctimeMs } = stats;
    return { text: `${ino} ${size} ${mtimeMs} ${ctimeMs}`, size, changedAt: ctimeMs };
  } catch {
    return undefined;
  }
}

/** Two writes that are closer than this may leave the same stamp. */
const CLOCK_TICK_MS = 20;
const hashes = new Map<string, { stamp: string; hash: string }>();

/** A file's SHA-256 as it is now. It reads the file again only if its stamp has changed. */
export function hashOfFile(path: string): string {
  const stamp = stampOf(path);
  if (stamp === undefined) return ABSENT;
  const known = hashes.get(path);
  if (known?.stamp === stamp.text) return known.hash;
  const settled = Date.now() - stamp.changedAt > CLOCK_TICK_MS;
  const hash = hashOfFiles([path]);
  if (settled) hashes.set(path, { stamp: stamp.text, hash });
  return hash;
}

/** It goes by each file's size, so that one of the system's endless files counts as empty. */
export function hashOfFiles(paths: readonly string[], firstBytes = Infinity): string {
  const hash = createHash('sha256');
  const buffer = Buffer.allocUnsafe(2 ** 16);
  try {
    for (const path of paths) {
      const file = openSync(path, 'r');
      try {
        for (let left = Math.min(stampOf(path)?.size ?? 0, firstBytes); left > 0; left -= buffer.length) {
          hash.update(buffer.subarray(0, readSync(file, buffer, 0, Math.min(left, buffer.length), null)));
        }
      } finally {
        closeSync(file);
      }
    }
  } catch {
    return ABSENT;
  }
  return hash.digest('hex');
}

/** Whether another machine may well keep this file elsewhere: a package, or one outside the agent's folder. */
function isOutside(key: string): boolean {
  return /^\.\.|(^|\/)node_modules\//.test(key);
}

/** The first of an agent's files that is not as its spec says. One that lies outside is checked when it is read. */
export function changeIn(spec: AgentSpec, files = filesOf(spec)): string | undefined {
  for (const [key, hash] of Object.entries(files)) {
    const now = hash === null ? null : hashOfFile(pathOfKey(spec, key));
    if (now === hash || (now === ABSENT && isOutside(key))) continue;
    return `${fileOf(spec, key)} ${now === ABSENT ? 'is missing' : 'has changed'}`;
  }
  return undefined;
}

/** The first file that an agent has read in another version than its spec says. */
export function changeAmong(spec: AgentSpec, read: FileHashes): string | undefined {
  const known = filesOf(spec);
  for (const [key, hash] of Object.entries(read)) {
    if (hash === null || known[key] === null) continue;
    if (hash === MIXED || hash !== (known[key] ?? hash)) return `${fileOf(spec, key)} has changed`;
  }
  return undefined;
}

/** The first file that an agent has read whose contents its spec does not know under any name. */
export function addedAmong(spec: AgentSpec, read: FileHashes): string | undefined {
  const known = filesOf(spec);
  const hashes = new Set([null, ABSENT, ...Object.values(known)]);
  const added = Object.keys(read).find((key) => !(key in known) && !hashes.has(read[key]));
  if (added === undefined || Object.keys(known).length >= MAX_FILES) return undefined;
  return `${fileOf(spec, added)} was not read when its games were played`;
}

function fileOf(spec: AgentSpec, key: string): string {
  const { kind, source, text } = spec;
  if (key === OWN_FILE) return printable(`the file ${source}`);
  return printable(`the file ${nameOfKey(spec, key)} of ${kind === 'exec' ? text : source}`);
}

/** The files that are run, and not merely read. */
export function codeFilesOf(spec: AgentSpec): FileHashes {
  return Object.fromEntries(Object.entries(filesOf(spec)).filter(([key]) => key === OWN_FILE || isCode(key)));
}
