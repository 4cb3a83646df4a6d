import { basename } from 'node:path';
import { MAX_AMOUNT, type Tile, type TileType } from '../../../../engine/nimonspoli/board.js';
import type { Findings, Place } from '../../../../support/file-faults.js';
import { grouped, printable, quoted } from '../../../../support/text.js';
import { linesOf } from '../../../../support/text-file.js';

export interface BoardFile {
  readonly source: string;
  readonly text: string;
}

export interface Row extends Place {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Every line that is neither blank nor a comment. */
export function rowsOf({ source, text }: BoardFile): Row[] {
  const rows = Array.from(linesOf(text), (next) => ({ source, line: next.line, cells: cellsOf(next.text) }));
  return rows.filter(({ cells }) => cells.length > 0);
}

/** A table's rows, less its titles and headers. `isData` tells whether a row is well formed. */
export function tableOf(
  file: BoardFile,
  columns: readonly string[],
  isData: (cells: readonly string[]) => boolean,
  findings: Findings,
): Row[] {
  const rows = rowsOf(file);
  const columnsNamed = ({ cells }: Row): number[] =>
    cells.map((cell) => columns.indexOf(cell.toUpperCase())).filter((column) => column !== -1);
  const isHeader = (row: Row): boolean => !isNumeric(row.cells[0]) && columnsNamed(row).length > 1;
  const header = rows.find(isHeader);
  if (header !== undefined && columnsNamed(header).some((column, at, named) => column < named[at - 1])) {
    findings.warn(header, `the header has another order, but columns are read by position: ${columns.join(' ')}`);
  }
  // A damaged first row must be reported, not passed over as a title.
  const mayBeData = ({ line, cells }: Row): boolean =>
    header === undefined ? isNumeric(cells[0]) : line > header.line && cells.some((cell) => /^\W?\d/.test(cell));
  const first = rows.findIndex((row) => isData(row.cells) || mayBeData(row));
  return first === -1 ? [] : rows.slice(first).filter((row) => !isHeader(row));
}

// A cell is in quotes, where "" stands for one, or else runs up to the next separator.
const CELL = {
  ',': /\s*(?:"((?:[^"]|"")*)"\s*(?=,|$)|([^,]*)),?/gy,
  ';': /\s*(?:"((?:[^"]|"")*)"\s*(?=;|$)|([^;]*));?/gy,
  space: /\s*(?:"((?:[^"]|"")*)"(?=\s|$)|(\S+))/gy,
};
const NAME_COLUMN = 2;
/** A remark, unless it is a colour such as #ff8800, a name such as #1, or a spreadsheet's error such as #N/A. */
const REMARK = /^#(?![\da-f]{6}$|\d|N\/A$|[\w/]+[!?]$)/i;

/** The first cell is an ID, a number or a code, so what follows it tells how the line is split. */
function cellsOf(line: string): string[] {
  const separator = /^[^\s,;]* *([,;])/.exec(line)?.[1] as ',' | ';' | undefined;
  const cells = separator === undefined ? splitAtSpace(line) : split(line, CELL[separator]);
  const first = cells.findIndex((cell) => cell !== '');
  if (first === -1 || cells[first].startsWith('#')) return [];
  const nameColumn = isNumeric(cells[first + 1]) ? -1 : first + NAME_COLUMN;
  const remark = cells.findIndex((cell, column) => REMARK.test(cell) && column !== nameColumn);
  const kept = cells.slice(first, remark === -1 ? undefined : remark);
  return kept.slice(0, kept.findLastIndex((cell) => cell !== '') + 1);
}

function split(line: string, cell: RegExp): string[] {
  return Array.from(line.matchAll(cell), ([, inQuotes, bare]) => (inQuotes?.replaceAll('""', '"') ?? bare).trim());
}

/** A spreadsheet that splits by tabs leaves the spaces in a name unquoted. */
function splitAtSpace(line: string): string[] {
  const columns = line.split(/\t+/).map((column) => split(column, CELL.space));
  const tabbed = columns.length > 4 && columns.every((words, at) => words.length === 1 || at === NAME_COLUMN);
  return tabbed ? columns.map((words) => words.join(' ')) : columns.flat();
}

/** Whether the cell is meant as a number, well written or not. */
export function isNumeric(cell = ''): boolean {
  return /^[-+−]?\d[\d.,]*$/.test(cell);
}

/** A spreadsheet may show 60 as 60.00. Three decimals could as well be thousands, so they are not taken. */
const WHOLE = /^([-+]?\d+)(?:[.,]00?)?$/;
const THOUSANDS = /^\d{1,3}([.,\s']\d{3})+$/;

interface Range {
  readonly min: number;
  readonly max: number;
}

/** The whole number in a column. If there is none, that is a fault. */
export function numberAt(
  row: Row,
  column: number,
  label: string,
  findings: Findings,
  { min, max }: Range = { min: 0, max: MAX_AMOUNT },
): number | undefined {
  const cell = row.cells[column] ?? '';
  // Adding 0 turns -0 into 0.
  const value = Number(WHOLE.exec(cell.replace('−', '-'))?.[1]) + 0;
  if (value >= min && value <= max) return value;
  const advice = THOUSANDS.test(cell) ? '; write it with no separator' : '';
  const range = `a whole number from ${grouped(min)} to ${grouped(max)}`;
  if (cell === '') findings.fault(row, 'missing', `${label} is missing`);
  else findings.fault(row, 'badNumber', `${label} must be ${range}, not ${quoted(cell)}${advice}`);
  return undefined;
}

export interface Numbered {
  readonly row: Row;
  /** `undefined` where the number could not be read, which is a fault already. */
  readonly id: number | undefined;
}

/** Sorts rows by their numbers, which must run on from 0 or 1 with no gap and no clash. */
export function inOrder<Item extends Numbered>(items: readonly Item[], label: string, findings: Findings): Item[] {
  const sorted = items.toSorted((a, b) => (a.id ?? -1) - (b.id ?? -1));
  // A number that could not be read may be the very one that fills a gap.
  const allRead = items.every(({ id }) => id !== undefined);
  let previous: Item | undefined;
  for (const item of sorted) {
    const { id, row } = item;
    if (id === undefined) continue;
    const expected = (previous?.id ?? 0) + 1;
    if (id === previous?.id) {
      findings.fault(row, 'repeated', `${label} ${id} is used twice; the other is at ${otherPlace(previous.row)}`);
    } else if (id > expected && allRead) {
      const gap = id === expected + 1 ? expected : `${expected} to ${id - 1}`;
      findings.fault(row, 'missing', `there is a gap before ${label} ${id}: no row has ${label} ${gap}`);
    }
    previous = item;
  }
  return sorted;
}

export function otherPlace({ source, line }: Row): string {
  return `${basename(source)}, line ${line}`;
}

/** A row of one of the files that give the tiles. A faulty row has no `tile`, but still counts as a place on the board. */
export interface TileRow extends Numbered {
  readonly code: string;
  readonly tile: Tile | undefined;
}

/** A code or a colour, in the one spelling that it is kept and compared in. */
export function asWord(cell: string): string {
  return printable(cell.normalize()).toUpperCase().replace(/\s/g, '_');
}

/** A tile with no numbers on it. */
export function plainTile(code: string, name: string, type: TileType, colour = ''): Tile {
  return {
    code: asWord(code),
    name: printable(name.normalize().replaceAll('_', ' ').trim() || code),
    type,
    colour: asWord(colour || 'DEFAULT'),
    price: 0,
    mortgage: 0,
    houseCost: 0,
    hotelCost: 0,
    rents: [],
  };
}
