import type { NimonspoliSetup } from '../../../../engine/nimonspoli/rules.js';
import type { Values } from '../../../../engine/parameters.js';
import { causeOf, Failure } from '../../../../support/errors.js';
import { locatePath } from '../../../../support/package.js';
import { replaceFile } from '../../../../support/replace-file.js';
import { printable } from '../../../../support/text.js';
import { MEGABYTE, readText } from '../../../../support/text-file.js';
import { formatSave } from './format.js';
import { parseSave } from './parse.js';
import { MAX_MEGABYTES, type Save } from './save.js';

export { formatSave } from './format.js';
export { parseSave } from './parse.js';
export { type LogEntry, type NameProblem, nameProblem, type Save, SYSTEM_NAME } from './save.js';

/** `fallback` serves a save that has no board of its own. What the user has `set` overrides the save's settings. */
export function readSave(
  path: string,
  fallback: NimonspoliSetup,
  set: Values = {},
): { save: Save; warnings: string[] } {
  return parseSave(readText(locatePath(path), MAX_MEGABYTES), path, fallback, set);
}

/** If this fails, whatever was at the path is as it was. */
export function writeSave(path: string, save: Save): void {
  const bytes = Buffer.from(formatSave(save));
  try {
    if (bytes.length > MAX_MEGABYTES * MEGABYTE) throw new Error(`a save can be at most ${MAX_MEGABYTES} MB`);
    replaceFile(path, bytes);
  } catch (error) {
    throw new Failure(`cannot save to ${printable(path)}: ${causeOf(error)}`, { cause: error });
  }
}
