import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf } from '../../../../support/errors.js';
import { refuse } from '../../../../support/file-faults.js';

export const FILE_NAMES = [
  'property.txt',
  'aksi.txt',
  'board.txt',
  'railroad.txt',
  'utility.txt',
  'tax.txt',
  'special.txt',
  'misc.txt',
] as const;
export type FileName = (typeof FILE_NAMES)[number];

/** The path of each of a board's files that the folder has. */
export type Folder = ReadonlyMap<FileName, string>;

export function openFolder(dir: string): Folder {
  try {
    return filesIn(dir);
  } catch (error) {
    const cause = codeOf(error) === 'ENOTDIR' ? 'a board is a folder, and this is not one' : causeOf(error);
    refuse({ source: dir }, 'unreadable', `cannot be read as a board: ${cause}`);
  }
}

/** The user did not name the parent, so one that cannot be listed simply has no files. */
export function openParent(dir: string): Folder {
  try {
    return filesIn(join(dir, '..'));
  } catch {
    return new Map();
  }
}

function filesIn(dir: string): Folder {
  const entries = readdirSync(dir).sort();
  const find = (name: string): string | undefined =>
    entries.includes(name) ? name : entries.find((entry) => entry.toLowerCase() === name);
  const files = new Map<FileName, string>();
  for (const name of FILE_NAMES) {
    const entry = find(name) ?? (name === 'aksi.txt' ? find('action.txt') : undefined);
    if (entry !== undefined) files.set(name, join(dir, entry));
  }
  return files;
}
