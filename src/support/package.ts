import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, normalize } from 'node:path';

const require = createRequire(import.meta.url);

export const VERSION: string = require('#package').version;

/** A file that ships in the package, wherever it is installed, and whether this runs bundled or from source. */
export function packagePath(...parts: string[]): string {
  return join(dirname(require.resolve('#package')), ...parts);
}

export function readPackageFile(...parts: string[]): Uint8Array<ArrayBuffer> {
  return readFileSync(packagePath(...parts));
}

/**
 * Loads a library at the moment that it is needed. An `import` would scan a CommonJS one for its exports, and in our
 * CommonJS bundles it would get the wrong default export of an ES module.
 */
export function loadLibrary<Library>(name: string): Library {
  return require(name);
}

/** A path that a user gave in a folder. One of the boards or examples that ship is found in the package if it is not there. */
export function locatePath(path: string, folder = '.'): string {
  const ships = /^(config|examples)[/\\]/.test(normalize(path)) && existsSync(packagePath(path));
  return ships && !existsSync(join(folder, path)) ? packagePath(path) : path;
}
