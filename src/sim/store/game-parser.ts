import { FAULT_KINDS } from '../../agents/fault.js';
import { InputError } from '../../support/errors.js';
import { printable, quoted } from '../../support/text.js';
import { agentAt, blockOf } from '../plan/job.js';
import { type Results, type SeatResult, WIN } from '../play/results.js';
import { columnsOf } from '../play/rows.js';
import { guardFormula } from './csv.js';
import type { Run } from './manifest.js';

const FAULTS: readonly string[] = ['', ...FAULT_KINDS];
const NOT_UTF8 = 'It has been saved in another encoding. Save it as UTF-8';
const [GAME, BLOCK, SEAT, AGENT, SHARE, RANK, ROUNDS, END, FAULT, MEASURES] = Array(10).keys();

/** Turns rows of `games.csv` into results, and holds each row to its place in the schedule. */
export class GameParser {
  /** The line of the next row, where it is known. */
  line: number | undefined;
  readonly #run: Run;
  readonly #path: string;
  readonly #first: number;
  readonly #room: Results;
  readonly #columns: readonly string[];
  #games = 0;
  #seats: SeatResult[] = [];

  constructor(run: Run, path: string, first: number, room: Results, line?: number) {
    this.line = line;
    this.#run = run;
    this.#path = path;
    this.#first = first;
    this.#room = room;
    this.#columns = columnsOf(run.kit.game);
  }

  /** The whole games so far. */
  results(): Results {
    return this.#room.slice(0, this.#games);
  }

  /** Returns whether there is no room for more. */
  take(row: readonly string[]): boolean {
    if (row.some((cell) => cell !== '')) this.#read(row);
    if (this.line !== undefined) this.line++;
    return this.#games === this.#room.count;
  }

  #read(row: readonly string[]): void {
    const { job, kit } = this.#run;
    const game = this.#first + this.#games;
    const seat = this.#seats.length;
    const { name } = agentAt(job, game, seat);
    const expect = (column: number, right: boolean, wanted: string | number): void => {
      if (!right) throw this.#problem(`${this.#columns[column]} is ${quoted(row[column])}, not ${wanted}`);
    };
    const number = (column: number): number => {
      const value = row[column] === '' ? NaN : Number(row[column].replace(',', '.'));
      expect(column, Number.isFinite(value), 'a number');
      return value;
    };

    if (row.length !== this.#columns.length) {
      throw this.#problem(`it has ${row.length} cells, not ${this.#columns.length}`);
    }
    expect(GAME, number(GAME) === game + 1, game + 1);
    expect(BLOCK, number(BLOCK) === blockOf(job, game) + 1, blockOf(job, game) + 1);
    expect(SEAT, number(SEAT) === seat + 1, seat + 1);
    if (row[AGENT] !== name) {
      const same = [name, guardFormula(name)].some((text) => text.normalize() === row[AGENT].normalize());
      if (!same && row[AGENT].includes('\ufffd')) throw this.#problem(`agent is ${quoted(row[AGENT])}`, NOT_UTF8);
      expect(AGENT, same, name);
    }
    const win = Math.round(number(SHARE) * WIN);
    expect(SHARE, win === 0 || (win > 0 && WIN % win === 0), 'a share of a win');
    const end = kit.game.endings.indexOf(row[END]);
    expect(END, end >= 0, kit.game.endings.join(' or '));
    // R writes an empty column back as NA.
    const fault = FAULTS.indexOf(row[FAULT] === 'NA' ? '' : row[FAULT]);
    expect(FAULT, fault >= 0, 'empty or a kind of fault');

    const measures = kit.game.measures.map((_, measure) => number(MEASURES + measure));
    this.#seats.push({ win, rank: number(RANK), fault, measures });
    if (this.#seats.length < this.#room.shape.seats) return;
    this.#room.set(this.#games++, number(ROUNDS), end, this.#seats);
    this.#seats = [];
  }

  #problem(cause: string, why = 'It has been edited, sorted or filtered'): InputError {
    const place = this.line === undefined ? `game ${this.#first + this.#games + 1}` : `line ${this.line}`;
    return new InputError(`${printable(this.#path)}, ${place}: ${cause}. ${why}`);
  }
}
