// What the server tells the viewer of a run.
import type { FaultKind } from '../../../agents/fault.js';
import type { GameEvent, Outcome, Setup } from '../../../engine/game.js';
import type { Catalogue } from '../../messages/language.js';

/** The folder that is served. */
export interface Served {
  readonly folder: string;
  /** The runs of a study. An address chooses one by its `run`. A tournament's folder has none, since it is one. */
  readonly runs: readonly string[];
}

export interface RunSummary {
  readonly game: string;
  readonly games: number;
  readonly agents: readonly string[];
  readonly endings: readonly string[];
  /** What a language calls each ending, where that is not its name in `games.csv`. */
  readonly endingWords: Partial<Catalogue<Readonly<Record<string, string>>>>;
}

/** A game as `games.csv` has it. */
export interface GameRow {
  /** From 1. */
  readonly number: number;
  readonly rounds: number;
  readonly end: string;
  readonly seats: readonly SeatRow[];
}

export interface SeatRow {
  readonly agent: string;
  readonly won: boolean;
  readonly rank: number;
  readonly fault?: FaultKind;
}

export interface GamesPage {
  /** In the order in which they were found, which is backwards for a search `before` a game. */
  readonly games: readonly GameRow[];
  /** The `from` or `before` that goes on with the search, or `null` at its end. A page may be short before that. */
  readonly next: number | null;
}

/** One action of a replay, and what came of it. The first step is the opening, and has no action. */
export interface Step<Event = GameEvent, Scene = object> {
  readonly seat?: number;
  readonly reason?: string;
  /** The seats that forfeited just before the action. */
  readonly faults?: readonly { readonly seat: number; readonly kind: FaultKind; readonly message: string }[];
  readonly events: readonly Event[];
  /** For a game that the page draws: the fields of its scene that differ from the step before. */
  readonly changes?: Partial<Scene>;
  /** For any other game: its narration. */
  readonly lines?: readonly string[];
  /** In the last step: the result, with the forfeits taken into account. */
  readonly outcome?: Outcome;
}

/** A game of a run, played again, and checked against its row. */
export interface Replay<Event = GameEvent, Scene = object> {
  readonly game: string;
  readonly row: GameRow;
  readonly setup: Setup;
  /** By seat. */
  readonly names: readonly string[];
  readonly standIn: string;
  readonly steps: readonly Step<Event, Scene>[];
}
