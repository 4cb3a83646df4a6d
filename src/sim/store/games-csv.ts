import { createHash, type Hash } from 'node:crypto';
import { join } from 'node:path';
import { FAULT_KINDS } from '../../agents/fault.js';
import { causeOf, InputError } from '../../support/errors.js';
import { loadLibrary } from '../../support/package.js';
import { grouped, printable, quoted } from '../../support/text.js';
import { agentAt, blockOf, shapeOf } from '../plan/job.js';
import { Results, type SeatResult, WIN } from '../play/results.js';
import { columnsOf, formatRows, headerOf } from '../play/rows.js';
import { cellsOf, guardFormula } from './disk.js';
import { chunksOf, firstBytesOf, seekGame } from './lines.js';
import type { Run } from './manifest.js';

// fast-csv, which writes our tables, cannot find a file's delimiter, and reads several times slower.
const papa = (): typeof import('papaparse') => loadLibrary('papaparse');

const GAMES_AT_A_TIME = 1000;
const FAULTS: readonly string[] = ['', ...FAULT_KINDS];
const EDITED = 'It has been edited, sorted or filtered';
const [GAME, BLOCK, SEAT, AGENT, SHARE, RANK, ROUNDS, END, FAULT, MEASURES] = Array(10).keys();

/** How the file was saved. A spreadsheet or a script may put lines above the header, and add columns. */
interface Layout {
  readonly delimiter: string;
  /** The header's line, from 1. */
  readonly line: number;
  readonly width: number;
  /** Where each of our columns is. */
  readonly places: readonly number[];
}

/** Reads a run's `games.csv`, as written or as a spreadsheet has saved it again, in constant memory. */
export class GamesCsv {
  readonly path: string;
  /** The hash of the games that `all` has given, written as this program writes them. */
  readonly hash: Hash = createHash('sha256');
  bytes = 0;
  games = 0;
  readonly #run: Run;
  readonly #columns: readonly string[];
  readonly #strict: boolean;

  /** With `strict`, a last line with no line break is always taken to be torn. */
  constructor(run: Run, strict = false) {
    this.path = join(run.folder, 'games.csv');
    this.#run = run;
    this.#columns = columnsOf(run.kit.game);
    this.#strict = strict;
  }

  /** Every whole game, in order. It throws if they are not the games that the run wrote. */
  async *all(): AsyncGenerator<Results> {
    const { job, kit, manifest } = this.#run;
    const cells = await cellsOf(job.agents.map(({ name }) => name));
    const { games: hashed = 0, sha256 } = manifest.written ?? {};
    this.#addToHash(Buffer.from(headerOf(kit.game)));
    // One group ends where the run's checksum does.
    const size = (): number => Math.min(this.games < hashed ? hashed - this.games : Infinity, GAMES_AT_A_TIME);
    for await (const results of this.#read(0, size)) {
      this.#addToHash(formatRows(job, cells, kit.game, this.games, results));
      this.games += results.count;
      if (this.games === hashed && this.hash.copy().digest('hex') !== sha256) {
        throw this.#problem(`has been edited: its ${grouped(this.games)} games are not those that the run wrote`);
      }
      yield results;
    }
  }

  /** Up to `count` games from `first` on, found without reading what comes before. */
  async some(first: number, count: number): Promise<Results> {
    for await (const results of this.#read(first, () => count)) return results;
    return this.#room(0);
  }

  /** The whole games from `first` on, in groups of the size that is asked for at the start of each. */
  async *#read(first: number, size: () => number): AsyncGenerator<Results> {
    const layout = await this.#layout();
    if (layout === undefined) return;
    const start = first === 0 ? 0 : await seekGame(this.path, first, (text) => gameIn(text, layout));
    let [room, held, game, line] = [this.#room(size()), 0, first, 0];
    let seats: SeatResult[] = [];
    const refuse = (cause: string, why = EDITED): never => {
      const place = start === 0 ? `line ${line}` : `game ${game + 1}`;
      throw new InputError(`${printable(this.path)}, ${place}: ${cause}. ${why}`);
    };

    for await (const { bytes, torn } of chunksOf(this.path, start)) {
      const text = bytes.toString('utf8', 0, torn ? bytes.length : bytes.length - 1);
      // A row that is torn within its last number looks whole. Only the run's checksum can tell.
      const hashed = this.#strict ? 0 : (this.#run.manifest.written?.games ?? 0);
      if (torn && game >= hashed) break;
      for (const row of rowsIn(text, layout.delimiter)) {
        line++;
        if ((start === 0 && line <= layout.line) || row.every((cell) => cell.trim() === '')) continue;
        if (row.length !== layout.width) refuse(`it has ${row.length} cells, not ${layout.width}`);
        const cells = layout.places.map((place) => row[place].trim());
        const result = this.#checkRow(cells, game, seats.length, refuse);
        if (seats.push(result) < room.shape.seats) continue;
        room.set(held++, result.rounds, result.end, seats);
        seats = [];
        game++;
        if (held < room.count) continue;
        yield room;
        [room, held] = [this.#room(size()), 0];
      }
    }
    if (held > 0) yield room.slice(0, held);
  }

  /** Checks a row against its place in the schedule. */
  #checkRow(
    row: readonly string[],
    game: number,
    seat: number,
    refuse: (cause: string, why?: string) => never,
  ): SeatResult & { rounds: number; end: number } {
    const { job, kit } = this.#run;
    const wrong = (column: number, wanted: string | number): never =>
      refuse(`${this.#columns[column]} is ${quoted(row[column])}, not ${wanted}`);
    const number = (column: number): number => {
      const value = row[column] === '' ? NaN : Number(row[column].replace(',', '.'));
      return Number.isFinite(value) ? value : wrong(column, 'a number');
    };

    if (number(GAME) !== game + 1) wrong(GAME, game + 1);
    if (number(BLOCK) !== blockOf(job, game) + 1) wrong(BLOCK, blockOf(job, game) + 1);
    if (number(SEAT) !== seat + 1) wrong(SEAT, seat + 1);
    const { name } = agentAt(job, game, seat);
    if (
      row[AGENT] !== name &&
      ![name, guardFormula(name)].some((text) => text.normalize() === row[AGENT].normalize())
    ) {
      if (!row[AGENT].includes('\ufffd')) wrong(AGENT, name);
      refuse(`agent is ${quoted(row[AGENT])}`, 'It has been saved in another encoding. Save it as UTF-8');
    }
    const win = Math.round(number(SHARE) * WIN);
    if (win < 0 || (win > 0 && WIN % win !== 0)) wrong(SHARE, 'a share of a win');
    const end = kit.game.endings.indexOf(row[END]);
    if (end < 0) wrong(END, kit.game.endings.join(' or '));
    // R writes an empty column back as NA.
    const fault = FAULTS.indexOf(row[FAULT] === 'NA' ? '' : row[FAULT]);
    if (fault < 0) wrong(FAULT, 'empty or a kind of fault');
    const measures = kit.game.measures.map((_, measure) => number(MEASURES + measure));
    return { win, rank: number(RANK), fault, measures, rounds: number(ROUNDS), end };
  }

  /** From the first line that names all our columns in their order. A run may have stopped before it wrote one. */
  async #layout(): Promise<Layout | undefined> {
    const header = headerOf(this.#run.kit.game);
    const head = await firstBytesOf(this.path, 4096).then(String, (error: unknown) => {
      throw this.#problem(`cannot be read: ${causeOf(error)}`);
    });
    if (header.startsWith(head)) return undefined;
    if (head.includes('\0')) throw this.#problem('has been saved as UTF-16, or is not text. Save it as UTF-8');
    const { delimiter, linebreak } = papa().parse(head, { skipEmptyLines: true }).meta;
    if (linebreak === '\r' && !head.includes('\n')) {
      throw this.#problem('has been saved with the line breaks of an old Macintosh. Save it as CSV UTF-8');
    }
    for (const [at, row] of rowsIn(head, delimiter).entries()) {
      const names = row.map((cell) => cell.trim().toLowerCase());
      const places: number[] = [];
      for (const column of this.#columns) places.push(names.indexOf(column.toLowerCase(), (places.at(-1) ?? -1) + 1));
      if (!places.includes(-1)) return { delimiter, line: at + 1, width: row.length, places };
    }
    throw this.#problem(`has been edited: line 1 should be ${header.trim()}`);
  }

  #room(games: number): Results {
    return new Results(shapeOf(this.#run.job, this.#run.kit.game), games);
  }

  #addToHash(bytes: Uint8Array): void {
    this.hash.update(bytes);
    this.bytes += bytes.length;
  }

  #problem(cause: string): InputError {
    return new InputError(`${printable(this.path)} ${cause}`);
  }
}

function rowsIn(text: string, delimiter: string): string[][] {
  return papa().parse<string[]>(text.replaceAll('\r', ''), { delimiter, newline: '\n' }).data;
}

/** The game, from 0, that a line is about, if it is a row. */
function gameIn(text: string, { delimiter, places }: Layout): number | undefined {
  const [row = []] = rowsIn(text, delimiter);
  const [game, seat] = [GAME, SEAT].map((column) => Number.parseInt(row[places[column]], 10));
  return game > 0 && seat > 0 ? game - 1 : undefined;
}
