import { type Grid, gridOf, SIDE } from '../../../engine/sudoku/grid.js';
import { plural } from '../../../support/text.js';
import { lineBatches } from '../../../support/text-file.js';
import { type Row, readLine, strayIn } from './lines.js';

/** A puzzle, or what is wrong with one. `line` is where the puzzle starts or the fault lies, from 1. */
export type Reading =
  | { readonly line: number; readonly grid: Grid; readonly fault?: undefined }
  | { readonly line: number; readonly fault: string };

/** Room for 81 cells however they are spaced or quoted. */
const LONGEST_LINE = 1000;
/** At most this many rows are held while headers are in doubt: a whole number of grids, with or without them. */
const MOST_WAITING = 90;

/** Reads puzzles as they come, in batches. A malformed one never hides those that follow it. */
export async function* readPuzzles(input: AsyncIterable<Buffer>): AsyncGenerator<Reading[], void> {
  const parser = new Parser();
  for await (const lines of lineBatches(input, LONGEST_LINE)) {
    for (const line of lines) parser.read(line);
    yield parser.take();
  }
  parser.end();
  yield parser.take();
}

interface FileRow extends Pick<Row, 'doubt' | 'heads'> {
  readonly line: number;
  /** A row that is faulty still holds its place, so that the next puzzle starts in the right one. */
  readonly cells: string;
  readonly fault?: string;
  readonly afterGap: boolean;
}

class Parser {
  #readings: Reading[] = [];
  #line = 0;
  /** The rows that are not yet known to make a puzzle. */
  #rows: FileRow[] = [];
  #afterGap = false;
  /** Whether there has been a puzzle or a fault. A file of titles alone is reported by its first. */
  #found = false;
  #firstTitle: Reading | undefined;

  take(): Reading[] {
    return this.#readings.splice(0);
  }

  read(text: string): void {
    const line = ++this.#line;
    const rows = this.#rows;
    const inGrid = rows.length > 0 && settled(rows).length % SIDE > 0;
    const found = readLine(text, { inGrid, numbered: rows[0]?.heads === true });
    if (found.kind === 'puzzle') {
      this.#add({ line, grid: gridFrom(found.cells) });
    } else if (found.kind === 'row') {
      this.#addRow({ line, cells: found.cells, doubt: found.doubt, heads: found.heads });
    } else if (found.kind === 'fault') {
      if (found.isRow) this.#addRow({ line, cells: '', fault: found.fault });
      else this.#add({ line, fault: found.fault });
    } else if (found.kind === 'title') {
      this.#firstTitle ??= { line, fault: found.fault };
      this.#endRows();
    } else if (found.kind === 'gap') {
      this.#afterGap = true;
      if (!inGrid) this.#endRows();
    }
  }

  end(): void {
    this.#endRows();
    if (!this.#found && this.#firstTitle !== undefined) this.#readings.push(this.#firstTitle);
  }

  #add(reading: Reading): void {
    this.#endRows();
    this.#found = true;
    this.#readings.push(reading);
  }

  #addRow(row: Omit<FileRow, 'afterGap'>): void {
    const rows = this.#rows;
    rows.push({ ...row, afterGap: this.#afterGap && rows.length > 0 });
    this.#afterGap = false;
    // Numbers over a long run of grids are one header, unless they come again over the second grid.
    if (rows.length === MOST_WAITING && rows[0].doubt === 'counting' && !rows[SIDE + 1].doubt) rows.shift();
    const isPlain = rows.length === SIDE && rows.every(({ doubt, afterGap }) => doubt === undefined && !afterGap);
    if (isPlain || rows.length === MOST_WAITING) this.#endRows();
  }

  #endRows(): void {
    if (this.#rows.length === 0) return;
    const rows = settled(this.#rows.splice(0));
    while (rows.length > 0) {
      // Where the rows make no whole number of grids, a gap among the first nine ends a short one.
      const gap = rows.length % SIDE === 0 ? -1 : rows.slice(0, SIDE + 1).findLastIndex(({ afterGap }) => afterGap);
      this.#found = true;
      this.#readings.push(...readingsOf(rows.splice(0, gap > 0 && rows.length > SIDE ? gap : SIDE)));
    }
  }
}

/** Leaves out the doubtful rows that the others show to be rulers, headers or empty lines. */
function settled(all: FileRow[]): FileRow[] {
  const isRuler = ({ doubt, cells }: FileRow): boolean =>
    doubt === 'empty' && !all.some((other) => other.doubt !== 'empty' && other.cells.includes(cells[0]));
  const rows = all.filter((row) => !isRuler(row));
  const headed = rows.filter((row, at) => row.doubt === undefined || at % (SIDE + 1) > 0);
  const allHeaded = rows.length - headed.length === Math.ceil(rows.length / (SIDE + 1));
  const choices = [
    ...(allHeaded ? [headed] : []),
    rows,
    ...(rows[0]?.doubt ? [rows.slice(1)] : []),
    rows.filter(({ doubt }) => doubt === undefined),
  ];
  return choices.find(({ length }) => length % SIDE === 0 && (length > 0 || rows[0]?.doubt !== 'counting')) ?? rows;
}

function readingsOf(rows: readonly FileRow[]): Reading[] {
  const faults = rows.flatMap(({ line, fault }) => (fault === undefined ? [] : [{ line, fault }]));
  if (faults.length > 0) return faults;
  const { line } = rows[0];
  if (rows.length < SIDE) {
    return [{ line, fault: `the grid that starts here has ${plural(rows.length, 'row')}, not 9` }];
  }
  const cells = rows.map((row) => row.cells).join('');
  const fault = strayIn(cells);
  if (fault === undefined) return [{ line, grid: gridFrom(cells) }];
  return [{ line: rows.find((row) => /[^\d.]/.test(row.cells))?.line ?? line, fault }];
}

function gridFrom(cells: string): Grid {
  return gridOf(cells.replace(/[^\d.]/g, '.'));
}
