import { accessSync, constants, existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/**
 * Writes a file whole or not at all. If this throws, whatever was at the path is as it was.
 * write-file-atomic would do, but it ignores a short write, and so renames half a file when the disk fills.
 */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old !== undefined && !old.isFile()) throw new Error(old.isDirectory() ? 'it is a folder' : 'it is not a file');
  if (old !== undefined) accessSync(path, constants.W_OK);
  const target = old === undefined ? path : realpathSync(path);
  const temporary = join(dirname(target), `.nimonspoli-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: old?.mode });
    renameSync(temporary, target);
  } finally {
    if (existsSync(temporary)) rmSync(temporary);
  }
}
