import { CELLS, type Grid, gridOf, SIDE } from '../engine/sudoku/grid.js';
import { plural, quoted } from '../support/text.js';
import { lineBatches } from './line-stream.js';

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

/** A puzzle of nine lines, read in part. */
interface Draft {
  readonly line: number;
  readonly rows: string[];
  /** It has a blank line after its first three rows, so one after six is no end either. */
  banded: boolean;
  /** A row has been reported. The rest are still counted, so that the next puzzle starts in the right place. */
  spoilt: boolean;
}

class Parser {
  #readings: Reading[] = [];
  #line = 0;
  #draft: Draft | undefined;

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

  endGrid(): void {
    const draft = this.#draft;
    this.#draft = undefined;
    if (draft === undefined || draft.spoilt) return;
    const { line, rows } = draft;
    if (rows.length === SIDE) this.#readings.push({ line, grid: gridOf(rows.join('')) });
    else this.#readings.push({ line, fault: `the grid that starts here has ${plural(rows.length, 'row')}, not 9` });
  }

  #readGroups(groups: string[]): void {
    const cells = groups.join('');
    const fault = faultOf(groups);
    if (cells === '') this.#readBlank();
    else if (RULER.test(cells)) return;
    else if (fault === undefined && cells.length === CELLS.length) this.#addPuzzle(cells);
    else if (fault === undefined || this.#isMeantAsRow(cells)) this.#addRow(cells, fault);
    else {
      this.endGrid();
      this.#readings.push({ line: this.#line, fault });
    }
  }

  #readBlank(): void {
    const draft = this.#draft;
    if (draft?.rows.length === 3) draft.banded = true;
    else if (!(draft?.rows.length === 6 && draft.banded)) this.endGrid();
  }

  /** A slip in a row, as against a title or a count of puzzles. */
  #isMeantAsRow(cells: string): boolean {
    const mostlyCells = 2 * cells.replace(/[^\d.]/g, '').length > cells.length;
    return mostlyCells && (this.#draft !== undefined || Math.abs(cells.length - SIDE) <= 2);
  }

  #addPuzzle(cells: string): void {
    this.endGrid();
    this.#readings.push({ line: this.#line, grid: gridOf(cells) });
  }

  #addRow(cells: string, fault: string | undefined): void {
    this.#draft ??= { line: this.#line, rows: [], banded: false, spoilt: false };
    if (fault !== undefined) {
      this.#draft.spoilt = true;
      this.#readings.push({ line: this.#line, fault });
    }
    if (this.#draft.rows.push(cells) === SIDE) this.endGrid();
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
