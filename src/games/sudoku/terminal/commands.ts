import { LEVELS, type Level } from '../../../engine/sudoku/generator.js';
import { BLANK, SIDE } from '../../../engine/sudoku/grid.js';
import { nearest } from '../../../support/nearest.js';
import { quoted } from '../../../support/text.js';
import { LANGUAGES, type Language } from '../../../ui/messages/language.js';
import { PROMPTS } from '../../../ui/messages/prompts.js';
import { type MenuItem, ROW_LETTERS, SUDOKU, type SudokuMessages } from '../messages.js';

/** What a typed line asks for. */
export type TypedCommand =
  | { readonly type: 'enter'; readonly cell: number; readonly digit: number }
  | { readonly type: MenuItem | 'show'; readonly level?: Level }
  | { readonly type: 'refused'; readonly reason: string };

export function commandOf(words: SudokuMessages, item: MenuItem): string {
  return words.menu[item][0].toLowerCase();
}

export const MENU_ITEMS = Object.keys(SUDOKU.en.menu) as MenuItem[];

// Commands and levels work in either language, whichever the game speaks.
const COMMANDS = new Map<string, MenuItem>([
  ...LANGUAGES.flatMap((lang) => MENU_ITEMS.map((item) => [commandOf(SUDOKU[lang], item), item] as const)),
  ['quit', 'exit'],
  ['?', 'help'],
]);
const LEVEL_NAMES = new Map(LANGUAGES.flatMap((lang) => LEVELS.map((level) => [SUDOKU[lang].levels[level], level])));

/** A row, a column and a digit: `b3 7`, `b3=7` or `2 3 7`; or else run together, `b37` or `237`. */
const SPACED_ENTRY = /^([a-z]|\d\d??)[\s,]*(\d{1,3})[\s,=]+([^\s,=]+)$/;
const PACKED_ENTRY = /^([a-z\d])(\d)([\d.])$/;

export function readCommand(line: string, lang: Language): TypedCommand {
  const words = SUDOKU[lang];
  const text = line.toLowerCase();
  if (text === '') return { type: 'show' };
  const entry = SPACED_ENTRY.exec(text) ?? PACKED_ENTRY.exec(text);
  if (entry) return readEntry(entry.slice(1), words);

  const [command, ...rest] = text.split(/\s+/);
  const type = COMMANDS.get(command);
  if (type === undefined) {
    const guess = nearest(command, [...COMMANDS.keys()]);
    return refused(
      `${words.notUnderstood(quoted(line))}${guess === undefined ? '' : ` ${PROMPTS[lang].didYouMean(guess)}`}`,
    );
  }
  if (rest.length === 0) return { type };
  if (type !== 'restart') return refused(words.takesNothing(command));
  const level = LEVEL_NAMES.get(rest.join(' '));
  return level ? { type, level } : refused(words.noSuchLevel(Object.values(words.levels).join(', ')));
}

function readEntry([row, column, digit]: string[], words: SudokuMessages): TypedCommand {
  const down = /^[1-9]$/.test(row) ? Number(row) - 1 : ROW_LETTERS.toLowerCase().indexOf(row);
  if (down === -1 || !/^[1-9]$/.test(column)) return refused(words.refusals.noSuchCell);
  if (!/^[\d.]$/.test(digit)) return refused(words.refusals.noSuchDigit);
  return { type: 'enter', cell: SIDE * down + Number(column) - 1, digit: digit === '.' ? BLANK : Number(digit) };
}

function refused(reason: string): TypedCommand {
  return { type: 'refused', reason };
}
