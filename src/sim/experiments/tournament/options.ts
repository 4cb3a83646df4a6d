import type { ExecutorOptions } from '../../executors/executor.js';
import type { RunOptions } from '../../plan/plan.js';
import type { FaultSummary } from '../../play/faults.js';
import type { Summary } from '../../stats/tally.js';

export interface Progress {
  /** Games played so far. */
  readonly done: number;
  /** The most that will be played. */
  readonly total: number;
  readonly workers: number;
}

export interface TournamentOptions extends RunOptions, ExecutorOptions {
  /** Agents' texts, as on the command line. One that is listed twice has two seats. */
  readonly agents?: readonly string[];
  /** Rounded up to whole blocks. The default is 10,000. */
  readonly games?: number;
  /** Seats at a table. The default is all the agents, up to the game's most. */
  readonly players?: number;
  /** Seats the agents as listed, one game a block. */
  readonly fixedSeats?: boolean;
  /** A saved game to play out, with the agents in the places of its players. */
  readonly from?: string;
  /** The run folder. With none, no files are written. */
  readonly out?: string;
  /** Goes on with the run in `out`. */
  readonly resume?: boolean;
  /** Keeps each game's actions. */
  readonly record?: boolean;
  readonly onProgress?: (progress: Progress) => void;
}

export interface TournamentResult extends Summary {
  readonly game: string;
  readonly seed: string;
  readonly folder?: string;
  readonly faults: readonly FaultSummary[];
  /** For a run from a save: its players and their agents, by seat. */
  readonly players?: readonly { readonly name: string; readonly agent: string }[];
  /** Why the run ended before all its games were played, if it did. */
  readonly stopped?: string;
}
