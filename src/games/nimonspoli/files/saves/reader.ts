import { type FaultCode, type Place, refuse, remarkAt } from '../../../../support/file-faults.js';
import { grouped, quoted } from '../../../../support/text.js';
import { type Line, linesOf } from '../../../../support/text-file.js';
import { MAX_LINE } from './save.js';

const WHOLE = /^[-+]?\d+$/;

/** Reads a save a word at a time, wherever its lines break, and passes over comments. */
export class SaveReader implements Place {
  readonly source: string;
  readonly warnings: string[] = [];
  /** The line of the last word taken. */
  line = 1;
  readonly #lines: Iterator<Line, undefined>;
  #ahead: Line | undefined;
  /** What is left of the line. */
  #rest = '';
  /** Where the latest list's count was given. Errors quote it, since a wrong count shows only as a wrong word later. */
  #lastCount = '';

  /** The kinds of record that have ended before their line did. */
  readonly overrun = new Set<string>();
  /** The first fields that were dropped. */
  dropped: Line | undefined;
  readonly #dropAfter: string | undefined;

  /** With `dropAfter`, whatever follows a record of that kind on its line is passed over. */
  constructor(text: string, source: string, dropAfter?: string) {
    this.#dropAfter = dropAfter;
    this.source = source;
    this.#lines = saveLines(text, source);
    this.#lookAhead();
  }

  get atLineEnd(): boolean {
    return this.#rest === '';
  }

  get atEnd(): boolean {
    return this.atLineEnd && this.#ahead === undefined;
  }

  get numberFollowsOnLine(): boolean {
    return WHOLE.test(firstWord(this.#rest));
  }

  peek(): string {
    return firstWord(this.#rest || (this.#ahead?.text ?? ''));
  }

  /** `what` names the field for the error, such as "the turn order". */
  word(what: string): string {
    if (this.atLineEnd) {
      if (this.#ahead === undefined) this.refuseWord('badCount', `the file ends where ${what} should be`);
      ({ line: this.line, text: this.#rest } = this.#ahead);
      this.#lookAhead();
    }
    const word = firstWord(this.#rest);
    this.#rest = this.#rest.slice(word.length).trimStart();
    return word;
  }

  whole(what: string, min: number, max: number): number {
    const word = this.word(what);
    // Adding 0 turns -0 into 0.
    const value = WHOLE.test(word) ? Number(word) + 0 : Number.NaN;
    if (value >= min && value <= max) return value;
    const cause = `${what} must be a whole number from ${grouped(min)} to ${grouped(max)}, not ${quoted(word)}`;
    return /^[-+]?\d/.test(word) ? this.refuse('badNumber', cause) : this.refuseWord('badNumber', cause);
  }

  /** A count, and then that many items. `what` is plural. */
  list<Item>(what: string, min: number, max: number, readItem: () => Item): Item[] {
    const count = this.whole(`the number of ${what}`, min, max);
    this.endRecord('a count');
    const claim = `line ${this.line} gives ${grouped(count)} as the number of ${what}`;
    const items: Item[] = [];
    while (items.length < count) {
      this.#lastCount = claim;
      items.push(readItem());
    }
    if (count === 0) this.#lastCount = claim;
    return items;
  }

  /** `kind` names the record's last field, such as "a player's status". */
  endRecord(kind: string): void {
    if (this.atLineEnd) return;
    this.overrun.add(kind);
    if (kind !== this.#dropAfter) return;
    const text = this.restOfLine();
    this.dropped ??= { line: this.line, text };
  }

  restOfLine(): string {
    const rest = this.#rest;
    this.#rest = '';
    return rest;
  }

  place(): Place {
    return { source: this.source, line: this.line };
  }

  warn(text: string, place: Place = this): void {
    this.warnings.push(remarkAt(place, text));
  }

  refuse(code: FaultCode, cause: string): never {
    refuse(this, code, cause);
  }

  /** For a word that may be right in itself, but is met here because of a wrong count. */
  refuseWord(code: FaultCode, cause: string): never {
    refuse(this, code, this.#lastCount === '' ? cause : `${cause} (${this.#lastCount})`);
  }

  #lookAhead(): void {
    do this.#ahead = this.#lines.next().value;
    while (this.#ahead?.text.startsWith('#'));
  }
}

export function* saveLines(text: string, source: string): Generator<Line, undefined> {
  for (const next of linesOf(text)) {
    if (next.text.length > MAX_LINE) {
      refuse({ source, line: next.line }, 'tooLarge', `a line can have at most ${grouped(MAX_LINE)} characters`);
    }
    yield next;
  }
}

function firstWord(text: string): string {
  const end = text.search(/\s/);
  return end === -1 ? text : text.slice(0, end);
}
