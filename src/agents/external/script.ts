import { lstatSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createJiti } from 'jiti';
import { InputError, messageOf } from '../../support/errors.js';
import { packagePath } from '../../support/package.js';
import { printable } from '../../support/text.js';
import { decode } from '../../support/text-file.js';
import { hashOf } from './locate.js';

/**
 * The caller's own base classes, which stand in for the library's: a table plays faster if all its agents share one copy.
 * They are handed in, since the bundler would make slower code of whatever this lazily loaded file imported.
 */
export type Bases = Readonly<Record<string, unknown>>;

const loaded = new Map<string, Promise<unknown>>();

/** Runs a user's TypeScript or JavaScript module, once for each version of it, and returns its default export. */
export function defaultExportOf(path: string, bytes: Uint8Array, shown: string, bases: Bases): Promise<unknown> {
  const key = `${hashOf(bytes)} ${path}`;
  const exported = loaded.get(key) ?? evaluate(path, bytes, shown, bases);
  loaded.set(key, exported);
  return exported;
}

async function evaluate(path: string, bytes: Uint8Array, shown: string, bases: Bases): Promise<unknown> {
  const jiti = createJiti(path, {
    // The interop is a proxy round every import, which makes hot loops many times slower.
    interopDefault: false,
    // The file may lie where the package is not installed.
    virtualModules: { nimonspoli: { ...(await import(pathToFileURL(packagePath('dist/index.js')).href)), ...bases } },
    fsCache: cacheFolder() ?? false,
  });
  try {
    const ext = extname(path).toLowerCase();
    const module = await jiti.evalModule(decode(bytes), { filename: path, ext, async: true, forceTranspile: true });
    return typeof module === 'function' ? module : (module as { default?: unknown } | null)?.default;
  } catch (error) {
    throw new InputError(`cannot load ${printable(shown)}${placeOf(error, path)}: ${causeOf(error, path)}`);
  }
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

/** A syntax error has its place in its message, and anything else in its stack. */
function placeOf(error: unknown, path: string): string {
  const line = `${messageOf(error)}\n${(error as Error | undefined)?.stack}`.match(
    new RegExp(`${path.replace(/[^\w/]/g, '\\$&')}:(\\d+)`),
  )?.[1];
  return line === undefined ? '' : `, line ${line}`;
}

function causeOf(error: unknown, path: string): string {
  const [first, ...rest] = messageOf(error).split('\n');
  const elsewhere = rest.map((line) => line.trim()).find((line) => /:\d+:\d+$/.test(line) && !line.startsWith(path));
  return printable(
    `${first.replace(/^ParseError: /, 'syntax error: ').trim()}${elsewhere ? ` (in ${elsewhere})` : ''}`,
  );
}
