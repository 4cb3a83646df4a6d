// What can be known of a program without running it: the words of its command, and the files that it names.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, extname, relative, resolve, sep } from 'node:path';
import { split } from 'shlex';
import { InputError, messageOf } from '../../support/errors.js';
import { locatePath, packagePath } from '../../support/package.js';
import { quoted } from '../../support/text.js';
import { type AgentSpec, type FileHashes, isCode } from '../spec.js';
import { hashOfFile, hashOfFiles, MAX_FILES, MIXED, pathOfKey, stampOf } from './versions.js';

/** The program and its arguments, split as a shell would split them. No shell is run. */
export function commandOf({ source, text, folder }: AgentSpec): string[] {
  let words: string[];
  try {
    // On Windows a backslash divides a path, and escapes nothing. No argument can hold the NUL that hides it.
    const typed = process.platform === 'win32' ? source.replaceAll('\\', '\0') : source;
    words = split(typed).map((word) => word.replaceAll('\0', '\\'));
  } catch (error) {
    throw new InputError(`cannot split the command of ${quoted(text)}: ${messageOf(error)}`);
  }
  if (!words[0]) throw new InputError(`the agent ${quoted(text)} names no program`);
  return words.map((word) => locatePath(word, folder));
}

const MAX_SCRIPT_BYTES = 2 ** 20;
const COMMENT = /(^|\s)(#|\/\/)(?!include).*/;
const WRITING = /['"][wa]b?\+?['"]|write|append|dump|save|logging/i;
const READING = /open|load|read|glob|listdir/i;
const QUOTED_FOLDER = /(?<=['"])[\w-]+(\/[\w-]+)*(?=['"/])/g;
const IMPORT = /\b(import|require\w*|using|use|source|include|load|dofile)\b/;

/**
 * The files that a program's command names, those that its scripts import or name, and so on. It reads any language
 * the same way, so it may miss a file. A change to such a file shows when stored games are played again.
 */
export function namedFiles(spec: AgentSpec): { code: FileHashes; data: FileHashes } {
  const folder = resolve(spec.folder ?? '.');
  const words = commandOf(spec).flatMap((word) => [word, word.slice(word.indexOf('=') + 1)]);
  const found = new Set<string>();
  const look = (names: readonly string[], folders: readonly string[]): void => {
    const paths = new Set(folders.flatMap((from) => names.map((name) => resolve(from, name))));
    for (const path of paths) if (found.size < MAX_FILES && stampOf(path) !== undefined) found.add(path);
  };
  look(words, [folder]);
  const program = resolve(folder, words[0]);
  const asModule = words.includes('-m') ? words[words.lastIndexOf('-m') + 1] : undefined;
  if (asModule !== undefined)
    look([...moduleFiles(asModule, '.py'), ...moduleFiles(`${asModule}.__main__`, '.py')], [folder]);

  const roots = [folder, ...[...found].filter(isCode).map(dirname)];
  for (const path of found) {
    if ((!isCode(path) && path !== program) || (stampOf(path)?.size ?? 0) > MAX_SCRIPT_BYTES) continue;
    const lines = readFileSync(path, 'latin1')
      .split('\n')
      .map((line) => line.replace(COMMENT, ''));
    const places = [...new Set([dirname(path), ...roots])];
    const named = foldersIn(lines);
    look(namesIn(lines, extname(path)), places);
    for (const from of places) look(filesUnder(named, from), [from]);
  }

  const files = { code: {}, data: {} };
  for (const path of found) {
    const [inside, shipped] = [relative(folder, path), relative(packagePath(), path)];
    const outside = inside.startsWith('..') && words.includes(path) ? path : inside;
    const key = locatePath(shipped, folder) === path ? shipped : outside;
    if (extname(path) === '.log') continue;
    Reflect.set(isCode(path) || path === program ? files.code : files.data, key.replaceAll(sep, '/'), hashOfFile(path));
  }
  return files;
}

/** Whatever in a script might be the path of a file: a word with an extension, or a module on a line that imports. */
function namesIn(lines: readonly string[], extension: string): string[] {
  return lines.flatMap((line) => {
    const words = line.match(/[\w./-]+/g) ?? [];
    const files = words.filter((word) => /\w\.\w+$/.test(word) && (isCode(word) || !WRITING.test(line)));
    if (!IMPORT.test(line)) return files;
    // In `from a import b`, the module may be `a.b`.
    const modules = words[0] === 'from' ? words.map((word) => `${words[1]}.${word}`) : [];
    return [...files, ...[...words, ...modules].flatMap((name) => moduleFiles(name, extension))];
  });
}

/** Whatever might be a folder from which the script reads a file whose name it works out. */
function foldersIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => (READING.test(line) && !WRITING.test(line) && line.match(QUOTED_FOLDER)) || []);
}

function filesUnder(folders: readonly string[], from: string): string[] {
  return folders.flatMap((folder) => {
    try {
      return readdirSync(resolve(from, folder)).flatMap((name) => (name.startsWith('.') ? [] : `${folder}/${name}`));
    } catch {
      // Most quoted words are no folder.
      return [];
    }
  });
}

function moduleFiles(name: string, extension: string): string[] {
  const path = name.includes('/') ? name : name.replace(/^\.+/, '').replaceAll('.', '/');
  return path === '' ? [] : [path, `${path}/__init__`, `${path}/index`].map((file) => file + extension);
}

/**
 * Notes a program's files as it starts, and returns a function that gives them as they are then. A data file is the
 * program's own output if it has been added to, or if it has changed at all in a short `trial`.
 */
export function watchFiles(spec: AgentSpec, trial: boolean): () => FileHashes {
  const { code, data } = namedFiles(spec);
  const atStart = Object.entries(spec.files ?? { ...code, ...data }).map(([key, known]) => {
    const path = pathOfKey(spec, key);
    return { key, path, hash: known === null ? null : hashOfFile(path), size: stampOf(path)?.size };
  });
  return () => {
    for (const file of atStart) {
      if (file.hash === null || file.hash === hashOfFile(file.path)) continue;
      const isOutput = !(file.key in code) && (trial || hashOfFiles([file.path], file.size) === file.hash);
      file.hash = isOutput ? null : MIXED;
    }
    return Object.fromEntries(atStart.map(({ key, hash }) => [key, hash]));
  };
}

/** A run in format 1 has one hash for all the files that a command names. A change counts only if all are code. */
export function differsFromFormat1(spec: AgentSpec): boolean {
  const paths = commandOf(spec).map((word) => resolve(spec.folder ?? '.', word));
  const files = paths.filter((path) => stampOf(path) !== undefined);
  return files.every((path) => isCode(path) || path === paths[0]) && hashOfFiles(files) !== spec.hash;
}
