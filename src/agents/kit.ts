import type { Game, GameEvent, SeatView } from '../engine/game.js';
import type { AgentClass } from './base.js';

/** A game with its agents: all that the commands need to run it. */
export interface Kit<Action = unknown, View extends SeatView<Action> = SeatView<Action>, Event = GameEvent> {
  readonly game: Game<Action, View, Event>;
  /** The built-in agents, by name. */
  readonly agents: Readonly<Record<string, AgentClass<Action, View>>>;
  /** The quick agent that finishes a game for a seat that has forfeited. */
  readonly standIn: string;
  /** The agents of a tournament that names none. */
  readonly demonstration: readonly string[];
}
