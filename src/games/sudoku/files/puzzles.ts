import { CELLS, type Grid, gridOf, SIDE } from '../../../engine/sudoku/grid.js';
import { lineBatches } from '../../../support/line-stream.js';
import { plural, quoted } from '../../../support/text.js';

/** A puzzle, or what is wrong with one. `line` is where the puzzle starts or the fault lies, from 1. */
export type Reading =
  | { readonly line: number; readonly grid: Grid; readonly fault?: undefined }
  | { readonly line: number; readonly fault: string };

/** Room for 81 cells however they are spaced or quoted. */
const LONGEST_LINE = 1000;

const WHOLE_PUZZLE = /^"?([\d.]{81})/;
const NOT_A_CELL = /[^\d.]/u;
/** What people and spreadsheets put between cells. Ctrl-Z ends a DOS file. */
const SPACING = /[\s,;|"\cZ]+/;
/** A line drawn between the boxes. */
const RULER = /^[-=+]+$/;

/** Reads puzzles as they come, in batches. A malformed one never hides those that follow it. */
export async function* readPuzzles(input: AsyncIterable<Uint8Array>): AsyncGenerator<Reading[], void> {
  const parser = new Parser();
  for await (const lines of lineBatches(input, LONGEST_LINE)) {
    for (const line of lines) parser.read(line.trim());
    yield parser.take();
  }
  parser.endGrid();
  yield parser.take();
}

interface Row {
  readonly line: number;
  /** `undefined` once reported. It still counts as a row, so that the next puzzle starts in the right place. */
  readonly cells: string | undefined;
}

class Parser {
  #readings: Reading[] = [];
  #line = 0;
  /** A puzzle of nine lines, as far as it has been read. */
  #rows: Row[] = [];
  /** How many of those rows came before the latest blank line. */
  #beforeGap = 0;

  take(): Reading[] {
    const readings = this.#readings;
    this.#readings = [];
    return readings;
  }

  read(text: string): void {
    this.#line++;
    const whole = WHOLE_PUZZLE.exec(text);
    if (whole) this.#addPuzzle(whole[1]);
    else if (!text.startsWith('#')) this.#readGroups(text.split('#')[0].split(SPACING).filter(Boolean));
  }

  /** Takes the first `count` rows as a puzzle. */
  endGrid(count = this.#rows.length): void {
    const rows = this.#rows.splice(0, count);
    this.#beforeGap = 0;
    if (count === 0 || rows.some(({ cells }) => cells === undefined)) return;
    const { line } = rows[0];
    if (count === SIDE) this.#readings.push({ line, grid: gridOf(rows.map(({ cells }) => cells).join('')) });
    else this.#readings.push({ line, fault: `the grid that starts here has ${plural(count, 'row')}, not 9` });
  }

  #readGroups(groups: string[]): void {
    const cells = groups.join('');
    const fault = faultOf(groups);
    if (cells === '') this.#readGap();
    else if (RULER.test(cells)) return;
    else if (fault === undefined && cells.length === CELLS.length) this.#addPuzzle(cells);
    else if (fault === undefined || this.#isMeantAsRow(cells)) this.#addRow(cells, fault);
    else {
      this.endGrid();
      this.#readings.push({ line: this.#line, fault });
    }
  }

  #readGap(): void {
    if (this.#rows.length === SIDE) this.endGrid();
    else this.#beforeGap = this.#rows.length;
  }

  /** A slip in a row, as against a title or a count of puzzles. */
  #isMeantAsRow(cells: string): boolean {
    const mostlyCells = 2 * cells.replace(/[^\d.]/g, '').length > cells.length;
    return mostlyCells && (this.#rows.length % SIDE > 0 || Math.abs(cells.length - SIDE) <= 2);
  }

  #addPuzzle(cells: string): void {
    this.endGrid();
    this.#readings.push({ line: this.#line, grid: gridOf(cells) });
  }

  /** Nine rows with a gap among them wait for the next line. If that is a tenth, the gap ended a short grid. */
  #addRow(cells: string, fault: string | undefined): void {
    const line = this.#line;
    if (this.#rows.length === SIDE) this.endGrid(this.#beforeGap);
    if (fault !== undefined) this.#readings.push({ line, fault });
    this.#rows.push({ line, cells: fault === undefined ? cells : undefined });
    if (this.#rows.length === SIDE && this.#beforeGap === 0) this.endGrid();
  }
}

/** Why a line's runs of characters are neither a row nor a whole puzzle. */
function faultOf(groups: readonly string[]): string | undefined {
  const cells = groups.join('');
  // Uneven runs could be a puzzle that is a cell short and then its rating, say.
  const even = groups.every((group) => group.length === groups[0].length);
  const stray = NOT_A_CELL.exec(cells);
  if (stray) return `${quoted(stray[0])} is not a cell: use 1 to 9, and . or 0 for a blank`;
  if (cells.length === SIDE || (cells.length === CELLS.length && even)) return undefined;
  const found = plural(even ? cells.length : Math.max(...groups.map((group) => group.length)), 'cell');
  return `found ${found}${even ? '' : ' together'}, but a puzzle has 81 and a row has 9, with . or 0 for each blank`;
}
