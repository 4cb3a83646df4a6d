import { setImmediate } from 'node:timers/promises';
import { printableLines } from '../../support/text.js';
import type { Language } from '../messages/language.js';
import { PROMPTS } from '../messages/prompts.js';
import { colour } from './colour.js';
import { wrapped } from './layout.js';
import { type LineOptions, type Lines, LONGEST_LINE, PipedLines, TypedLines } from './lines.js';

const YES = ['y', 'yes', 'ya'];
const NO = ['n', 'no', 't', 'tidak'];
const ALTERNATE_SCREEN = '\x1b[?1049h\x1b[H';
/** This clears the screen first, for terminals that have no alternate one. */
const MAIN_SCREEN = '\x1b[2J\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Thrown by a question that will get no answer. Left uncaught, it ends `play` with status 0, or 130 if interrupted. */
export class InputEnded extends Error {
  override readonly name = 'InputEnded';
  /** By Ctrl-C or a signal, and not by the end of input. */
  readonly interrupted: boolean;

  constructor(interrupted: boolean) {
    super('there are no more answers');
    this.interrupted = interrupted;
  }
}

/** Thrown through whatever question is open, when the person chooses to leave. `play` then says goodbye. */
export class Quit extends Error {
  override readonly name = 'Quit';
}

/** Commands that work at every prompt, which is then asked again. */
export interface Aside {
  complete(before: readonly string[], typed: string): readonly string[];
  /** Returns whether the line was one of them. */
  handle(line: string): Promise<boolean>;
  /** Is given each answer that was refused, which may be a slip for one of them. */
  refused?(line: string): void;
}

export interface AskOptions extends LineOptions {
  /** Whether a line is an answer even if it looks like an aside: a name may be any word. */
  readonly claims?: (line: string) => boolean;
}

/** The screen and the keyboard, or the pipes that stand for them. Users' text must be `printable` before it gets here. */
export class Terminal {
  readonly lang: Language;
  /** Whether a person is typing. */
  readonly interactive = process.stdin.isTTY === true;
  aside: Aside | undefined;
  readonly #lines: Lines;
  #private = false;
  readonly #stop = new AbortController();
  readonly #interrupt = (): void => this.#stop.abort(new InputEnded(true));

  constructor(lang: Language) {
    this.lang = lang;
    this.#lines = this.interactive && process.stdout.isTTY ? new TypedLines(this.#interrupt) : new PipedLines();
    for (const signal of SIGNALS) process.on(signal, this.#interrupt);
  }

  get columns(): number {
    return process.stdout.columns || Number(process.env.COLUMNS) || 100;
  }

  say(...lines: readonly string[]): void {
    if (lines.length === 0) return;
    const fit = (line: string): string => wrapped(line, this.columns).join('\n');
    const text = lines.join('\n');
    process.stdout.write(`${process.stdout.isTTY ? text.replace(/.+/g, fit) : text}\n`);
  }

  /** On standard error, like every command's warnings. */
  warn(text: string): void {
    process.stderr.write(`${PROMPTS[this.lang].warning}: ${printableLines(text)}\n`);
  }

  /** Says why an answer will not do. Returns `undefined`, so that a reader for `ask` can return it. */
  refuse(reason: string): undefined {
    this.say(colour.red(reason));
  }

  /** The next answer, trimmed. It may be empty. */
  async line(prompt: string, options: AskOptions = {}): Promise<string> {
    const complete = (before: readonly string[], typed: string): string[] => [
      ...(options.complete?.(before, typed) ?? []),
      ...(this.aside?.complete(before, typed) ?? []),
    ];
    for (;;) {
      const raw = await this.wait(() => this.#lines.read(prompt, { ...options, complete }));
      if (raw === undefined) throw new InputEnded(false);
      const line = raw.trim();
      if (raw.length > LONGEST_LINE) this.refuse(PROMPTS[this.lang].lineTooLong(LONGEST_LINE));
      else if (options.claims?.(line) || !(await this.aside?.handle(line))) return line;
    }
  }

  /** Asks until `read` makes something of an answer. */
  async ask<Value>(
    prompt: string,
    read: (line: string) => Value | undefined | Promise<Value | undefined>,
    options?: AskOptions,
  ): Promise<Value> {
    for (;;) {
      const line = await this.line(prompt, options);
      const value = await read(line);
      if (value !== undefined) return value;
      this.aside?.refused?.(line);
    }
  }

  confirm(question: string): Promise<boolean> {
    return this.ask(`${question} (y/n): `, (line) => yesOrNo(line) ?? this.refuse(PROMPTS[this.lang].yesOrNo));
  }

  /** A whole number from `least` to `most`. */
  number(prompt: string, least: number, most: number, options?: AskOptions): Promise<number> {
    const read = (line: string): number | undefined =>
      numberIn(line, least, most) ?? this.refuse(PROMPTS[this.lang].numberFrom(least, most));
    return this.ask(prompt, read, options);
  }

  /** Shows a numbered list, and returns the index of the item picked. */
  async menu(items: readonly string[], prompt: string = PROMPTS[this.lang].number): Promise<number> {
    this.say(...numbered(items));
    return (await this.number(`${prompt} (1-${items.length}): `, 1, items.length)) - 1;
  }

  /** The same, except that 0 cancels. */
  async choose(items: readonly string[], prompt: string = PROMPTS[this.lang].number): Promise<number | undefined> {
    this.say(...numbered(items, PROMPTS[this.lang].cancel));
    const picked = await this.number(`${prompt} (0-${items.length}): `, 0, items.length);
    return picked === 0 ? undefined : picked - 1;
  }

  /**
   * Does the work on the terminal's alternate screen, which leaves nothing behind to scroll back to. If the work gives no
   * result, the screen stays until it has been read. A script has nobody to hide from, and is asked nothing more.
   */
  async privately<Value>(work: () => Promise<Value | undefined> | undefined): Promise<Value | undefined> {
    if (!(this.#lines instanceof TypedLines) || this.#private) return work();
    this.#private = true;
    process.stdout.write(ALTERNATE_SCREEN);
    try {
      const value = await work();
      if (value === undefined) await this.line(`${PROMPTS[this.lang].hide} `, { claims: () => true });
      return value;
    } finally {
      this.#private = false;
      process.stdout.write(MAIN_SCREEN);
    }
  }

  /** Waits for the work, such as a COM's decision, but no longer than until Ctrl-C. */
  async wait<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const { signal } = this.#stop;
    // A key or a signal is heard only between turns of the event loop, and COMs alone would never end one.
    await setImmediate();
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const abandon = (): void => reject(signal.reason);
      signal.addEventListener('abort', abandon);
      (async () => work())()
        .then(resolve, reject)
        .finally(() => signal.removeEventListener('abort', abandon));
    });
  }

  close(): void {
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
    this.#lines.close();
  }
}

/** In either language. */
export function yesOrNo(line: string): boolean | undefined {
  const word = line.toLowerCase();
  return YES.includes(word) ? true : NO.includes(word) ? false : undefined;
}

export function numberIn(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined;
}

/** Items numbered from 1, and then any item 0. */
export function numbered(items: readonly string[], zero?: string): string[] {
  const width = String(items.length).length + 2;
  const row = (item: string, number: number): string => `${String(number).padStart(width)}. ${item}`;
  return [...items.map((item, at) => row(item, at + 1)), ...(zero === undefined ? [] : [row(zero, 0)])];
}
