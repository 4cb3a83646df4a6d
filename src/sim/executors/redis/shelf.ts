import { type Dirent, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { commandOf, hashOf, readSource, relocate } from '../../../agents/external/locate.js';
import { type AgentSpec, looksLikeFile, parseAgent } from '../../../agents/spec.js';
import { causeOf, InputError } from '../../../support/errors.js';
import { grouped, printable, quoted, shellWord } from '../../../support/text.js';

const MAX_ENTRIES = 10_000;

/** The users' code that a worker was started with. It runs no other, whatever a job names. */
export class Shelf {
  readonly #folder: string | undefined;
  readonly #programs: readonly AgentSpec[];
  /** Where each hash was last found. */
  readonly #paths = new Map<string, string>();

  constructor(folder: string | undefined, programs: readonly string[]) {
    this.#folder = folder && resolve(folder);
    this.#programs = programs.map(parseProgram);
    // Now, so that a wrong folder stops the worker at its start.
    if (folder !== undefined) scriptsIn(folder);
  }

  /** The path of the file with this hash. The folder is read afresh, so files may be added while the worker runs. */
  file(source: string, hash = ''): string {
    const name = basename(source);
    if (this.#folder === undefined) {
      throw new InputError(`it was started with no --agents-dir, so it has no ${printable(name)}`);
    }
    const known = this.#paths.get(hash);
    if (known !== undefined && hasHash(known, hash)) return known;
    const scripts = scriptsIn(this.#folder);
    const namesakes = scripts.filter((path) => basename(path) === name);
    const found = [...namesakes, ...scripts].find((path) => hasHash(path, hash));
    if (found === undefined) {
      const cause = namesakes.length > 0 ? "differs from the run's" : 'is missing';
      throw new InputError(`in its --agents-dir, ${printable(name)} ${cause}`);
    }
    this.#paths.set(hash, found);
    return found;
  }

  /** The worker's own command of that text. Its files are looked for in the folder, then where the worker started. */
  program({ text, hash }: AgentSpec): AgentSpec {
    const own = this.#programs.find((program) => program.text === text);
    if (own === undefined) throw new InputError(`it was not started with --agent ${shellWord(text)}`);
    const found = relocate({ ...own, folder: this.#folder ?? process.cwd(), hash });
    if (found.hash !== hash) throw new InputError(`a file of ${quoted(text)} is missing, or differs from the run's`);
    return found;
  }
}

function parseProgram(text: string): AgentSpec {
  const spec = parseAgent(text);
  if (spec.kind !== 'exec') {
    throw new InputError(`a worker's --agent must begin with exec:, not ${quoted(text)}. Files go in --agents-dir`);
  }
  commandOf(spec);
  return spec;
}

function hasHash(path: string, hash: string): boolean {
  try {
    return hashOf(readSource(path, path)) === hash;
  } catch {
    return false;
  }
}

/** Shallowest first. Hidden folders, links to folders and `node_modules` are passed over. */
function scriptsIn(root: string): string[] {
  const problem = (cause: string): InputError => new InputError(`cannot use --agents-dir ${printable(root)}: ${cause}`);
  const folders = [root];
  const scripts: string[] = [];
  let count = 0;
  for (const folder of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (folder === root) throw problem(causeOf(error));
    }
    count += entries.length;
    if (count > MAX_ENTRIES) throw problem(`it holds over ${grouped(MAX_ENTRIES)} files`);
    for (const entry of entries) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (looksLikeFile(entry.name)) scripts.push(join(folder, entry.name));
    }
  }
  return scripts;
}
