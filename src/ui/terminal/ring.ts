import { aligned } from '../../support/table.js';
import { type RingShape, ringPlace, ringShape } from '../ring.js';
import type { Paint } from './colour.js';
import { centred, padded, widest } from './layout.js';

/** One tile. Its text may be coloured, and must be `printable`. */
export interface Cell {
  /** What its box holds. Keep these short: the widest line of any cell sets the least width of all. */
  readonly lines: readonly string[];
  /** Colours the whole width of the first line. */
  readonly band?: Paint;
  /** Its columns in the list that stands in for a ring that does not fit. */
  readonly row: readonly string[];
}

const WIDEST_CELL = 12;
/** A ring may grow taller to get narrower, but with fewer boxes across than this it is hard to read. */
const FEWEST_ACROSS = 9;

/** By which of its arms are there: up 1, down 2, left 4, right 8. */
const JOINTS = ' ╵╷│╴┘┐┤╶└┌├─┴┬┼';

/**
 * A board of any size, from the bottom right and clockwise, within `columns`. The legend goes in the middle where it
 * fits, and otherwise below. Too few columns for a ring get a list.
 */
export function drawRing(cells: readonly Cell[], legend: readonly string[], columns: number): string[] {
  const needed = neededBy(cells);
  const shape = ringShape(cells.length, Math.floor((columns - 1) / (needed + 1)));
  const { across } = shape;
  if (across < Math.min(ringShape(cells.length).across, FEWEST_ACROSS)) {
    return [...aligned(cells.map((cell) => cell.row)), '', ...legend];
  }

  const width = Math.max(needed, Math.min(WIDEST_CELL, Math.floor((columns - 1) / across) - 1));
  const ring = new Ring(cells, shape, width);
  return ring.holds(legend) ? ring.draw(legend) : [...ring.draw([]), ...legend];
}

/** Whether the ring can be square, and so have the board's corners at its own. */
export function fitsSquare(cells: readonly Cell[], columns: number): boolean {
  return ringShape(cells.length).across * (neededBy(cells) + 1) < columns;
}

function neededBy(cells: readonly Cell[]): number {
  return widest(cells.flatMap((cell) => cell.lines));
}

class Ring {
  /** By row and column. */
  readonly #boxes: (Cell | undefined)[][];
  readonly #across: number;
  readonly #down: number;
  readonly #width: number;
  readonly #height: number;

  constructor(cells: readonly Cell[], shape: RingShape, width: number) {
    const { across, down } = shape;
    this.#boxes = Array.from({ length: down }, () => []);
    for (const [tile, cell] of cells.entries()) {
      const { row, column } = ringPlace(tile, shape);
      this.#boxes[row][column] = cell;
    }
    this.#across = across;
    this.#down = down;
    this.#width = width;
    this.#height = Math.max(...cells.map((cell) => cell.lines.length));
  }

  get #innerWidth(): number {
    return (this.#across - 2) * (this.#width + 1) - 1;
  }

  get #innerHeight(): number {
    return (this.#down - 2) * (this.#height + 1) - 1;
  }

  holds(legend: readonly string[]): boolean {
    return widest(legend) <= this.#innerWidth && legend.length <= this.#innerHeight;
  }

  draw(legend: readonly string[]): string[] {
    const margin = ' '.repeat((this.#innerWidth - widest(legend)) >> 1);
    const top = this.#height + 2 + ((this.#innerHeight - legend.length) >> 1);
    const lines: string[] = [];
    const middle = (): string => padded(margin + (legend[lines.length - top] ?? ''), this.#innerWidth);
    for (let row = 0; row <= this.#down; row++) {
      lines.push(this.#rule(row, middle()));
      for (let line = 0; line < this.#height && row < this.#down; line++) lines.push(this.#text(row, line, middle()));
    }
    return lines;
  }

  /** The border above a row. */
  #rule(row: number, middle: string): string {
    const dash = '─'.repeat(this.#width);
    const joints = Array.from({ length: this.#across + 1 }, (_, column) => this.#joint(row, column));
    if (row < 2 || row > this.#down - 2) return joints.join(dash);
    return joints.slice(0, 2).join(dash) + middle + joints.slice(-2).join(dash);
  }

  #joint(row: number, column: number): string {
    const [nw, ne] = [this.#isBox(row - 1, column - 1), this.#isBox(row - 1, column)];
    const [sw, se] = [this.#isBox(row, column - 1), this.#isBox(row, column)];
    return JOINTS[(nw || ne ? 1 : 0) + (sw || se ? 2 : 0) + (nw || sw ? 4 : 0) + (ne || se ? 8 : 0)];
  }

  #isBox(row: number, column: number): boolean {
    const inside = (by: number): boolean =>
      row >= by && row < this.#down - by && column >= by && column < this.#across - by;
    return inside(0) && !inside(1);
  }

  #text(row: number, line: number, middle: string): string {
    const box = (column: number): string => {
      const cell = this.#boxes[row][column];
      const text = centred(cell?.lines[line] ?? '', this.#width);
      return line === 0 && cell?.band ? cell.band(text) : text;
    };
    const isEdge = row === 0 || row === this.#down - 1;
    const parts = isEdge
      ? Array.from({ length: this.#across }, (_, at) => box(at))
      : [box(0), middle, box(this.#across - 1)];
    return `│${parts.join('│')}│`;
  }
}
