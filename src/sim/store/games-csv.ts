import { createHash, type Hash } from 'node:crypto';
import { join } from 'node:path';
import { causeOf, InputError, messageOf } from '../../support/errors.js';
import { grouped, printable } from '../../support/text.js';
import { shapeOf } from '../plan/job.js';
import { Results } from '../play/results.js';
import { columnsOf, formatRows, headerOf } from '../play/rows.js';
import { cellsOf } from './csv.js';
import { Dialect } from './dialect.js';
import { GameParser } from './game-parser.js';
import { firstBytesOf, piecesOf, seekGame } from './lines.js';
import type { Run } from './manifest.js';

const GAMES_AT_A_TIME = 1000;

type GameReader = (line: string) => number | undefined;

function gameReaderOf(dialect: Dialect | undefined): GameReader {
  return (line) => {
    const number = dialect?.numberIn(line);
    return number === undefined ? undefined : number - 1;
  };
}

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
    const dialect = await this.#dialect();
    if (dialect === undefined) return;
    let parser = new GameParser(this.#run, this.path, 0, room(), dialect.body.line);
    for await (const rows of this.#rows(dialect, 0)) {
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
    const dialect = await this.#dialect();
    if (dialect === undefined) return parser.results();
    const start = await seekGame(this.path, first, gameReaderOf(dialect));
    for await (const rows of this.#rows(dialect, start)) if (rows.some((row) => parser.take(row))) break;
    return parser.results();
  }

  /** The function that tells which game, from 0, a line of this file is about. */
  async gameReader(): Promise<GameReader> {
    return gameReaderOf(await this.#dialect());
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
  async *#rows(dialect: Dialect, start: number): AsyncGenerator<string[][]> {
    for await (const { bytes, torn } of piecesOf(this.path, Math.max(start, dialect.body.offset))) {
      // A row that is torn within its last number looks whole.
      if (torn && (this.#strict || !this.#isSealed(dialect.numberIn(bytes.toString())))) return;
      yield await dialect.rowsOf(bytes).catch((error: unknown) => {
        throw this.#problem(`is not valid CSV: ${printable(messageOf(error).slice(0, 200))}`);
      });
    }
  }

  /** Whether the run's checksum covers a game. If so, it will tell a torn row from one that only lacks a line break. */
  #isSealed(number = Infinity): boolean {
    return number <= (this.#run.manifest.written?.games ?? 0);
  }

  /** Nothing, if the run was stopped before it had written its header. */
  async #dialect(): Promise<Dialect | undefined> {
    const { game } = this.#run.kit;
    const head = await firstBytesOf(this.path, 4096).catch((error: unknown) => {
      throw this.#problem(`cannot be read: ${causeOf(error)}`);
    });
    if (headerOf(game).startsWith(head.toString())) return undefined;
    if (head.includes(0)) throw this.#problem('has been saved as UTF-16, or is not text. Save it as UTF-8');
    if (head.includes('\r') && !head.includes('\n')) {
      throw this.#problem('has been saved with the line breaks of an old Macintosh. Save it as CSV UTF-8');
    }
    const dialect = Dialect.of(head, columnsOf(game));
    if (dialect === undefined) throw this.#problem(`has been edited: line 1 should be ${headerOf(game).trim()}`);
    return dialect;
  }

  #problem(cause: string): InputError {
    return new InputError(`${printable(this.path)} ${cause}`);
  }
}
