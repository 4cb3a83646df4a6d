// Loads a user's TypeScript or JavaScript. Node and jiti would keep each import for the life of the process, and hide
// which files it came from. So jiti only resolves and compiles, and each load runs all of the user's own modules anew.
import { isUtf8 } from 'node:buffer';
import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import Module, { createRequire, isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, extname, join, relative, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { createJiti, type Jiti, type JitiOptions } from 'jiti';
import { causeOf, InputError, messageOf } from '../../support/errors.js';
import { packagePath } from '../../support/package.js';
import { printable } from '../../support/text.js';
import { checkFile, decode } from '../../support/text-file.js';
import type { Loaded } from '../entrant.js';
import { Monitor, unmonitored } from './monitor.js';
import { OWN_FILE } from './versions.js';

/**
 * The caller's own base classes, which stand in for the library's: a table plays faster if all its agents share one copy.
 * They are handed in, since the bundler would make slower code of whatever this lazily loaded file imported.
 */
export type Bases = Readonly<Record<string, unknown>>;

const MAX_FILE_MB = 50;

/** `shown` is how an error names the file. */
export async function loadModule(path: string, shown: string, bases: Bases): Promise<Loaded> {
  try {
    checkFile(path, MAX_FILE_MB);
  } catch (error) {
    throw new InputError(`cannot read ${printable(shown)}: ${causeOf(error)}`);
  }
  const library = { ...(await import(pathToFileURL(packagePath('dist/index.js')).href)), ...bases };
  const loader = new Loader(path, library);
  try {
    const { default: exported } = await loader.importFile(path, OWN_FILE);
    // Looks at the files again now, so that a later edit is not taken for one made while they loaded.
    loader.monitor.files();
    return { exported, monitor: loader.monitor };
  } catch (error) {
    throw new InputError(`cannot load ${printable(shown)}${explain(error, path)}`);
  }
}

type Exports = Record<string, unknown>;

/** A module that has begun to run. Those in a circle see each other's exports as far as they have got. */
interface Running {
  exports: Exports;
}

const OWN_CODE = /\.([cm]?[jt]s|json)$/i;
const PARAMETERS = 'exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve';

class Loader {
  readonly monitor: Monitor;
  readonly #library: Exports;
  readonly #options: JitiOptions;
  readonly #modules = new Map<string, Running>();

  constructor(path: string, library: Exports) {
    this.monitor = new Monitor(dirname(path));
    this.#library = library;
    this.#options = {
      // The interop is a proxy round every import, which makes hot loops many times slower.
      interopDefault: false,
      // The file may lie where the package is not installed.
      virtualModules: { nimonspoli: library },
      fsCache: cacheFolder() ?? false,
    };
  }

  /** As in Node, what a CommonJS or JSON file exports is also its default export. */
  async importFile(path: string, key?: string): Promise<Exports> {
    if (!this.#modules.has(path)) await this.#run(path, true, key);
    const { exports } = this.#modules.get(path) as Running;
    if (exports?.__esModule) return exports;
    return Array.isArray(exports) ? { default: exports } : { default: exports, ...exports };
  }

  async #import(jiti: Jiti, id: string): Promise<unknown> {
    if (id === 'nimonspoli' || isBuiltin(id)) {
      const provided = this.#provided(id);
      return provided ? { ...provided, default: provided } : import(id);
    }
    const url = unmonitored(() => jiti.esmResolve(id));
    if (!url.startsWith('file:')) return jiti.import(id);
    const path = fileURLToPath(url);
    return this.#isOwn(path) ? this.importFile(path) : this.#asPackage(id, path, () => jiti.import(id));
  }

  #require(jiti: Jiti, id: string): unknown {
    if (id === 'nimonspoli' || isBuiltin(id)) return this.#provided(id) ?? jiti(id);
    const path = unmonitored(() => jiti.resolve(id));
    if (!this.#isOwn(path)) return this.#asPackage(id, path, () => jiti(id));
    if (!this.#modules.has(path)) this.#run(path, false);
    return this.#modules.get(path)?.exports;
  }

  #provided(id: string): Exports | undefined {
    if (id === 'nimonspoli') return this.#library;
    if (id.replace('node:', '') !== 'module') return undefined;
    return { ...Module, createRequire: (from: string | URL) => this.#requireFor(from) };
  }

  #requireFor(from: string | URL): NodeJS.Require {
    const jiti = createJiti(String(from), this.#options);
    return Object.assign((id: string) => this.#require(jiti, id), createRequire(from));
  }

  #isOwn(path: string): boolean {
    const inPackage = relative(this.monitor.folder, path).includes('node_modules');
    return OWN_CODE.test(path) && !inPackage && !path.startsWith(packagePath('dist') + sep);
  }

  /** A package loads once in a thread, so its draws must not come from the stream of whoever imports it first. */
  #asPackage<Result>(id: string, path: string, load: () => Result): Result {
    this.monitor.noteRead(path);
    return new Monitor().run(load, id);
  }

  /** It returns a promise for a module that is imported and may wait. */
  #run(path: string, imported: boolean, key?: string): unknown {
    this.monitor.noteRead(path, false, key);
    const source = unmonitored(() => readSource(path));
    if (extname(path) === '.json') return this.#modules.set(path, { exports: parseJson(source, path) });

    const jiti = unmonitored(() => createJiti(path, this.#options));
    const body = unmonitored(() => compile(jiti, path, source, imported));
    const module: Running = { exports: {} };
    this.#modules.set(path, module);
    const { exports } = module;
    const require = unmonitored(() => this.#requireFor(path));
    const importFrom = (id: string): Promise<unknown> => this.#import(jiti, String(id));
    const args = [exports, require, module, path, dirname(path), importFrom, jiti.esmResolve];
    // A module's draws as it loads depend on its text alone, so one version of an agent is one agent, whatever the seed.
    return this.monitor.run(() => Reflect.apply(body, exports, args), source);
  }
}

/** Nearly all code is UTF-8, and the libraries that read other text are slow to load. */
function readSource(path: string): string {
  const bytes = readFileSync(path);
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : decode(bytes);
}

function parseJson(source: string, path: string): Exports {
  try {
    return JSON.parse(source);
  } catch (error) {
    throw new Error(`${messageOf(error)} (in ${path})`);
  }
}

type Body = (...args: unknown[]) => unknown;

/** As Node does, it takes a file for CommonJS if it parses so. That runs as it is written, since it may not be strict. */
function compile(jiti: Jiti, filename: string, source: string, imported: boolean): Body {
  const wrap = (code: string, async = false): Body =>
    runInThisContext(`(${async ? 'async ' : ''}function (${PARAMETERS}) { ${code.replace(/^#!/, '//')}\n})`, {
      filename,
    });
  if (/\.c?js$/i.test(filename) && !/\bimport\s*\(/.test(source)) {
    try {
      return wrap(source);
    } catch {
      // It is a module, or has a syntax error, which the compiler will place.
    }
  }
  const ts = /ts$/i.test(filename);
  // `require` gives no default exports, so a module that is required needs the compiler's help to find them.
  const code = jiti.transform({ filename, source, ts, async: imported, interopDefault: !imported });
  const failure = code.match(/^exports\.__JITI_ERROR__ = (.*)/s);
  if (failure === null) return wrap(code, imported);
  const { line, column, message } = JSON.parse(failure[1]);
  throw new SyntaxError(`syntax error: ${message.trim()}\n${filename}:${line}:${column}`);
}

/** By default jiti runs what it finds in a temporary folder that all users share. This one is the user's alone. */
function cacheFolder(): string | undefined {
  const user = process.getuid?.();
  const folder = join(tmpdir(), `nimonspoli-agents-${user ?? 'cache'}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return user === undefined || lstatSync(folder).uid === user ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** The line and the cause. A syntax error has its place in its message, and anything else in its stack. */
function explain(error: unknown, path: string): string {
  const [cause, ...rest] = messageOf(error).split('\n');
  const place = new RegExp(`${path.replace(/[^\w/]/g, '\\$&')}:(\\d+)`);
  const line = `${messageOf(error)}\n${(error as Error | undefined)?.stack}`.match(place)?.[1];
  const elsewhere = rest.map((text) => text.trim()).find((text) => /:\d+:\d+$/.test(text) && !text.startsWith(path));
  return printable(`${line ? `, line ${line}` : ''}: ${cause.trim()}${elsewhere ? ` (in ${elsewhere})` : ''}`);
}
