import { CELLS, SIDE } from '../../../engine/sudoku/grid.js';
import { plural, quoted } from '../../../support/text.js';

/** What one line of a file of puzzles is, as far as the line itself tells. */
export type Line =
  | { readonly kind: 'puzzle'; readonly cells: string }
  | Row
  /** `isRow` means that it is a mistyped row, and so still takes a row's place. */
  | { readonly kind: 'fault'; readonly fault: string; readonly isRow: boolean }
  /** `fault` serves if the file turns out to hold no puzzle. */
  | { readonly kind: 'title'; readonly fault: string }
  | { readonly kind: 'gap' | 'ignored' };

export interface Row {
  readonly kind: 'row';
  readonly cells: string;
  /** It may be no row: numbers over the columns, say, or an empty line of a spreadsheet. */
  readonly doubt?: 'counting' | 'empty';
  /** Whether the rows under it may start with their numbers. A spare field at its end leaves no place for them. */
  readonly heads?: boolean;
}

/** What stands for a blank besides `.` and `0`. An empty field of a spreadsheet is read as a space. */
const OTHER_MARKS = /[-*_xX?· ]/;
const NOT_A_CELL = /[^\d.]/u;
/** What people, programs and spreadsheets put between cells. Ctrl-Z ends a DOS file. */
const SPACING = /[\s,;:|!"'[\]│┃║\cZ]+/;
/** A line of a frame. */
const RULER = /^(?=.*[-=_─━═]{2})[-=_+*.\u2500-\u257f]+$/;
const FIELD = /^\s*["']?(?:(\d)(?:\.0+)?|([-.*_xX?· ]))?["']?\s*$/;
const PLAIN_PUZZLE = /^"?([\d.]{81})/;
/** A word, a count of puzzles, or a date. */
const TITLE = /\p{L}{2}|^\d{1,6}$|\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d\d/u;

/** What the lines before have shown. */
export interface Context {
  /** A grid has begun, and is not yet whole. */
  readonly inGrid: boolean;
  /** Its columns are numbered, so its rows may be too. */
  readonly numbered: boolean;
}

export function readLine(raw: string, { inGrid, numbered }: Context): Line {
  const text = raw.trim();
  const plain = PLAIN_PUZZLE.exec(text)?.[1];
  if (plain !== undefined && hasBlank(plain)) return { kind: 'puzzle', cells: plain };
  if (text.startsWith('#')) return { kind: 'ignored' };

  const groups = text.split('#')[0].split(SPACING).filter(Boolean);
  const run = puzzleAmong(groups) ?? plain;
  if (run !== undefined) return wholePuzzle(run.length > CELLS.length && plain ? plain : run);
  const placed = placedCells(raw, numbered);
  if (placed !== undefined) return placed.length === SIDE ? rowOf(placed, raw) : wholePuzzle(placed);

  const cells = (
    isLabel(groups[0], numbered) && groups.slice(1).join('').length === SIDE ? groups.slice(1) : groups
  ).join('');
  if (cells === '') return { kind: 'gap' };
  if (cells.length === SIDE && strayIn(cells) === undefined) return rowOf(cells, raw);
  if (RULER.test(cells)) return { kind: 'ignored' };
  // Uneven runs could be a puzzle that is a cell short and then its rating, say.
  const even = groups.every((group) => group.length === groups[0].length);
  if (cells.length === CELLS.length && even && shareOfCells(cells) > 0.5) return wholePuzzle(cells);

  const fault = strayIn(cells) ?? miscount(even ? cells.length : Math.max(...groups.map(({ length }) => length)), even);
  const mostlyCells = shareOfCells(cells) > 0.5;
  if (mostlyCells && inGrid) return { kind: 'fault', fault, isRow: true };
  const isRow = Math.abs(cells.length - SIDE) <= 2;
  const isNear = isRow || Math.abs(cells.length - CELLS.length) <= SIDE;
  const isTitle = !mostlyCells || TITLE.test(text) || isCounting(groups) || (!isNear && /\p{L}/u.test(text));
  return isTitle ? { kind: 'title', fault } : { kind: 'fault', fault, isRow };
}

/** Why these characters are not all cells. A puzzle has one mark for its blanks, so that a typo cannot pass for one. */
export function strayIn(cells: string): string | undefined {
  const mark = /[.0]/.test(cells) ? undefined : OTHER_MARKS.exec(cells)?.[0];
  const stray = NOT_A_CELL.exec(mark === undefined ? cells : cells.replaceAll(mark, ''))?.[0];
  if (stray === undefined) return undefined;
  return `${stray === ' ' ? 'an empty field' : quoted(stray)} is not a cell: use 1 to 9, and one mark, such as . or 0, for every blank`;
}

/** The field that is meant as the puzzle, among an id, a hash, a solution and a rating. */
function puzzleAmong(groups: readonly string[]): string | undefined {
  const long = groups.filter((group) => group.length > 64 && shareOfCells(group) > 0.5 && !RULER.test(group));
  return long.find((group) => group.length !== CELLS.length || hasBlank(group)) ?? long[0];
}

function wholePuzzle(cells: string): Line {
  const fault = strayIn(cells) ?? (cells.length === CELLS.length ? undefined : miscount(cells.length, true));
  return fault === undefined ? { kind: 'puzzle', cells } : { kind: 'fault', fault, isRow: false };
}

/** The cells of a line in which each has its own place, so that a blank may be left empty. */
function placedCells(raw: string, numbered: boolean): string | undefined {
  const isWhole = ({ length }: { length: number }): boolean => length === SIDE || length === CELLS.length;
  if (isWhole(raw) && /^[1-9 ]*[1-9][1-9 ]*$/.test(raw)) return raw;
  const separator = /[,;\t|]/.exec(raw)?.[0];
  if (separator === undefined) return undefined;
  const fields = (separator === '|' ? raw.trim().replace(/^\|(.*)\|$/, '$1') : raw).split(separator);
  if (fields.length === SIDE + 1 && isLabel(fields[0].trim(), numbered)) fields.shift();
  if (isWhole(fields.slice(1)) && fields.at(-1)?.trim() === '') fields.pop();
  const cells = fields.map((field) => FIELD.exec(field)).map((found) => found && (found[1] ?? found[2] ?? ' '));
  return isWhole(cells) && !cells.includes(null) ? cells.join('') : undefined;
}

function rowOf(cells: string, raw: string): Row {
  if (cells !== raw.trim() && isCounting([...cells])) {
    return { kind: 'row', cells, doubt: 'counting', heads: !/^\d.*[,;\t]$/.test(raw) };
  }
  return { kind: 'row', cells, doubt: /^([-_* ])\1+$/.test(cells) ? 'empty' : undefined };
}

/** Whether a word is a row's letter or number. */
function isLabel(word: string | undefined, numbered: boolean): boolean {
  return (numbered ? /^[a-i\d]$/i : /^[a-i]$/i).test(word ?? '');
}

/** Whether the words count up from 0 or 1, as the numbers over a grid's columns do. */
function isCounting(words: readonly string[]): boolean {
  return (
    /^[01]$/.test(words[0]) && words.length >= SIDE && words.every((word, at) => Number(word) === Number(words[0]) + at)
  );
}

function hasBlank(cells: string): boolean {
  return /[^1-9]/.test(cells);
}

function shareOfCells(text: string): number {
  return text.replace(/[^-\d.*_xX?·]/g, '').length / text.length;
}

function miscount(count: number, even: boolean): string {
  const found = `found ${plural(count, 'cell')}${even ? '' : ' together'}`;
  return `${found}, but a puzzle has 81 and a row has 9, with . or 0 for each blank`;
}
