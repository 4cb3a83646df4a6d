import type { FaultSummary } from '../../play/faults.js';
import type { Summary } from '../../stats/tally.js';
import type { ExperimentOptions, Repeatability } from '../runner.js';

export interface TournamentOptions extends ExperimentOptions {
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
  /** Keeps each game's actions. */
  readonly record?: boolean;
}

export interface TournamentResult extends Summary, Repeatability {
  readonly game: string;
  readonly seed: string;
  readonly folder?: string;
  readonly faults: readonly FaultSummary[];
  /** For a run from a save: its players and their agents, by seat. */
  readonly players?: readonly { readonly name: string; readonly agent: string }[];
  /** Why the run ended before all its games were played, if it did. */
  readonly stopped?: string;
}
