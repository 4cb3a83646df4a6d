import { createInterface, type Interface } from 'node:readline';
import { Writable } from 'node:stream';
import { printable } from '../../support/text.js';
import { lineBatches } from '../../support/text-file.js';

/** No answer needs more, a file's path included. */
export const LONGEST_LINE = 4096;

export interface LineOptions {
  /** What Tab offers, given the earlier words and the one being typed. */
  readonly complete?: (before: readonly string[], typed: string) => readonly string[];
  /** The answer is neither shown nor kept for the arrow keys. */
  readonly hidden?: boolean;
}

/** Where answers come from. */
export interface Lines {
  /** The next line, or `undefined` at the end of input. */
  read(prompt: string, options: LineOptions): Promise<string | undefined>;
  close(): void;
}

/** A person at a terminal, with editing, history and completion. */
export class TypedLines implements Lines {
  readonly #editor: Interface;
  /** Lines that were pasted, or typed while nothing was asked. */
  readonly #ahead: string[] = [];
  #answer: ((line: string | undefined) => void) | undefined;
  #options: LineOptions = {};
  #muted = false;
  #closed = false;

  constructor(interrupt: () => void) {
    const screen = new Writable({
      write: (chunk, _, done) => {
        if (!this.#muted) process.stdout.write(chunk);
        done();
      },
    });
    Object.defineProperty(screen, 'columns', { get: () => process.stdout.columns || undefined });
    this.#editor = createInterface({
      input: process.stdin,
      output: screen,
      terminal: true,
      historySize: 200,
      removeHistoryDuplicates: true,
      completer: (line: string) => completions(line, this.#options),
    });
    this.#editor.on('SIGINT', () => {
      // Without this, whatever is written next, even the shell's prompt, would be on the open question's line.
      if (this.#answer) process.stdout.write('\n');
      interrupt();
    });
    this.#editor.on('history', (history) => this.#muted && history.shift());
    // After Ctrl-Z and `fg`, readline leaves its input paused.
    this.#editor.on('SIGCONT', () => this.#editor.resume());
    this.#editor.on('line', (line) => (this.#answer ? this.#settle(line) : this.#ahead.push(line)));
    this.#editor.on('error', interrupt);
    this.#editor.on('close', () => {
      this.#closed = true;
      this.#settle(undefined);
    });
  }

  async read(prompt: string, options: LineOptions): Promise<string | undefined> {
    if (this.#ahead.length > 0 || this.#closed) {
      const line = this.#ahead.shift();
      process.stdout.write(`${prompt}${options.hidden ? '' : echoOf(line)}\n`);
      return line;
    }
    this.#options = options;
    this.#editor.setPrompt(prompt);
    this.#editor.prompt(true);
    this.#muted = options.hidden === true;
    return new Promise((resolve) => {
      this.#answer = resolve;
    });
  }

  #settle(line: string | undefined): void {
    if (this.#answer && (this.#muted || line === undefined)) process.stdout.write('\n');
    this.#answer?.(line);
    this.#answer = undefined;
    this.#muted = false;
  }

  close(): void {
    this.#answer = undefined;
    this.#editor.close();
  }
}

function echoOf(line = ''): string {
  return printable(line.slice(0, 200).replaceAll('\t', ' '));
}

function completions(line: string, { complete }: LineOptions): [string[], string] {
  const words = line.trimStart().split(/\s+/);
  const typed = words.pop() ?? '';
  const hits = (complete?.(words, typed) ?? []).filter((word) => word.toLowerCase().startsWith(typed.toLowerCase()));
  // Readline fills in what all the hits share, which is nothing unless they are in one letter case.
  const inCase =
    typed === typed.toLowerCase() ? (word: string) => word.toLowerCase() : (word: string) => word.toUpperCase();
  return [typed === '' ? hits : [...new Set(hits.map(inCase))], typed];
}

/** A pipe or a file. Each answer is shown after its prompt, so that the output reads as the match was played. */
export class PipedLines implements Lines {
  readonly #lines = linesOf(process.stdin);

  async read(prompt: string, { hidden }: LineOptions): Promise<string | undefined> {
    process.stdout.write(prompt);
    const { value } = await this.#lines.next();
    process.stdout.write(`${hidden || process.stdin.isTTY ? '' : echoOf(value)}\n`);
    return value;
  }

  close(): void {
    process.stdin.destroy();
  }
}

/** Unlike readline, this holds no more of a line than it takes to know that it is too long. */
async function* linesOf(input: AsyncIterable<Buffer>): AsyncGenerator<string, undefined> {
  for await (const lines of lineBatches(input, LONGEST_LINE + 1)) yield* lines;
}
