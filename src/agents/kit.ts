import type { Game, GameEvent, SeatView, Setup } from '../engine/game.js';
import type { Values } from '../engine/parameters.js';
import type { Setting } from '../support/values.js';
import type { AgentClass } from './base.js';
import type { Decisions } from './decisions.js';
import type { Encoding } from './encoding.js';
import type { CodeMonitor } from './entrant.js';

/** A game with its agents: all that the commands need to run it. */
export interface Kit<Action = unknown, View extends SeatView<Action> = SeatView<Action>, Event = GameEvent> {
  readonly game: Game<Action, View, Event>;
  /** The built-in agents, by name. */
  readonly agents: Readonly<Record<string, AgentClass<Action, View>>>;
  /** The quick agent that finishes a game for a seat that has forfeited. */
  readonly standIn: string;
  /** The agents of a tournament that names none. */
  readonly demonstration: readonly string[];
  /**
   * The game's classes that the package exports, by name. A user's file is given these in place of the library's own
   * copies, since a game runs faster when all its agents share one copy.
   */
  readonly classes?: Readonly<Record<string, unknown>>;
  /** For a game whose agents have a method for each kind of decision. */
  readonly decisions?: Decisions<Action, View>;
  /** For a game that has buildings: how many the view's seat has. A sweep reports them. */
  buildingsOf?(view: View): number;
  /** For a game that can be learned. */
  readonly encoding?: Encoding<Action, View>;
  /** Set by the loader, for a user's game. */
  readonly monitor?: CodeMonitor;
  /** For a game whose boards and saves come from files. */
  files?(): Promise<GameFiles>;
}

/** Finds a game by its name or the path of its file. With no name, it gives the default game. */
export type LoadKit = (name?: string) => Promise<Kit>;

/** `set` is what the user set, as it was typed. Besides the game's settings, it may name parts of the board. */
export interface GameFiles<Own extends Setup = Setup> {
  /** Reads a board folder, or the default board. */
  readBoard(folder: string | undefined, set: Values): Setup & { warnings: string[] };
  /** `what` is a phrase for the error, such as "--set key". */
  settingOf(setup: Own, typed: string, what: string): Setting;
  changeSetup(setup: Own, set: Values): Setup;
  /** Reads a save. It takes from `fallback` what it does not hold itself, and `set` overrides both. */
  readStart(path: string, fallback: Own, set?: Values): Promise<SavedStart>;
  /** Checks the board and position of a setup that came as JSON. `where` names its source in the error. */
  checkBoard(setup: Setup, where: string): Promise<Pick<Setup, 'board' | 'position'>>;
}

/** A saved game as the start of many. */
export interface SavedStart {
  readonly setup: Setup;
  /** The players, by seat. */
  readonly names: string[];
  /** The seats in the order that the file lists their players. */
  readonly listed: number[];
  readonly warnings: string[];
}
