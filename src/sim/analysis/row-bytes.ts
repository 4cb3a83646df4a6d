// Rows leave their thread as bytes. Kept as strings or objects until their batch ends, they would cost more in garbage
// collection than all the rest of an export does, and so would fast-csv.
import { printable } from '../../support/text.js';
import { guardFormula } from '../store/disk.js';
import type { Cell, Cells, Row } from './rows.js';

const [COMMA, NEWLINE] = Buffer.from(',\n');
const LAST_ASCII = 127;
const MOST_BYTES_A_CHARACTER = 3;

/** Writes a line for each row. */
export class RowWriter {
  /** Nearly every text is a name, a code or a type that has come before. */
  readonly #quoted = new Map<string, string>();
  #bytes = Buffer.alloc(2 ** 16);
  #length = 0;

  /** A copy of just the lines, since a view would cross threads with all the spare room behind it. */
  get bytes(): Uint8Array {
    return new Uint8Array(this.#bytes.subarray(0, this.#length));
  }

  csv(cells: Cells): void {
    this.#reserve(cells.length);
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (cell !== undefined) this.#append(typeof cell === 'string' ? this.#quote(cell) : String(cell), cells.length);
      this.#bytes[this.#length++] = COMMA;
    }
    this.#bytes[this.#length - 1] = NEWLINE;
  }

  /** For `rowsIn`. */
  json(cells: Cells): void {
    this.#append(JSON.stringify(cells), 1);
    this.#bytes[this.#length++] = NEWLINE;
  }

  #quote(text: string): string {
    let quoted = this.#quoted.get(text);
    if (quoted === undefined) {
      quoted = /^\w[\w ]*$/.test(text) ? text : `"${guardFormula(printable(text)).replaceAll('"', '""')}"`;
      this.#quoted.set(text, quoted);
    }
    return quoted;
  }

  /** Leaves room for `spare` more bytes. A loop copies a short text quicker than `Buffer.write` does. */
  #append(text: string, spare: number): void {
    this.#reserve(MOST_BYTES_A_CHARACTER * text.length + spare);
    const bytes = this.#bytes;
    const start = this.#length;
    let at = 0;
    for (; at < text.length && text.charCodeAt(at) <= LAST_ASCII; at++) bytes[start + at] = text.charCodeAt(at);
    this.#length += at === text.length ? at : bytes.write(text, start);
  }

  #reserve(room: number): void {
    const needed = this.#length + room;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 4 * needed);
  }
}

/** The rows that a writer's `json` was given. */
export function* rowsIn(columns: readonly string[], bytes: Uint8Array): Generator<Row> {
  for (const line of new TextDecoder().decode(bytes).split('\n').slice(0, -1)) {
    const cells: (Cell | null)[] = JSON.parse(line);
    const row: Record<string, Cell> = {};
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (cell !== null) row[columns[at]] = cell;
    }
    yield row as Row;
  }
}
