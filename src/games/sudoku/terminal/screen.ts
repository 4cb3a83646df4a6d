import { LEVELS, type Level } from '../../../engine/sudoku/generator.js';
import { BLANK } from '../../../engine/sudoku/grid.js';
import { Failure, InputError } from '../../../support/errors.js';
import { VERSION } from '../../../support/package.js';
import { formatTable } from '../../../support/table.js';
import { printable } from '../../../support/text.js';
import { typedName } from '../../../ui/session/players.js';
import { colour } from '../../../ui/terminal/colour.js';
import type { Terminal } from '../../../ui/terminal/terminal.js';
import { HighScores, SCORES_SHOWN } from '../files/scores.js';
import { cellName, type SessionRefusal, SUDOKU, type SudokuMessages, timeText } from '../messages.js';
import { SudokuSession } from '../session.js';
import { commandOf, MENU_ITEMS, readCommand, type TypedCommand } from './commands.js';
import { drawCells } from './drawing.js';

/** A session in the terminal: each typed line is an entry or a command. */
export class Screen {
  readonly #terminal: Terminal;
  readonly #words: SudokuMessages;
  readonly #scores: HighScores;
  readonly #session: SudokuSession;
  /** From `--players`. Without it, a name is asked for each solved puzzle. */
  readonly #name: string | undefined;

  constructor(terminal: Terminal, level: Level, seed: string, name: string | undefined) {
    const words = SUDOKU[terminal.lang];
    this.#terminal = terminal;
    this.#words = words;
    this.#scores = new HighScores(({ path, keptAs }) => terminal.refuse(printable(words.scoresDamaged(path, keptAs))));
    this.#session = new SudokuSession({ level, seed, scores: this.#scores });
    this.#name = name;
  }

  async run(): Promise<void> {
    const words = this.#words;
    const complete = (before: readonly string[]): string[] =>
      before.length === 0 ? MENU_ITEMS.map((item) => commandOf(words, item)) : Object.values(words.levels);
    this.#draw(words.howToEnter);
    for (;;) {
      const typed = readCommand(await this.#terminal.line('> ', { complete }), this.#terminal.lang);
      if (typed.type === 'exit') return;
      await this.#execute(typed);
    }
  }

  async #execute(typed: TypedCommand): Promise<void> {
    const [terminal, words, session] = [this.#terminal, this.#words, this.#session];
    switch (typed.type) {
      case 'enter':
        return this.#enter(typed.cell, typed.digit);
      case 'restart':
        session.restart(typed.level);
        return this.#draw();
      case 'clear':
        return this.#drawUnless(session.clear(), words.cleared);
      case 'pause':
        return this.#drawUnless(session.pause());
      case 'resume':
        return this.#drawUnless(session.resume());
      case 'scores':
        return this.#showScores(LEVELS);
      case 'help':
        return this.#help();
      case 'about':
        return terminal.say(...words.about(VERSION));
      case 'refused':
        return terminal.refuse(typed.reason);
      default:
        return this.#draw();
    }
  }

  async #enter(cell: number, digit: number): Promise<void> {
    const words = this.#words;
    const refusal = this.#session.enter(cell, digit);
    const { cells, status, milliseconds } = this.#session.snapshot();
    const verdict = cells[cell].kind === 'right' ? words.right : words.wrong;
    this.#drawUnless(refusal, digit === BLANK ? words.erased(cellName(cell)) : verdict(cellName(cell), digit));
    if (refusal !== undefined || status !== 'solved') return;
    this.#terminal.say(colour.bold(words.solved(timeText(milliseconds))));
    await this.#record();
    this.#terminal.say(words.refusals.over);
  }

  async #record(): Promise<void> {
    const [terminal, words] = [this.#terminal, this.#words];
    const read = (line: string): string | undefined => typedName(line) ?? terminal.refuse(words.refusals.badName);
    const name = this.#name ?? (await terminal.ask(`${words.yourName}: `, read));
    const { level } = this.#session.snapshot();
    do {
      const place = await this.#orReport(this.#session.record(name));
      if (typeof place === 'number') {
        terminal.say(words.placed(name, place, words.levels[level]));
        return this.#showScores([level]);
      }
    } while (await terminal.confirm(words.tryAgain));
  }

  async #showScores(levels: readonly Level[]): Promise<void> {
    const words = this.#words;
    const table = await this.#orReport(this.#scores.read());
    if (table === undefined) return;
    for (const level of levels) {
      const best = table[level].slice(0, SCORES_SHOWN);
      const rows = best.map(({ name, milliseconds }, at) => [`  ${at + 1}.`, name, timeText(milliseconds)]);
      const body = rows.length === 0 ? `  ${words.noScores}` : formatTable(rows, 'rlr');
      this.#terminal.say(colour.bold(words.highScores(words.levels[level])), body);
    }
  }

  /** An error of the score file is reported, and the game goes on. */
  #orReport<Value>(work: Promise<Value>): Promise<Value | undefined> {
    return work.catch((error) => {
      if (!(error instanceof Failure || error instanceof InputError)) throw error;
      return this.#terminal.refuse(this.#words.scoresFailed(printable(error.message)));
    });
  }

  #help(): void {
    const words = this.#words;
    const commands = MENU_ITEMS.map((item) => [`  ${commandOf(words, item)}`, words.menu[item][1]]);
    this.#terminal.say(...words.rules, words.howToEnter, words.marks, formatTable(commands), words.restartAt);
  }

  #drawUnless(refusal: SessionRefusal | undefined, ...remarks: string[]): void {
    if (refusal === undefined) this.#draw(...remarks);
    else this.#terminal.refuse(this.#words.refusals[refusal]);
  }

  #draw(...remarks: string[]): void {
    const words = this.#words;
    const { level, status, milliseconds, cells } = this.#session.snapshot();
    const time = timeText(milliseconds);
    const state = status === 'paused' ? [words.paused(time)] : [];
    this.#terminal.say('', words.heading(words.levels[level], time), ...drawCells(cells), ...state, ...remarks);
  }
}
