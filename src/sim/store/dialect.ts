import { Readable } from 'node:stream';
import { parse } from 'fast-csv';

const DELIMITERS = [',', ';', '\t'];

/** How a CSV file was saved. A spreadsheet or a script may put lines above the header, and add columns. */
export class Dialect {
  /** The offset and the number of the first line below the header. */
  readonly body: { readonly offset: number; readonly line: number };
  readonly #delimiter: string;
  /** Where each wanted column is. */
  readonly #places: readonly number[];
  readonly #width: number;

  private constructor(delimiter: string, places: number[], width: number, body: Dialect['body']) {
    this.body = body;
    this.#delimiter = delimiter;
    this.#places = places;
    this.#width = width;
  }

  /** From the first line of `head` that names all the columns in their order, if there is one. */
  static of(head: Buffer, columns: readonly string[]): Dialect | undefined {
    let start = 0;
    for (let line = 2, end = head.indexOf('\n') + 1; end > 0; line++, end = head.indexOf('\n', start) + 1) {
      for (const delimiter of DELIMITERS) {
        const header = wordsIn(head.toString('utf8', start, end).toLowerCase(), delimiter);
        const places: number[] = [];
        for (const column of columns) places.push(header.indexOf(column.toLowerCase(), (places.at(-1) ?? -1) + 1));
        if (!places.includes(-1)) return new Dialect(delimiter, places, header.length, { offset: end, line });
      }
      start = end;
    }
    return undefined;
  }

  /** The wanted cells of each line, in order. A row that is too short or too long is left as it is. */
  async rowsOf(lines: Buffer): Promise<string[][]> {
    const rows = lines.includes('"') ? await this.#parse(lines) : this.#split(lines);
    return rows.map((row) => (row.length === this.#width ? this.#places.map((place) => row[place]) : row));
  }

  /** The number in the first wanted column of one line, if a delimiter shows that it is whole. */
  numberIn(line: string): number | undefined {
    const cell = wordsIn(line, this.#delimiter).slice(0, -1)[this.#places[0]] ?? '';
    return /^\d/.test(cell) ? Number.parseInt(cell, 10) : undefined;
  }

  #parse(lines: Buffer): Promise<string[][]> {
    return Readable.from([lines])
      .pipe(parse({ delimiter: this.#delimiter, trim: true }))
      .toArray();
  }

  /** Most files hold no quote, and splitting those is several times quicker than fast-csv. */
  #split(lines: Buffer): string[][] {
    const texts = lines.toString().split('\n');
    if (texts.at(-1) === '') texts.pop();
    return texts.map((text) => text.split(this.#delimiter).map((cell) => cell.trim()));
  }
}

/** The cells of one line, of which only plain words and numbers come through as they are. */
function wordsIn(line: string, delimiter: string): string[] {
  const unquoted = line.replace(/"[^"]*"/g, (quoted) => quoted.replace(/[^\w.]/g, ''));
  return unquoted.split(delimiter).map((cell) => cell.trim());
}
