import type { GameEvent, SeatView } from '../engine/game.js';
import { defaultsOf, type Parameters, type Values } from '../engine/parameters.js';

/** An answer now, or a promise of one. The runner waits only when it gets a promise. */
export type Answer<Value> = Value | Promise<Value>;

/** What the agents of all games share. Each seat of each game gets a new one, so fields start afresh. */
export abstract class BaseAgent<Action = unknown, View extends SeatView<Action> = SeatView<Action>, Params = Values> {
  /** The game that this class plays, or `undefined` if it plays any. */
  static readonly game: string | undefined;
  /** One line for the list of agents. */
  static readonly about: string | undefined;
  /** A built-in agent's revision goes up whenever its play changes, so that no run is resumed with other play. */
  static readonly revision: number = 1;
  /** What a user may set with `:key=value`, and `tune` may search. */
  static readonly parameters: Parameters = {};

  /** A value for each declared parameter. */
  declare params: Params;
  /** Set by a runner that wants to hear reasons. */
  declare onReason: ((reason: string) => void) | undefined;

  constructor(params: Params = defaultsOf(parametersOf(new.target)) as Params) {
    this.params = params;
    this.onReason = undefined;
  }

  /** The action to take. It is called whenever this seat must decide. */
  abstract decide(view: View): Answer<Action>;

  /**
   * An agent that has this method listens. Before each of its decisions it is given, in order, each event that it has
   * not yet heard, without what its seat may not know. A game in which nobody listens builds no events.
   */
  onEvent?(event: GameEvent): void;

  /** Attaches a reason to the decision being made. Given a function, it builds the text only if someone listens. */
  explain(reason: string | (() => string)): void {
    this.onReason?.(String(typeof reason === 'function' ? reason() : reason));
  }
}

/** A class of agents. Its constructor gets a checked value for each of its parameters. */
export interface AgentClass<Action = unknown, View extends SeatView<Action> = SeatView<Action>> {
  new (params?: never): BaseAgent<Action, View, unknown>;
  readonly prototype: BaseAgent<Action, View, unknown>;
  readonly game: string | undefined;
  readonly about: string | undefined;
  readonly revision: number;
  /** Marks a built-in agent that takes a hundred times as long as the others, so that a report replays fewer games. */
  readonly slow?: boolean;
  readonly parameters: Parameters;
  /** Reads the files that the parameters name, refuses a bad one, and gives the class that plays by them. */
  load?(params: Values): Promise<AgentClass<Action, View>>;
}

/** The class's own parameters, after those of the classes that it extends, whose methods still read them. */
export function parametersOf(Class: { readonly parameters: Parameters }): Parameters {
  const Parent = Object.getPrototypeOf(Class);
  return 'parameters' in Parent ? { ...parametersOf(Parent), ...Class.parameters } : Class.parameters;
}

export function createAgent<Action, View extends SeatView<Action>>(
  Class: AgentClass<Action, View>,
  params: Values,
): BaseAgent<Action, View, unknown> {
  const agent = new Class(params as never);
  // A constructor that calls `super()` with nothing would otherwise play with the defaults, and nobody would know.
  agent.params = params;
  return agent;
}

/** One of the items, each as likely, by the seat's own stream. */
export function pickAtRandom<Item>(view: SeatView, items: readonly Item[]): Item {
  return items[Math.floor(view.random() * items.length)];
}

/** Takes the next step with an answer once it is known. A closure in the caller would be allocated for every answer. */
export function whenKnown<Value, Rest extends unknown[], Action>(
  promise: Promise<Value>,
  step: (value: Value, ...rest: Rest) => Answer<Action>,
  ...rest: Rest
): Promise<Action> {
  return promise.then((value) => step(value, ...rest));
}
