import { createHash, type Hash } from 'node:crypto';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { parse } from 'fast-csv';
import { causeOf, InputError, messageOf } from '../../support/errors.js';
import { grouped, printable } from '../../support/text.js';
import { cellsOf } from '../csv.js';
import { shapeOf } from '../job.js';
import { Results } from '../results.js';
import { columnsOf, formatRows, headerOf } from '../rows.js';
import { GameParser } from './game-parser.js';
import { firstBytesOf, piecesOf, seekGame } from './lines.js';
import type { Run } from './manifest.js';

const GAMES_AT_A_TIME = 1000;

/** Reads a run's `games.csv`, as written or as a spreadsheet has saved it again, in constant memory. */
export class GamesCsv {
  readonly path: string;
  /** Of the games read so far, written as this program writes them. */
  readonly hash: Hash = createHash('sha256');
  bytes = 0;
  games = 0;
  readonly #run: Run;
  readonly #strict: boolean;

  /** With `strict`, a last line with no line break is always taken to be torn. */
  constructor(run: Run, strict = false) {
    this.#strict = strict;
    this.#run = run;
    this.path = join(run.folder, 'games.csv');
  }

  /** Every whole game, in order. It throws if they are not the games that the run wrote. */
  async *all(): AsyncGenerator<Results> {
    const { job, kit, manifest } = this.#run;
    const cells = await cellsOf(job.agents.map(({ name }) => name));
    const sealed = manifest.written?.games ?? -1;
    const room = (): Results => {
      const toSeal = sealed - this.games;
      return new Results(shapeOf(job, kit.game), toSeal > 0 ? Math.min(toSeal, GAMES_AT_A_TIME) : GAMES_AT_A_TIME);
    };

    this.#note(Buffer.from(headerOf(kit.game)));
    let parser = new GameParser(this.#run, this.path, 0, room(), 2);
    for await (const rows of this.#rows(0)) {
      for (const row of rows) {
        if (!parser.take(row)) continue;
        yield this.#accept(parser.results(), cells);
        parser = new GameParser(this.#run, this.path, this.games, room(), parser.line);
      }
    }
    if (parser.results().count > 0) yield this.#accept(parser.results(), cells);
  }

  /** Up to `count` games from `first` on, found without reading what comes before. */
  async some(first: number, count: number): Promise<Results> {
    const { job, kit } = this.#run;
    const parser = new GameParser(this.#run, this.path, first, new Results(shapeOf(job, kit.game), count));
    const start = await seekGame(this.path, first, (line) => {
      const number = line.match(/^"?(\d+)/)?.[1];
      return number === undefined ? undefined : Number(number) - 1;
    });
    for await (const rows of this.#rows(start)) if (rows.some((row) => parser.take(row))) break;
    return parser.results();
  }

  #accept(results: Results, cells: readonly string[]): Results {
    const { job, kit, manifest } = this.#run;
    this.#note(formatRows(job, cells, kit.game, this.games, results));
    this.games += results.count;
    if (this.games === manifest.written?.games && this.hash.copy().digest('hex') !== manifest.written.sha256) {
      throw this.#problem(`has been edited: its ${grouped(this.games)} games are not those that the run wrote`);
    }
    return results;
  }

  #note(bytes: Uint8Array): void {
    this.hash.update(bytes);
    this.bytes += bytes.length;
  }

  /** The rows below the header, a few hundred at a time. */
  async *#rows(start: number): AsyncGenerator<string[][]> {
    const dialect = await this.#dialect();
    if (dialect === undefined) return;
    for await (const { bytes, torn } of piecesOf(this.path, Math.max(start, dialect.body))) {
      // fast-csv would pad a torn row, and a number cut short looks whole.
      if (torn && (this.#strict || !(await this.#endsWithoutLineBreak()))) return;
      try {
        yield await Readable.from([bytes])
          .pipe(parse({ delimiter: dialect.delimiter, trim: true }))
          .toArray();
      } catch (error) {
        throw this.#problem(`is not valid CSV: ${printable(messageOf(error).slice(0, 200))}`);
      }
    }
  }

  /** Whether a last line with no line break is whole, as an editor may leave it: then it has the run's checksum. */
  async #endsWithoutLineBreak(): Promise<boolean> {
    const hash = createHash('sha256');
    for await (const { bytes } of piecesOf(this.path)) hash.update(bytes.toString().replace(/^\ufeff|\r/g, ''));
    return hash.update('\n').digest('hex') === this.#run.manifest.written?.sha256;
  }

  /** Nothing, if the run was stopped before it had written its header. */
  async #dialect(): Promise<{ delimiter: string; body: number } | undefined> {
    const { game } = this.#run.kit;
    const head = await firstBytesOf(this.path, 4096).catch((error: unknown) => {
      throw this.#problem(`cannot be read: ${causeOf(error)}`);
    });
    if (headerOf(game).startsWith(head.toString())) return undefined;
    if (head.includes(0)) throw this.#problem('has been saved as UTF-16, or is not text. Save it as UTF-8');
    const body = head.indexOf('\n') + 1;
    const header = head.toString('utf8', 0, body).replace(/[\ufeff" \r\n]/g, '');
    const delimiter = [',', ';', '\t'].find((mark) => header === columnsOf(game).join(mark));
    if (delimiter === undefined) throw this.#problem(`has been edited: line 1 should be ${headerOf(game).trim()}`);
    return { delimiter, body };
  }

  #problem(cause: string): InputError {
    return new InputError(`${printable(this.path)} ${cause}`);
  }
}
