import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf, codeOf, Failure, InputError } from '../../../../support/errors.js';
import { printable } from '../../../../support/text.js';
import type { Language } from '../../../../ui/messages/language.js';
import { refused } from '../../../../ui/web/server/requests.js';
import { PAGE_TEXT } from '../messages.js';
import type { SaveEntry } from '../protocol.js';

/** No dot, slash or colon, so it can be nothing but a file's name. */
const NAME = /^[\p{L}\p{N}]([\p{L}\p{M}\p{N} _-]{0,38}[\p{L}\p{M}\p{N}_-])?$/u;
/** On Windows, a file of such a name is a device. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
const ENDING = '.txt';

/** The saves in one folder, by name. A page never deals in paths. */
export class SaveFolder {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.list();
  }

  /** The newest first. */
  list(): SaveEntry[] {
    let files: string[];
    try {
      files = readdirSync(this.#folder);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw new InputError(`cannot read the folder of saves, ${printable(this.#folder)}: ${causeOf(error)}`);
    }
    const saves = files.flatMap((file) => {
      const name = file.slice(0, -ENDING.length);
      const path = join(this.#folder, file);
      // A link that leads nowhere, or round in a circle, does not exist.
      const stats = file.endsWith(ENDING) && isSaveName(name) && existsSync(path) ? statSync(path) : undefined;
      return stats?.isFile() ? [{ name, savedAt: stats.mtimeMs }] : [];
    });
    return saves.sort((a, b) => b.savedAt - a.savedAt);
  }

  pathToRead(name: string, lang: Language): string {
    const path = this.#pathOf(name, lang);
    if (!existsSync(path)) throw refused(PAGE_TEXT[lang].noSuchSave(name));
    return path;
  }

  /** `undefined` if the save is taken and may not be overwritten. */
  pathToWrite(name: string, overwrite: boolean, lang: Language): string | undefined {
    const path = this.#pathOf(name, lang);
    try {
      mkdirSync(this.#folder, { recursive: true });
    } catch (error) {
      throw new Failure(`cannot make the folder of saves, ${printable(this.#folder)}: ${causeOf(error)}`);
    }
    return overwrite || !existsSync(path) ? path : undefined;
  }

  #pathOf(name: string, lang: Language): string {
    if (!isSaveName(name)) throw refused(PAGE_TEXT[lang].badSaveName);
    return join(this.#folder, name + ENDING);
  }
}

function isSaveName(name: string): boolean {
  return NAME.test(name) && !DEVICE.test(name);
}
