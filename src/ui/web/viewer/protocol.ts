// What the server tells the viewer of a run.
import type { FaultKind } from '../../../agents/fault.js';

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
