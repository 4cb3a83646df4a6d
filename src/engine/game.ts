import type { Luck } from './luck.js';
import type { Parameters, Values } from './parameters.js';

/** Stands where a seat would, when there is none: the actor of a finished match, say. */
export const NOBODY = -1;

/** Why an action was refused: a code, which a front end turns into a sentence. */
export type Refusal = string;

/** Something that happened in a match, as plain data. */
export interface GameEvent {
  readonly type: string;
}

export type Observer<Event = GameEvent> = (event: Event) => void;

/** What a game is played with. It is plain JSON, so it can be stored, or sent to another thread or machine. */
export interface Setup {
  /** A value for each of the game's settings. */
  readonly settings: Values;
  /** For a game whose board comes from files. */
  readonly board?: unknown;
  /** Where matches start, if not at the beginning. */
  readonly position?: unknown;
  /** A person is playing, so a game with no limit needs no cap. */
  readonly attended?: boolean;
}

/** All that the runner knows of a game. Actions and events are plain JSON. */
export interface Game<Action = unknown, View extends SeatView<Action> = SeatView<Action>, Event = GameEvent> {
  readonly name: string;
  /** How many may play. The most is four, so that a shared win is a whole number of twelfths. */
  readonly players: { readonly min: number; readonly max: number };
  readonly settings: Parameters;
  /** Each way that a match can end. */
  readonly endings: readonly string[];
  /** The names of the whole numbers that an outcome gives for each seat. */
  readonly measures: readonly string[];
  /** What the seat may know of an event. Without it, no agent can listen to the game's events. */
  publicEvent?(event: Event, seat: number): GameEvent;
  /** Works out once what every match with this setup shares, and returns the function that starts one. */
  prepare(setup: Setup): Start<Action, View, Event>;
}

export type Start<Action = unknown, View extends SeatView<Action> = SeatView<Action>, Event = GameEvent> = (
  players: number,
  luck: Luck,
  observer?: Observer<Event>,
) => Match<Action, View>;

/** One playing of a game. It never calls a player: it stands still until someone applies an action. */
export interface Match<Action = unknown, View extends SeatView<Action> = SeatView<Action>> {
  /** The seat that must decide, from 0, or -1 once the match is over. */
  readonly actor: number;
  /** A short list of legal actions. It is empty only when the match is over. */
  candidates(): Action[];
  /**
   * Takes the action for the actor and runs on to the next decision. Anything illegal, of whatever type, changes
   * nothing and returns the reason. The reason `stalled` means that the actor has had too many actions in this turn.
   */
  apply(action: Action): Refusal | undefined;
  /** A match that goes on exactly as this one would, with no observer. */
  copy(): Match<Action, View>;
  /** The seat's view: the same live object each time. */
  view(seat: number): View;
  /** The result. Before the end, it ranks the seats as they stand. */
  outcome(): Outcome;
}

/** A match of a game with two dice, which can be told what they will show. */
export interface DiceMatch<Action = unknown, View extends SeatView<Action> = SeatView<Action>>
  extends Match<Action, View> {
  /** Queues a roll, for whoever rolls next, ahead of the random ones. Each face is from 1 to 6. */
  setDice(first: number, second: number): void;
  copy(): DiceMatch<Action, View>;
}

/** What one seat may know. Nothing on it changes the match, or gives away what is hidden or still to come. */
export interface SeatView<Action = unknown> {
  readonly seat: number;
  /** In a game that has rounds, a number that changes as each begins. A sweep is quicker with it. */
  readonly round?: number;
  /** A short list of legal actions; empty while another seat is to decide. */
  candidates(): Action[];
  /** A number from 0 up to 1, from this seat's own seeded stream. */
  random(): number;
  /**
   * A match to play ahead in, with all that this seat cannot see dealt afresh.
   * Forks given the same whole number `luck` get the same deal and the same dice.
   */
  fork(luck?: number): Match<Action, SeatView<Action>>;
  /** All that the seat may know, as plain data. */
  toJSON(): object;
}

export interface Outcome {
  /** One of the game's endings, or `undefined` while the match goes on. */
  readonly end: string | undefined;
  readonly rounds: number;
  readonly seats: readonly SeatOutcome[];
}

export interface SeatOutcome {
  /** 1 plus the number of seats that did better. */
  readonly rank: number;
  readonly won: boolean;
  /** How well the seat did, in the game's own unit. Finer than the rank, for search and learning. */
  readonly score: number;
  /** In the order of the game's `measures`. */
  readonly measures: readonly number[];
}

/** A seat's rank among `seats`, where `beats` says whether the first did strictly better than the second. */
export function rankAmong<Seat>(seat: Seat, seats: readonly Seat[], beats: (a: Seat, b: Seat) => boolean): number {
  let rank = 1;
  for (const other of seats) if (beats(other, seat)) rank++;
  return rank;
}
