import { constants, copyFile, mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ZodType } from 'zod';
import { causeOf, codeOf, Failure, InputError } from './errors.js';
import { loadLibrary } from './package.js';
import { replaceFile } from './replace-file.js';

/** A lock that has not been touched for this long was left by a process that died. */
const STALE_MS = 5000;
const MAX_WAIT_MS = 6 * STALE_MS;

/** Where the user's scores are kept. */
export function dataFolder(): string {
  const { default: envPaths } = loadLibrary<typeof import('env-paths')>('env-paths');
  return resolve(process.env.NIMONSPOLI_DATA || envPaths('nimonspoli', { suffix: '' }).data);
}

/** One kind of JSON file. It is stored as the fields of `Data`, with `version` beside them. */
export interface DataFormat<Data extends object> {
  readonly name: string;
  readonly version: number;
  readonly schema: ZodType<Data>;
  /** What a user who has no such file starts with. */
  empty(): Data;
}

/** A damaged file has been moved to `keptAs`, and the data starts again from empty. */
export interface Damage {
  readonly path: string;
  readonly keptAs: string;
}

/** A versioned JSON file in the data folder, which several processes may use at once. */
export class DataFile<Data extends object> {
  readonly path: string;
  readonly #format: DataFormat<Data>;
  readonly #onDamage: (damage: Damage) => void;

  constructor(format: DataFormat<Data>, onDamage: (damage: Damage) => void, folder = dataFolder()) {
    this.path = join(folder, format.name);
    this.#format = format;
    this.#onDamage = onDamage;
  }

  /** Writes are atomic, so this needs the lock only to put a damaged file aside. */
  async read(): Promise<Data> {
    return (await this.#load()) ?? this.#locked(() => this.#loadOrPutAside());
  }

  /** Stores what `change` makes of the data, and returns it. No other update comes between the read and the write. */
  update(change: (data: Data) => Data): Promise<Data> {
    return this.#locked(async (confirmLock) => {
      const data = change(await this.#loadOrPutAside());
      const text = `${JSON.stringify({ version: this.#format.version, ...data }, undefined, 2)}\n`;
      confirmLock();
      try {
        replaceFile(this.path, text);
      } catch (error) {
        this.#cannot('write')(error);
      }
      return data;
    });
  }

  /** `undefined` if the file is damaged. */
  async #load(): Promise<Data | undefined> {
    const { version, schema } = this.#format;
    const bytes = await readFile(this.path).catch((error) =>
      codeOf(error) === 'ENOENT' ? undefined : this.#cannot('read')(error),
    );
    if (bytes === undefined) return this.#format.empty();
    const { version: found, ...fields } = parseObject(bytes);
    if (typeof found === 'number' && found > version) {
      throw new InputError(
        `${this.path} has format version ${found}, and this nimonspoli reads ${version}. Upgrade to use it.`,
      );
    }
    return found === version ? schema.safeParse(fields).data : undefined;
  }

  async #loadOrPutAside(): Promise<Data> {
    const data = await this.#load();
    if (data !== undefined) return data;
    const keptAs = await putAside(this.path).catch(this.#cannot('put aside the damaged'));
    this.#onDamage({ path: this.path, keptAs });
    return this.#format.empty();
  }

  /** `confirmLock` throws if this process has stood still for so long that another has taken the lock. */
  async #locked(work: (confirmLock: () => void) => Promise<Data>): Promise<Data> {
    let lost: Error | undefined;
    const release = await acquire(this.path, (error) => {
      lost = error;
    }).catch(this.#cannot('write'));
    try {
      return await work(() => lost && this.#cannot('write')(lost));
    } finally {
      if (lost === undefined) await release();
    }
  }

  #cannot(verb: string): (error: unknown) => never {
    return (error) => {
      throw new Failure(`cannot ${verb} ${this.path}: ${causeOf(error)}`);
    };
  }
}

/** The library's own retries would also wait out errors that never pass, such as a read-only folder. */
async function acquire(path: string, onCompromised: (error: Error) => void): Promise<() => Promise<void>> {
  // Loaded here, since a tournament needs the data folder but no lock.
  const { lock } = await import('proper-lockfile');
  await mkdir(dirname(path), { recursive: true });
  const deadline = performance.now() + MAX_WAIT_MS;
  for (;;) {
    try {
      return await lock(path, { realpath: false, stale: STALE_MS, onCompromised });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED' || performance.now() > deadline) throw error;
      await sleep(10 + 40 * Math.random());
    }
  }
}

/** Bytes that are not JSON give an empty object. The decoder drops the byte order mark that some editors add. */
function parseObject(bytes: Uint8Array): Record<string, unknown> {
  try {
    return { ...JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)) };
  } catch {
    return {};
  }
}

/** A rename would replace a file put aside earlier; an exclusive copy cannot. */
async function putAside(path: string): Promise<string> {
  for (let number = 1; ; number++) {
    const aside = `${path}.damaged-${number}`;
    try {
      await copyFile(path, aside, constants.COPYFILE_EXCL);
      await rm(path);
      return aside;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
