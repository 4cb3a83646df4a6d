import { closeSync, existsSync, openSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { causeOf, codeOf } from '../../../support/errors.js';
import { printable, printableLines, shellWord } from '../../../support/text.js';
import { Quit, type Terminal } from '../../../ui/terminal/terminal.js';
import { writeSave } from '../files/saves/index.js';
import { MESSAGES } from '../messages/catalogue.js';
import type { Session } from '../session/session.js';

/** The file that was typed after a command, or else one that is asked for. `undefined` if that is cancelled. */
export async function fileFrom(terminal: Terminal, typed: string): Promise<string | undefined> {
  const prompt = `${MESSAGES[terminal.lang].shell.fileName}: `;
  const text = typed || (await terminal.ask(prompt, (line) => line || undefined));
  if (typed === '' && text === '0') return undefined;
  // No shell has seen it, but people type paths as they would for one.
  const path = /^(["'])(.+)\1$/.exec(text)?.[2] ?? text;
  return path.startsWith('~/') ? join(homedir(), path.slice(2)) : path;
}

/** Returns whether the game was saved. */
export async function saveGame(terminal: Terminal, session: Session, typed: string): Promise<boolean> {
  const { shell, story } = MESSAGES[terminal.lang];
  const file = await fileFrom(terminal, typed);
  if (file === undefined || (existsSync(file) && !(await terminal.confirm(shell.overwrite(printable(file)))))) {
    terminal.say(shell.notSaved);
    return false;
  }
  try {
    session.save(file, (save) => writeSave(file, save));
  } catch (error) {
    terminal.refuse(shell.saveFailed(printableLines(causeOf(error))));
    return false;
  }
  terminal.say(story.saved(printable(file)));
  return true;
}

/** Returns only if a save was wanted and not made, so that the game is not lost. */
export async function quit(terminal: Terminal, session: Session): Promise<void> {
  const { shell } = MESSAGES[terminal.lang];
  if (!(await terminal.confirm(shell.saveFirst)) || (await saveGame(terminal, session, ''))) throw new Quit();
}

/** Keeps the game in a new file: in the current folder if it can, and else among the temporary files. */
export function rescue(terminal: Terminal, session: Session): void {
  const { shell } = MESSAGES[terminal.lang];
  let cause = '';
  for (const folder of ['.', tmpdir()]) {
    let file: string | undefined;
    try {
      const claimed = claimFile(folder);
      file = claimed;
      session.save(claimed, (save) => writeSave(claimed, save));
    } catch (error) {
      if (file !== undefined) rmSync(file, { force: true });
      cause = causeOf(error);
      continue;
    }
    const lang = terminal.lang === 'en' ? '' : ` --lang ${terminal.lang}`;
    terminal.say('', shell.rescued(printable(file), `npx nimonspoli play --load ${shellWord(file)}${lang}`));
    return;
  }
  terminal.refuse(shell.rescueFailed(printableLines(cause)));
}

/** Makes an empty file under the first name that is free, so that no other file is ever overwritten. */
function claimFile(folder: string): string {
  for (let number = 1; ; number++) {
    const file = join(folder, `nimonspoli-rescue${number === 1 ? '' : `-${number}`}.txt`);
    try {
      closeSync(openSync(file, 'wx'));
      return file;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
    }
  }
}
