import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import type { Answer } from '../../agents/base.js';
import type { AnyAgent, Entrant, Scope } from '../../agents/entrant.js';
import { faultKindOf } from '../../agents/fault.js';
import type { Game, GameEvent, Match, Observer, Refusal, SeatView } from '../../engine/game.js';
import { Failure, messageOf } from '../../support/errors.js';
import { packagePath } from '../../support/package.js';
import type { Fault } from '../plan/job.js';
import { throwsWhenRead } from './recording.js';

/** Why a seat forfeits. */
export type Cause = Pick<Fault, 'kind' | 'message' | 'stack'>;

/** Hears an action before it is tried, with the reason that the agent gave for it. */
export type DecisionListener = (seat: number, action: unknown, reason: string | undefined) => void;

type AgentMaker = Pick<Entrant, 'name' | 'create' | 'listens' | 'monitor'>;

/** The agent in one seat of one match. If it faults, the seat has forfeited, and the stand-in plays on in its place. */
export class SeatedAgent {
  readonly #seat: number;
  readonly #standIn: AgentMaker;
  readonly #onDecision: DecisionListener | undefined;
  readonly #hearsReasons: boolean;
  #entrant: AgentMaker;
  #agent: AnyAgent | undefined = undefined;
  #scope: Scope | undefined = undefined;
  /** The match in which the agent can be asked at once, with no scope to enter and no events to tell. It saves 3%. */
  #readyFor: Match | undefined = undefined;
  #view: SeatView | undefined = undefined;
  #reason: string | undefined = undefined;
  #forfeited = false;
  /** The events since the agent's last decision, if it listens. */
  #unheard: GameEvent[] | undefined = undefined;

  constructor(
    seat: number,
    entrant: AgentMaker,
    standIn: AgentMaker,
    onDecision?: DecisionListener,
    hearsReasons = true,
  ) {
    this.#seat = seat;
    this.#entrant = entrant;
    this.#standIn = standIn;
    this.#onDecision = onDecision;
    this.#hearsReasons = hearsReasons && onDecision !== undefined;
    if (entrant.listens) this.#unheard = [];
  }

  get listens(): boolean {
    return this.#unheard !== undefined;
  }

  /** Keeps the public part of the event for the agent's next decision, so that a fault in `onEvent` is that decision's. */
  hear(game: Game, event: GameEvent): void {
    this.#unheard?.push({ ...(game.publicEvent?.(event, this.#seat) as GameEvent) });
  }

  get forfeited(): boolean {
    return this.#forfeited;
  }

  /**
   * Asks for an action and applies it. After a fault it returns the cause, the match is as it was, and the next move is
   * the stand-in's. It returns a promise only if the agent does.
   */
  move(match: Match): Answer<Cause | undefined> {
    let answer: unknown;
    try {
      answer = this.#decide(match);
    } catch (thrown) {
      return this.forfeit(causeOfThrow(thrown));
    }
    return this.#apply(match, answer);
  }

  /** Asks for a decision that is known to fail, so that the stand-in finds the seat's random stream where it did before. */
  async askInVain(match: Match): Promise<void> {
    try {
      await this.#decide(match);
    } catch {
      // The caller forfeits with the fault as it was logged.
    }
  }

  forfeit(cause: Cause): Cause {
    if (this.#forfeited) throw new Failure(`the stand-in, ${this.#standIn.name}, failed too: ${cause.message}`);
    this.#forfeited = true;
    this.#entrant = this.#standIn;
    this.#agent = undefined;
    this.#readyFor = undefined;
    this.#scope = undefined;
    this.#reason = undefined;
    this.#unheard = undefined;
    return cause;
  }

  #decide(match: Match): unknown {
    return match === this.#readyFor
      ? (this.#agent as AnyAgent).decide(this.#view as SeatView)
      : this.#prepareAndAsk(match);
  }

  #prepareAndAsk(match: Match): unknown {
    const view = match.view(this.#seat);
    const { monitor } = this.#entrant;
    if (monitor !== undefined) {
      this.#scope ??= monitor.scope(view);
      return this.#askWithin(this.#scope, view);
    }
    const answer = this.#ask(view);
    this.#view = view;
    if (!this.listens) this.#readyFor = match;
    return answer;
  }

  #askWithin(scope: Scope, view: SeatView): unknown {
    let answer: unknown;
    scope.enter();
    try {
      answer = this.#ask(view);
      return answer;
    } finally {
      scope.leave(answer);
    }
  }

  #ask(view: SeatView): unknown {
    const agent = this.#agent ?? this.#create();
    if (this.#unheard !== undefined) tell(agent, this.#unheard);
    return agent.decide(view);
  }

  /** The agent is made at its first decision, so that a constructor's fault is a fault like any other. */
  #create(): AnyAgent {
    const agent = this.#entrant.create();
    if (agent.onEvent !== undefined && !this.listens) throw new Error('onEvent must be a method, not a field');
    if (this.#hearsReasons) agent.onReason = this.#noteReason.bind(this);
    this.#agent = agent;
    return agent;
  }

  #noteReason(reason: string): void {
    this.#reason = reason;
  }

  #applyWhenKnown(match: Match, answer: Promise<unknown>): Promise<Cause | undefined> {
    // The scope stays open until the answer is known, so the next decision needs a new one.
    this.#scope = undefined;
    return answer.then(
      (action) => this.#apply(match, action),
      (thrown: unknown) => this.forfeit(causeOfThrow(thrown)),
    );
  }

  #report(action: unknown): void {
    this.#onDecision?.(this.#seat, action, this.#reason);
    this.#reason = undefined;
  }

  /** A promise is looked for only after a refusal, which changes nothing. Looking first would cost 3% of a game. */
  #apply(match: Match, action: unknown): Answer<Cause | undefined> {
    if (this.#onDecision !== undefined) {
      if (action instanceof Promise) return this.#applyWhenKnown(match, action);
      this.#report(action);
    }
    let refusal: Refusal | undefined;
    try {
      refusal = match.apply(action);
    } catch (thrown) {
      return this.forfeit(causeOfApplying(action, thrown));
    }
    if (refusal === undefined) return undefined;
    return action instanceof Promise
      ? this.#applyWhenKnown(match, action)
      : this.forfeit(causeOfRefusal(action, refusal));
  }
}

/** The observer for a match of these agents, which calls `other` too. If nobody listens, there is none. */
export function observerFor(
  game: Game,
  agents: readonly (SeatedAgent | undefined)[],
  other?: Observer,
): Observer | undefined {
  if (!agents.some((agent) => agent?.listens)) return other;
  return (event) => {
    for (const agent of agents) agent?.hear(game, event);
    other?.(event);
  };
}

function tell(agent: AnyAgent, unheard: GameEvent[]): void {
  for (const event of unheard.splice(0)) agent.onEvent?.(event);
}

const MAX_MESSAGE = 1000;
const DIST = packagePath('dist');
const OUR_CODE = [DIST + sep, `${pathToFileURL(DIST)}/`, 'node:internal', join('node_modules', 'piscina')];

/** The stack keeps only the agent's own frames. */
export function causeOfThrow(thrown: unknown): Cause {
  const stack = (thrown as Error | null | undefined)?.stack;
  const frames = typeof stack === 'string' ? stack.split('\n').filter((line) => /^\s+at /.test(line)) : [];
  const own = frames.filter((frame) => !OUR_CODE.some((ours) => frame.includes(ours))).map((frame) => frame.trim());
  return {
    kind: faultKindOf(thrown),
    message: messageOf(thrown).slice(0, MAX_MESSAGE),
    stack: own.length > 0 ? own.join('\n') : undefined,
  };
}

/** Unless a getter of the action threw, the fault is the game's, and is thrown on. */
function causeOfApplying(action: unknown, thrown: unknown): Cause {
  if (!throwsWhenRead(action)) throw thrown;
  return causeOfThrow(thrown);
}

function causeOfRefusal(action: unknown, refusal: Refusal): Cause {
  const shown = inspect(action, { depth: 1, breakLength: Infinity }).slice(0, MAX_MESSAGE);
  return refusal === 'stalled'
    ? { kind: 'stalled', message: `it never ended its turn; its last action was ${shown}` }
    : { kind: 'illegal', message: `${shown} was refused: ${refusal}` };
}
