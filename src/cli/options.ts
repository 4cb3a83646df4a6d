import { type Command, Option } from 'commander';
import type { NumberParameter } from '../engine/parameters.js';
import { DEFAULT_GAME, GAME_NAMES } from '../games/index.js';
import { InputError } from '../support/errors.js';
import { drawSeed, readValue, splitPair } from '../support/values.js';
import { LANGUAGES, type Language } from '../ui/messages/language.js';
import { note } from './output.js';

/** The flags that several commands share. */
export const option = {
  game: (): Option => new Option('--game <name>', GAME_NAMES.join(', ')).default(DEFAULT_GAME),
  config: (): Option => new Option('--config <dir>', 'a board folder').argParser(notEmpty('--config')),
  set: (): Option =>
    new Option('--set <key=value>', 'a setting or rule option, such as MAX_TURN=60; repeatable').argParser(addSetting),
  seed: (): Option =>
    new Option('--seed <text>', 'fixes the luck (default: drawn and printed)').argParser(notEmpty('--seed')),
  lang: (): Option => new Option('--lang <code>', 'en or id (Indonesian)').default('en').argParser(readLanguage),
  json: (): Option => new Option('--json', 'print one JSON value, and nothing else'),
};

/** The flags that set up a live match, in the terminal or the browser. */
export interface MatchFlags {
  players?: string;
  load?: string;
  lang: Language;
  config?: string;
  set?: Record<string, string>;
  seed?: string;
}

export function addMatchFlags(command: Command, aboutPlayers: string): Command {
  return command
    .option('--players <list>', `${aboutPlayers}, such as Ana,Budi,com or Ana,com:greedy`, notEmpty('--players'))
    .option('--load <file>', 'go on with a saved game', notEmpty('--load'))
    .addOption(option.lang())
    .addOption(option.config())
    .addOption(option.set())
    .addOption(option.seed());
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(flag: string, min: number, max: number): (text: string) => number {
  return (text) => readValue({ default: min, min, max, integer: true }, text, flag) as number;
}

/** A flag for a declared number. The help shows the default, but a flag that is left out stays `undefined`. */
export function numberOption(
  flags: string,
  about: string,
  parameter: NumberParameter,
  defaultText = String(parameter.default),
): Option {
  const [flag] = flags.split(' ');
  return new Option(flags, `${about} (default: ${defaultText})`).argParser((text) => readValue(parameter, text, flag));
}

export function notEmpty(flag: string): (text: string) => string {
  return (text) => {
    if (text === '') throw new InputError(`${flag} cannot be empty`);
    return text;
  };
}

/** A parser for a flag that may be repeated. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

/** The seed of `--seed`, or else a new one, which the user is told. */
export function seedOrDrawn(given: string | undefined): string {
  if (given !== undefined) return given;
  const seed = drawSeed();
  note(`Seed: ${seed}`);
  return seed;
}

function readLanguage(text: string): Language {
  return readValue({ default: 'en', choices: LANGUAGES }, text, '--lang') as Language;
}

function addSetting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [key, value] = splitPair(text, '--set');
  return { ...earlier, [key]: value };
}
