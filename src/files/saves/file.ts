import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import { causeOf, Failure } from '../../support/errors.js';
import { replaceFile } from '../../support/replace-file.js';
import { printable } from '../../support/text.js';
import { MEGABYTE, readText } from '../text-file.js';
import { formatSave } from './format.js';
import { MAX_MEGABYTES } from './limits.js';
import { parseSave } from './parse.js';
import type { Save } from './save.js';

export function readSave(path: string, fallback: NimonspoliSetup): { save: Save; warnings: string[] } {
  return parseSave(readText(path, MAX_MEGABYTES), path, fallback);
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
