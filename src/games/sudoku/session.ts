import { NOBODY } from '../../engine/game.js';
import { Luck } from '../../engine/luck.js';
import { type SudokuMatch, startMatch } from '../../engine/sudoku/game.js';
import { generate, type Level } from '../../engine/sudoku/generator.js';
import { BLANK, CELLS, type Grid } from '../../engine/sudoku/grid.js';
import { enter } from '../../engine/sudoku/rules.js';
import { solve } from '../../engine/sudoku/solver.js';
import { typedName } from '../../ui/session/players.js';
import type { HighScores } from './files/scores.js';
import type { SessionRefusal } from './messages.js';

/** Milliseconds since any fixed moment. */
type Clock = () => number;

/** A stopwatch, running from when it is made. */
class Timer {
  readonly #clock: Clock;
  #elapsed = 0;
  #since: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#since = clock();
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  get milliseconds(): number {
    return Math.round(this.#elapsed + (this.#since === undefined ? 0 : this.#clock() - this.#since));
  }

  stop(): void {
    this.stopAt(this.milliseconds);
  }

  stopAt(milliseconds: number): void {
    this.#elapsed = milliseconds;
    this.#since = undefined;
  }

  start(): void {
    this.#since ??= this.#clock();
  }
}

export interface CellSnapshot {
  readonly digit: number;
  readonly kind: CellKind;
  /** It is the latest entry, or shares a row, column or box with it, and the two digits are equal. */
  readonly highlighted: boolean;
}

/** All that a screen shows, as plain data. */
export interface SessionSnapshot {
  readonly level: Level;
  readonly status: 'playing' | 'paused' | 'solved';
  readonly milliseconds: number;
  /** Row by row. In a pause they are all blank, so that nobody thinks while the timer stands still. */
  readonly cells: readonly CellSnapshot[];
  /** The puzzle is solved, and its time is not yet among the high scores. */
  readonly mayRecord: boolean;
  /** How many cells the player has filled. */
  readonly entries: number;
}

/** A puzzle as it is kept while the program is not running. */
export interface KeptPuzzle {
  readonly level: Level;
  readonly givens: Grid;
  /** The right ones come first, so that entering them again gives each the verdict that it had. */
  readonly entries: readonly (readonly [cell: number, digit: number])[];
  readonly milliseconds: number;
}

export interface SessionOptions {
  readonly level: Level;
  /** The puzzles are those of this seed's blocks in a tournament, in order. */
  readonly seed: string;
  readonly scores: HighScores;
  readonly clock?: Clock;
}

/** One puzzle of a session. */
interface Attempt {
  readonly level: Level;
  readonly givens: Grid;
  readonly match: SudokuMatch;
  readonly timer: Timer;
  verdicts: Verdicts;
  highlighted: readonly number[];
  recorded: boolean;
}

const COVERED: CellSnapshot = { digit: BLANK, kind: 'blank', highlighted: false };

/** A person at one puzzle after another, whatever the screen. What is refused changes nothing, and returns why. */
export class SudokuSession {
  readonly #options: SessionOptions;
  #dealt = 0;
  #attempt: Attempt;

  /** With `kept`, it goes on from that puzzle, in a pause. */
  constructor(options: SessionOptions, kept?: KeptPuzzle) {
    this.#options = options;
    this.#attempt = this.#deal(options.level, kept?.givens);
    if (kept === undefined) return;
    for (const [cell, digit] of kept.entries) this.enter(cell, digit);
    this.#attempt.timer.stopAt(kept.milliseconds);
  }

  /** The puzzle to store, or `undefined` once its time is among the high scores. */
  keep(): KeptPuzzle | undefined {
    const { level, givens, timer, recorded } = this.#attempt;
    return recorded ? undefined : { level, givens, entries: this.#entries(), milliseconds: timer.milliseconds };
  }

  snapshot(): SessionSnapshot {
    const { level, match, timer, verdicts, highlighted, recorded } = this.#attempt;
    const status = this.#status();
    const cell = (digit: number, at: number): CellSnapshot =>
      status === 'paused' ? COVERED : { digit, kind: verdicts.kindOf(at), highlighted: highlighted.includes(at) };
    const cells = match.view().grid().map(cell);
    return {
      level,
      status,
      milliseconds: timer.milliseconds,
      cells,
      mayRecord: status === 'solved' && !recorded,
      entries: this.#entries().length,
    };
  }

  /** `cell` is from 0 to 80. The digit 0 rubs it out. */
  enter(cell: number, digit: number): SessionRefusal | undefined {
    const attempt = this.#attempt;
    const refusal = this.#checkPlaying() ?? attempt.match.apply(enter(cell, digit));
    if (refusal !== undefined) return refusal;
    if (attempt.match.actor === NOBODY) attempt.timer.stop();
    attempt.verdicts.judge(cell, digit);
    const clashes = attempt.match.view().clashes(cell);
    attempt.highlighted = clashes.length === 0 ? [] : [cell, ...clashes];
    return undefined;
  }

  /** Rubs out every entry. The timer runs on, since the player has seen the puzzle. */
  clear(): SessionRefusal | undefined {
    const refusal = this.#checkPlaying();
    if (refusal !== undefined) return refusal;
    const attempt = this.#attempt;
    for (const cell of CELLS) if (attempt.givens[cell] === BLANK) attempt.match.apply(enter(cell, BLANK));
    attempt.verdicts = new Verdicts(attempt.givens);
    attempt.highlighted = [];
    return undefined;
  }

  pause(): SessionRefusal | undefined {
    const refusal = this.#checkPlaying();
    if (refusal === undefined) this.#attempt.timer.stop();
    return refusal;
  }

  resume(): SessionRefusal | undefined {
    if (this.#status() !== 'paused') return 'notPaused';
    this.#attempt.timer.start();
    return undefined;
  }

  /** A new puzzle, with the timer at zero. */
  restart(level: Level = this.#attempt.level): void {
    this.#attempt = this.#deal(level);
  }

  /** Enters the solved puzzle's time in the high scores, once, and returns its place. If that throws, it may be tried again. */
  async record(typed: string): Promise<number | SessionRefusal> {
    const attempt = this.#attempt;
    const name = typedName(typed);
    if (this.#status() !== 'solved') return 'notSolved';
    if (attempt.recorded) return 'recorded';
    if (name === undefined) return 'badName';
    // Set before the wait, so that a second call in the meantime is refused.
    attempt.recorded = true;
    try {
      return await this.#options.scores.add(attempt.level, { name, milliseconds: attempt.timer.milliseconds });
    } catch (error) {
      attempt.recorded = false;
      throw error;
    }
  }

  #entries(): KeptPuzzle['entries'] {
    const { match, verdicts } = this.#attempt;
    const grid = [...match.view().grid().entries()];
    return ['right', 'wrong'].flatMap((kind) => grid.filter(([cell]) => verdicts.kindOf(cell) === kind));
  }

  #status(): SessionSnapshot['status'] {
    if (this.#attempt.match.actor === NOBODY) return 'solved';
    return this.#attempt.timer.running ? 'playing' : 'paused';
  }

  #checkPlaying(): SessionRefusal | undefined {
    return ({ playing: undefined, paused: 'paused', solved: 'over' } as const)[this.#status()];
  }

  #deal(level: Level, kept?: Grid): Attempt {
    const { seed, clock = () => performance.now() } = this.#options;
    const luck = Luck.ofBlock(seed, this.#dealt++);
    const givens = kept ?? generate(level, luck.cards);
    const match = startMatch(givens, Infinity, luck);
    const timer = new Timer(clock);
    return { level, givens, match, timer, verdicts: new Verdicts(givens), highlighted: [], recorded: false };
  }
}

type CellKind = 'blank' | 'given' | 'right' | 'wrong';

/** An entry is right when the givens and the right entries so far can still be completed with it. */
class Verdicts {
  readonly #givens: Grid;
  /** The givens and the right entries. It always has a solution. */
  readonly #right: number[];
  /** The digit of each wrong entry by its cell, the oldest first. */
  readonly #wrong = new Map<number, number>();

  constructor(givens: Grid) {
    this.#givens = givens;
    this.#right = [...givens];
  }

  kindOf(cell: number): CellKind {
    if (this.#givens[cell] !== BLANK) return 'given';
    if (this.#wrong.has(cell)) return 'wrong';
    return this.#right[cell] === BLANK ? 'blank' : 'right';
  }

  judge(cell: number, digit: number): void {
    const wasRight = this.kindOf(cell) === 'right';
    this.#right[cell] = BLANK;
    this.#wrong.delete(cell);
    if (digit !== BLANK && !this.#admit(cell, digit)) this.#wrong.set(cell, digit);
    if (!wasRight) return;
    // Where there are many solutions, the entry that has gone may have been all that made another wrong.
    for (const [other, itsDigit] of this.#wrong) if (this.#admit(other, itsDigit)) this.#wrong.delete(other);
  }

  #admit(cell: number, digit: number): boolean {
    const fits = solve(this.#right.with(cell, digit)).count !== 'none';
    if (fits) this.#right[cell] = digit;
    return fits;
  }
}
