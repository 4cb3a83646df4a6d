import { FAULT_KINDS } from '../../agents/fault.js';
import type { Game } from '../../engine/game.js';
import { blockOf, type Job, seatingOf } from '../plan/job.js';
import { type Results, WIN } from './results.js';

export function columnsOf(game: Game): string[] {
  return ['game', 'block', 'seat', 'agent', 'win', 'rank', 'rounds', 'end', 'fault', ...game.measures];
}

export function headerOf(game: Game): string {
  return `${columnsOf(game).join(',')}\n`;
}

const encoder = new TextEncoder();
const encode = (text: string): Uint8Array => encoder.encode(text);
const WINS = Array.from({ length: WIN + 1 }, (_, twelfths) => encode(String(twelfths / WIN)));
const FAULTS = ['', ...FAULT_KINDS].map(encode);
const [COMMA, NEWLINE, ZERO] = encode(',\n0');
/** The longest that JavaScript writes a number, and a comma. */
const NUMBER_BYTES = 26;

/**
 * The rows of `games.csv` for games from `first` on. They are written as bytes, since a CSV library would take
 * longer over a game's rows than the game takes to play. `cells` are the entrants' names, already quoted.
 */
export function formatRows(
  job: Job,
  cells: readonly string[],
  game: Game,
  first: number,
  results: Results,
): Uint8Array {
  const names = Array.from(cells, encode);
  const endings = Array.from(game.endings, encode);
  const { seats, measures } = results.shape;
  const longest = (texts: Uint8Array[]): number => Math.max(...texts.map(({ length }) => length));
  const rowBytes = columnsOf(game).length * NUMBER_BYTES + longest(names) + longest(endings);

  for (let at = 0; at < results.count; at++) {
    const seating = seatingOf(job, first + at);
    const block = blockOf(job, first + at);
    out.reserve(seats * rowBytes);
    for (let seat = 0; seat < seats; seat++) {
      out.number(first + at + 1);
      out.number(block + 1);
      out.number(seat + 1);
      out.cell(names[seating[seat]]);
      out.cell(WINS[results.win(at, seat)]);
      out.number(results.rank(at, seat));
      out.number(results.rounds(at));
      out.cell(endings[results.end(at)]);
      out.cell(FAULTS[results.fault(at, seat)]);
      for (let measure = 0; measure < measures; measure++) out.number(results.measure(at, seat, measure));
      out.endRow();
    }
  }
  return out.take();
}

class RowWriter {
  private bytes = new Uint8Array();
  private length = 0;

  reserve(more: number): void {
    if (this.length + more <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + more));
    larger.set(this.bytes);
    this.bytes = larger;
  }

  cell(text: Uint8Array): void {
    const { bytes, length } = this;
    for (let at = 0; at < text.length; at++) bytes[length + at] = text[at];
    bytes[length + text.length] = COMMA;
    this.length = length + text.length + 1;
  }

  number(value: number): void {
    const small = value | 0;
    if (small !== value || small < 0) {
      this.cell(encode(String(value)));
      return;
    }
    const { bytes, length } = this;
    let end = length + 1;
    for (let power = 10; power <= small; power *= 10) end++;
    for (let rest = small, at = end - 1; at >= length; rest = (rest / 10) | 0) bytes[at--] = ZERO + (rest % 10);
    bytes[end] = COMMA;
    this.length = end + 1;
  }

  endRow(): void {
    this.bytes[this.length - 1] = NEWLINE;
  }

  /** A copy of what was written since the last time. */
  take(): Uint8Array {
    const rows = this.bytes.slice(0, this.length);
    this.length = 0;
    return rows;
  }
}

/** Kept from one batch to the next, so that only the finished rows are allocated. */
const out = new RowWriter();
