import { createRequire, syncBuiltinESMExports } from 'node:module';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { SeatView } from '../../engine/game.js';
import { keyOfText, Stream } from '../../engine/stream.js';
import type { CodeMonitor, Scope } from '../entrant.js';
import type { FileHashes } from '../spec.js';
import { hashOfFile, IN_CURRENT_FOLDER, MAX_FILES, MIXED } from './versions.js';

/** Where `Math.random()` draws from. */
type RandomSource = Pick<SeatView, 'random'>;

let current: Call | undefined;

/** A call into a user's code. A seat uses one again and again, since making one for each would be slow. */
class Call implements Scope {
  readonly monitor: Monitor | undefined;
  readonly source: RandomSource | undefined;
  #outer: Call | undefined;

  constructor(monitor?: Monitor, source?: RandomSource) {
    this.monitor = monitor;
    this.source = source;
  }

  enter(): void {
    this.#outer = current;
    current = this;
  }

  leave(result: unknown): void {
    if (result instanceof Promise && this.monitor !== undefined) this.#closeWhenSettled(result);
    else this.#close();
  }

  run<Result>(work: () => Result): Result {
    let result: Result | undefined;
    this.enter();
    try {
      result = work();
      return result;
    } finally {
      this.leave(result);
    }
  }

  #closeWhenSettled(promise: Promise<unknown>): void {
    const settled = (): void => this.#close();
    promise.then(settled, settled);
  }

  /** Calls that wait need not end in the order that they began, so this one may be anywhere among the open ones. */
  #close(): void {
    if (current === this) current = this.#outer;
    for (let call = current; call !== undefined; call = call.#outer)
      if (call.#outer === this) call.#outer = this.#outer;
  }
}

/** Watches one user's code as it runs in this thread. It seeds `Math.random()`, and notes each file that is read. */
export class Monitor implements CodeMonitor {
  readonly folder: string;
  readonly #files = new Map<string, string | null>();
  /** Paths by key. A read may not be over when it is noted, so its file is looked at once more, or until the end. */
  readonly #beingRead = new Map<string, { path: string; keptOpen: boolean }>();

  /** Keys are paths from this folder. */
  constructor(folder = '.') {
    this.folder = folder;
    installHooks();
  }

  run<Result>(work: () => Result, seed: string): Result {
    const stream = new Stream(keyOfText(seed));
    return new Call(this, { random: () => stream.fraction() }).run(work);
  }

  scope(view: RandomSource): Scope {
    return new Call(this, view);
  }

  noteRead(given: string, keptOpen = false, key = this.#keyOf(given)): void {
    const before = this.#files.get(key);
    if (before === null || (before === undefined && this.#files.size >= MAX_FILES)) return;
    const path = resolve(given);
    const hash = unmonitored(() => hashOfFile(path));
    this.#files.set(key, before === undefined || before === hash ? hash : MIXED);
    this.#beingRead.set(key, { path, keptOpen: keptOpen || this.#beingRead.get(key)?.keptOpen === true });
  }

  /** A file that the code writes is its output, and no part of it. */
  noteWrite(given: string): void {
    const key = this.#keyOf(given);
    if (this.#files.has(key) || this.#files.size < MAX_FILES) this.#files.set(key, null);
  }

  files(): FileHashes {
    for (const [key, { path, keptOpen }] of this.#beingRead) {
      this.noteRead(path, keptOpen, key);
      if (!keptOpen) this.#beingRead.delete(key);
    }
    return Object.fromEntries(this.#files);
  }

  #keyOf(given: string): string {
    const key = isAbsolute(given) ? relative(this.folder, given) : IN_CURRENT_FOLDER + relative('.', given);
    return key.replaceAll(sep, '/') || './';
  }
}

/** For our own work in the middle of a user's. */
export function unmonitored<Result>(work: () => Result): Result {
  return new Call().run(work);
}

/** What each of Node's file functions does, in its three forms. `open` reads or writes, by its flags. */
const FILE_FUNCTIONS: Record<string, (monitor: Monitor, path: string, second: unknown) => void> = {
  readFile: (monitor, path) => monitor.noteRead(path),
  exists: (monitor, path) => monitor.noteRead(path),
  createReadStream: (monitor, path) => monitor.noteRead(path, true),
  open: (monitor, path, flags) => (opensToWrite(flags) ? monitor.noteWrite(path) : monitor.noteRead(path, true)),
  writeFile: (monitor, path) => monitor.noteWrite(path),
  appendFile: (monitor, path) => monitor.noteWrite(path),
  createWriteStream: (monitor, path) => monitor.noteWrite(path),
  rename: (monitor, _, to) => monitor.noteWrite(pathIn(to) ?? '.'),
};

function opensToWrite(flags: unknown): boolean {
  return typeof flags === 'number' ? (flags & 3) !== 0 : typeof flags === 'string' && /[wa+]/.test(flags);
}

function pathIn(argument: unknown): string | undefined {
  if (argument instanceof URL && argument.protocol === 'file:') return fileURLToPath(argument);
  return typeof argument === 'string' || Buffer.isBuffer(argument) ? String(argument) : undefined;
}

let installed = false;

/** Outside a call into users' code, the hooks only pass on. They are global, so that they reach its packages too. */
function installHooks(): void {
  if (installed) return;
  installed = true;
  const { random } = Math;
  Math.random = () => (current?.source === undefined ? random() : current.source.random());

  const fs = createRequire(import.meta.url)('node:fs');
  for (const [name, note] of Object.entries(FILE_FUNCTIONS)) {
    for (const [holder, key] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ]) {
      if (holder[key] === undefined) continue;
      holder[key] = new Proxy(holder[key], {
        apply(original, self, args) {
          const monitor = current?.monitor;
          const path = monitor && pathIn(args[0]);
          if (monitor === undefined || path === undefined) return Reflect.apply(original, self, args);
          // A package's own files are many, and the one that was imported stands for them.
          if (!relative(monitor.folder, path).includes('node_modules')) note(monitor, path, args[1]);
          return unmonitored(() => Reflect.apply(original, self, args));
        },
      });
    }
  }
  syncBuiltinESMExports();
}
