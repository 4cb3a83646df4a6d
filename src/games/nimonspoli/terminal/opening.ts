import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import { FileError } from '../../../support/file-faults.js';
import { printable } from '../../../support/text.js';
import type { PlayOptions } from '../../../ui/front.js';
import { FILE_FAULT } from '../../../ui/messages/faults.js';
import { PROMPTS } from '../../../ui/messages/prompts.js';
import { colour } from '../../../ui/terminal/colour.js';
import { fillSeats, messageOfBadInput } from '../../../ui/terminal/players.js';
import { InputEnded, numbered, Quit, type Terminal } from '../../../ui/terminal/terminal.js';
import type { TypedCommand } from '../../../ui/terminal/vocabulary.js';
import { MESSAGES, type Messages } from '../messages/catalogue.js';
import { loadSession } from '../session/loading.js';
import { NimonspoliSeats } from '../session/seats.js';
import { Session } from '../session/session.js';
import { COMMANDS, type Command, guessCommand, helpLines } from './commands.js';
import { fileFrom } from './saving.js';

const MENU_COMMANDS: readonly Command[] = ['load', 'help', 'quit'];
const MENU_NUMBERS: Record<string, string> = { '0': 'quit', '2': 'load' };

/** All that comes before the first turn. */
export class Opening {
  readonly #options: PlayOptions;
  readonly #terminal: Terminal;
  readonly #setup: NimonspoliSetup;
  readonly #text: Messages;

  constructor(options: PlayOptions) {
    this.#options = options;
    this.#terminal = options.terminal;
    this.#setup = options.setup as NimonspoliSetup;
    this.#text = MESSAGES[options.terminal.lang];
  }

  /** The match that the flags name, or else the one that is chosen at the menu. */
  async session(): Promise<Session> {
    const { load, players } = this.#options;
    if (load === undefined) return players ? this.#newGame() : this.#menu();
    try {
      return await this.#load(load);
    } catch (error) {
      this.#sayNotLoaded(error);
      // A script that has no answer for the menu has asked for this save and nothing else.
      return this.#menu().catch((ending) => {
        throw ending instanceof InputEnded && !ending.interrupted && !this.#terminal.interactive ? error : ending;
      });
    }
  }

  #menu(): Promise<Session> {
    const { menu } = this.#text.shell;
    const { lang } = this.#terminal;
    this.#terminal.say(colour.bold('NIMONSPOLI'), ...numbered([menu.new, menu.load], menu.quit));
    return this.#terminal.ask(menu.prompt, (line) => this.#choose(line), {
      complete: (before, typed) => (before.length === 0 ? COMMANDS.completionsOf(lang, MENU_COMMANDS, typed) : []),
    });
  }

  async #choose(line: string): Promise<Session | undefined> {
    const terminal = this.#terminal;
    const { shell } = this.#text;
    if (/^(1|new( game)?|(permainan )?baru)$/i.test(line)) return this.#newGame();
    const typed = COMMANDS.read(Object.hasOwn(MENU_NUMBERS, line) ? MENU_NUMBERS[line] : line);
    switch (typed?.command) {
      case 'quit':
        throw new Quit();
      case 'help':
        return void terminal.say(...helpLines(this.#text, terminal.lang, MENU_COMMANDS), shell.menuHelp);
      case 'load': {
        const file = await fileFrom(terminal, typed.rest);
        return file === undefined ? undefined : this.#load(file).catch((error) => this.#sayNotLoaded(error));
      }
      default:
        return terminal.refuse(`${this.#whyNot(line, typed)} ${shell.menuHelp}`.trimStart());
    }
  }

  #whyNot(line: string, typed: TypedCommand<Command> | undefined): string {
    if (typed !== undefined) return this.#text.shell.noGameYet;
    const guess = guessCommand(line);
    return guess && MENU_COMMANDS.some((command) => command === COMMANDS.read(guess)?.command)
      ? PROMPTS[this.#terminal.lang].didYouMean(guess)
      : '';
  }

  async #newGame(): Promise<Session> {
    const { players, seed } = this.#options;
    const seating = new NimonspoliSeats(this.#setup, this.#terminal.lang);
    await fillSeats(this.#terminal, seating, players);
    return Session.start(this.#setup, seating.seats, seed(), this.#terminal.lang);
  }

  async #load(file: string): Promise<Session> {
    const terminal = this.#terminal;
    const options = { ...this.#options, setup: this.#setup, lang: terminal.lang };
    const { session, warnings } = await loadSession(file, file, options);
    for (const warning of warnings) terminal.warn(warning);
    terminal.say(this.#text.story.loaded(printable(file)));
    return session;
  }

  #sayNotLoaded(error: unknown): undefined {
    const details = messageOfBadInput(error);
    const cause = error instanceof FileError ? FILE_FAULT[this.#terminal.lang](error.faults[0], details) : details;
    return this.#terminal.refuse(this.#text.shell.loadFailed(cause));
  }
}
