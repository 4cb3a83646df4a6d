import type { Outcome, SeatView, Setup } from '../engine/game.js';
import type { Parameters } from '../engine/parameters.js';
import type { BaseAgent } from './base.js';
import type { FileHashes } from './spec.js';

export type AnyAgent = BaseAgent<unknown, SeatView, unknown>;

/** An agent that has been found and checked, and can take seats. */
export interface Entrant {
  readonly name: string;
  readonly parameters: Parameters;
  /** Whether its agents have an `onEvent`. That must be known before a match starts, and so before any is made. */
  readonly listens?: boolean;
  /** A user's JavaScript has one, and its agents must be made and asked through it. */
  readonly monitor?: CodeMonitor;
  /** The hash of each file that it has been made of so far. One that is all built in has none. */
  files?(): FileHashes;
  /** A new agent, for one seat of one game. */
  create(): AnyAgent;
  /** To be awaited before each game, where there is one: it restarts a program that has died. */
  revive?(): Promise<void>;
  /** What only an `exec:` program has. */
  readonly program?: {
    gamesAtOnce(): number;
    failed(): boolean;
    /** With a `timeout`, the program fails if it takes more milliseconds than that over a decision. */
    enter(timeout: number | undefined): GameEntry;
  };
  /** A program has ended by the time that the promise settles. */
  close(): void | Promise<void>;
}

/** A program's part in one game. */
export interface GameEntry {
  create(): AnyAgent;
  /** Gives the game's result to each seat that has asked for results. */
  tell(outcome: Outcome): Promise<void>;
}

export interface LoadOptions {
  /** What a program is told of the board and settings. */
  readonly setup?: Setup;
  /** The run's limit on a decision, in milliseconds. */
  readonly timeout?: number;
  /** Whether it is loaded only to be checked, in a few games at most. */
  readonly trial?: boolean;
  /** The versions of files that are loaded already. It is added to. Without it, a file is read anew. */
  readonly loaded?: Map<string, Loaded>;
  /** The run's entrants so far, which a mix is made of. */
  readonly entrants?: readonly Entrant[];
}

/** A user's file, loaded. */
export interface Loaded {
  /** Its default export. */
  readonly exported: unknown;
  readonly monitor: CodeMonitor;
}

/** Within a call that goes through it, `Math.random()` is seeded and each file that is read is noted. */
export interface CodeMonitor {
  /** Makes one call, whose random numbers follow from the seed. */
  run<Result>(work: () => Result, seed: string): Result;
  /** A scope for all the calls of one seat, whose random numbers come from its view. */
  scope(view: Pick<SeatView, 'random'>): Scope;
  /** All that has been read so far, as it was read. */
  files(): FileHashes;
}

export interface Scope {
  enter(): void;
  /** If the result is a promise, the call lasts until that has settled. */
  leave(result: unknown): void;
}
