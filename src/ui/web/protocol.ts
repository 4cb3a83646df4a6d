// What the server tells the page. What the page may ask is in server/requests.ts.
import type { FaultKind } from '../../agents/fault.js';
import type { Outcome } from '../../engine/game.js';
import type { Action } from '../../engine/nimonspoli/actions.js';
import type { Card } from '../../engine/nimonspoli/cards.js';
import type { Event } from '../../engine/nimonspoli/events.js';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import type { Snapshot } from '../../engine/nimonspoli/snapshot.js';
import type { Level } from '../../engine/sudoku/generator.js';
import type { LogEntry } from '../../games/nimonspoli/files/saves/save.js';
import type { HighScore } from '../../games/sudoku/files/scores.js';
import type { SittingSnapshot } from '../../games/sudoku/session/sitting.js';
import type { Catalogue, Language } from '../messages/language.js';
import type { Profile } from '../session/leaderboard-file.js';

/** The status of a request that was meant for an earlier moment. The page must catch up. */
export const STALE = 409;
/** The status of a save that would overwrite another. The page asks, and may send it again. */
export const SLOT_TAKEN = 412;

/** In every language, so that the page can change its own at any time. */
export type Sentence = Catalogue<string>;

export interface Site {
  readonly version: string;
  readonly lang: Language;
  /** The strategies that a new match may seat, those of the command line first. */
  readonly agents: readonly string[];
  readonly players: { readonly min: number; readonly max: number };
  readonly levels: readonly Level[];
  readonly run: RunSummary | null;
}

/** An action that a control stands for. It is legal unless it has a `refusal`. */
export interface Offer {
  readonly action: Action;
  /** Negative if it brings cash in. */
  readonly cost?: number;
  /** It is a mortgage that first sells the buildings on its colour. */
  readonly sellsBuildings?: boolean;
  readonly refusal?: Sentence;
}

/** All that lies on the table at one moment. */
export interface Scene extends Omit<Snapshot, 'seat' | 'hand'> {
  /** By seat: what the properties and buildings are worth. */
  readonly worth: readonly number[];
  /** By seat; `null` for one that is hidden. */
  readonly hands: readonly (readonly Card[] | null)[];
  readonly dice: readonly [number, number] | null;
}

/** A line of the story. A `turn` starts a paragraph. */
export interface Line {
  /** The same for as long as the line is shown, so that a screen reader reads it once. */
  readonly key: string;
  readonly text: Sentence;
  readonly kind: 'turn' | 'event' | 'reason' | 'alert';
  readonly seat?: number;
}

export interface Player {
  readonly name: string;
  /** A COM's strategy. */
  readonly agent?: string;
}

/** A live match, as the person at the screen may see it. */
export interface Frame {
  readonly match: string;
  /** An action must name it, so that one meant for an earlier moment is refused. */
  readonly version: number;
  readonly setup: NimonspoliSetup;
  readonly players: readonly Player[];
  readonly scene: Scene;
  /** The latest lines. */
  readonly story: readonly Line[];
  /** Empty unless a person is to decide. */
  readonly offers: readonly Offer[];
  readonly hint: Sentence | null;
  readonly maySave: boolean;
  readonly unranked: boolean;
  readonly result: { readonly outcome: Outcome; readonly leaderboard: Sentence } | null;
}

export interface LogPage {
  /** The place of the first of `entries` in the whole log, from 0. */
  readonly first: number;
  readonly entries: readonly LogEntry[];
}

export interface Slot {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export interface SudokuFrame {
  /** `puzzle` tells this one from those before, so that an entry meant for another is refused. */
  readonly sitting: (SittingSnapshot & { readonly puzzle: string }) | null;
  /** The place that a time has just taken among the high scores. */
  readonly place?: number;
}

export interface ScoresPage {
  readonly levels: readonly { readonly level: Level; readonly scores: readonly HighScore[] }[];
  readonly warnings: readonly string[];
}

export interface LeaderboardPage {
  readonly profiles: readonly Profile[];
  readonly warnings: readonly string[];
}

export interface RunSummary {
  readonly folder: string;
  readonly game: string;
  readonly games: number;
  readonly agents: readonly string[];
  readonly endings: readonly string[];
  readonly faults: readonly FaultKind[];
}

export interface GameRow {
  /** From 1. */
  readonly number: number;
  readonly rounds: number;
  readonly end: string;
  readonly seats: readonly { readonly agent: string; readonly won: boolean; readonly fault?: FaultKind }[];
}

export interface GamesPage {
  readonly games: readonly GameRow[];
  /** The game to go on from, or `null` at the end of the run. A page may be short, or empty, before that. */
  readonly next: number | null;
}

/** One action of a replay, and what came of it. The first step is the opening, and has no action. */
export interface Step {
  readonly seat?: number;
  readonly reason?: string;
  readonly faults?: readonly { readonly seat: number; readonly kind: FaultKind; readonly message: string }[];
  readonly events: readonly Event[];
  /** The fields of the scene that differ from the step before. */
  readonly changes: Partial<Scene>;
}

/** A game of a run, played again. */
export interface Reel {
  readonly setup: NimonspoliSetup;
  readonly players: readonly Player[];
  readonly standIn: string;
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
  /** Whether it ended as `games.csv` says. */
  readonly matches: boolean;
  readonly warnings: readonly string[];
}
