import { nearest } from '../../support/nearest.js';
import { quoted, sameWord } from '../../support/text.js';
import type { Language } from '../messages/language.js';
import { COMMAND_TEXT, PROMPTS } from '../messages/prompts.js';
import { numberIn } from './terminal.js';

interface Entry {
  /** Its Indonesian name, and then any others. */
  readonly names: readonly string[];
  /** What may follow it, with the blanks in English. */
  readonly takes?: string;
}

export interface TypedCommand<Command> {
  readonly command: Command;
  /** What followed the command's name. */
  readonly rest: string;
}

/** A board game's commands. Each is known by its English name, and may be typed by any of its names in any case. */
export class Vocabulary<Command extends string> {
  readonly all: readonly Command[];
  readonly #entries: Readonly<Record<Command, Entry>>;

  constructor(entries: Readonly<Record<Command, Entry>>) {
    this.all = Object.keys(entries) as Command[];
    this.#entries = entries;
  }

  read(line: string): TypedCommand<Command> | undefined {
    const [word] = line.split(/\s/, 1);
    const isTyped = (name: string): boolean => sameWord(name, word);
    const command = this.all.find((known) => this.#namesOf(known).some(isTyped));
    return command && { command, rest: line.slice(word.length).trim() };
  }

  nameIn(lang: Language, command: Command): string {
    return this.#namesIn(lang, command)[0];
  }

  /** Its names after the Indonesian one. */
  aliasesOf(command: Command): string[] {
    return this.#entries[command].names.slice(1);
  }

  /** Its name and its blanks. */
  formOf(lang: Language, command: Command): string {
    const blanks: Readonly<Record<string, string>> = COMMAND_TEXT[lang].blanks;
    const takes = this.#entries[command].takes?.replace(/\w+/g, (blank) => blanks[blank] ?? blank) ?? '';
    return `${this.nameIn(lang, command)} ${takes}`.trimEnd();
  }

  usageOf(lang: Language, command: Command): string {
    return COMMAND_TEXT[lang].usage(this.formOf(lang, command));
  }

  hasStrayWords({ command, rest }: TypedCommand<Command>): boolean {
    return rest !== '' && this.#entries[command].takes === undefined;
  }

  /** What Tab offers: the commands in the user's language, or if none of those fits what is typed, in the other. */
  completionsOf(lang: Language, commands: readonly Command[], typed: string): string[] {
    const own = commands.flatMap((command) => this.#namesIn(lang, command));
    const fits = own.some((name) => name.toLowerCase().startsWith(typed.toLowerCase()));
    return fits ? own : commands.flatMap((command) => this.#namesOf(command));
  }

  /** The name that the line is most likely a slip for, such as one typed with a space for its underscore. */
  guess(line: string): string | undefined {
    const choices = this.all.flatMap((command) => this.#namesOf(command));
    const [first, second] = line.split(/\s+/);
    const joined = `${first}_${second}`.toUpperCase();
    return choices.includes(joined) ? joined : nearest(first, choices);
  }

  /** What to say to a line that is no command. */
  unknown(lang: Language, line: string): string {
    const { unknownCommand, helpTip } = COMMAND_TEXT[lang];
    const guess = this.guess(line);
    return `${unknownCommand(quoted(line, 30))} ${guess ? PROMPTS[lang].didYouMean(guess) : helpTip}`;
  }

  #namesIn(lang: Language, command: Command): readonly string[] {
    return lang === 'en' ? [command] : this.#entries[command].names;
  }

  #namesOf(command: Command): string[] {
    return [command, ...this.#entries[command].names];
  }
}

/** What follows `dice`: two faces, and nothing more. */
export function readDice(text: string): [number, number] | undefined {
  const [first, second, ...more] = text.split(/\s+/).map((word) => numberIn(word, 1, 6));
  return first && second && more.length === 0 ? [first, second] : undefined;
}
