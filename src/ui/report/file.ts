import { accessSync, constants, lstatSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { firstBytesOf } from '../../sim/store/lines.js';
import { causeOf, Failure, InputError } from '../../support/errors.js';
import { replaceFile } from '../../support/replace-file.js';
import { printable } from '../../support/text.js';

/** Near the top of every report. It is how an earlier one is told from a file of the user's own. */
export const SIGNATURE = '<meta name="generator" content="nimonspoli report">';

/** Refuses a place that cannot be written, or that holds anything but an earlier report. */
export async function checkPlace(path: string): Promise<void> {
  let free: boolean;
  try {
    accessSync(dirname(path), constants.W_OK);
    free = lstatSync(path, { throwIfNoEntry: false }) === undefined || (await isReport(path));
  } catch (error) {
    throw new InputError(`cannot write ${printable(path)}: ${causeOf(error)}. Choose another place with --out`);
  }
  if (!free) throw new InputError(`${printable(path)} is there, and is not a report. Move it, or choose another --out`);
}

async function isReport(path: string): Promise<boolean> {
  return statSync(path).isFile() && (await firstBytesOf(path, 512)).includes(SIGNATURE);
}

export async function writeReport(path: string, page: string): Promise<void> {
  await checkPlace(path);
  try {
    replaceFile(path, page);
  } catch (error) {
    throw new Failure(`cannot write ${printable(path)}: ${causeOf(error)}`);
  }
}
