import type { SeatView } from '../engine/game.js';
import type { Answer, BaseAgent } from './base.js';
import { AgentFault } from './fault.js';

/** The kinds of decision in a game, so that a study can hand one of them to another agent. */
export interface Decisions<Action = unknown, View extends SeatView<Action> = SeatView<Action>> {
  /** The names of the methods that take them. */
  readonly names: readonly string[];
  /** An agent for one seat of one game, which puts each decision to the agent that `agentFor` gives for it. */
  mix(agentFor: (name: string) => BaseAgent<Action, View, unknown>): BaseAgent<Action, View, unknown>;
}

/**
 * The decisions of a game whose base class has a method for each. An agent that overrides `decide`, as a program or a
 * search does, has no such methods to call. It is asked for its action, and `answers` reads from that what the method
 * would have returned, which is nothing if the action belongs to another decision.
 */
export function decisionsOf<Action, View extends SeatView<Action> & { check?(action: Action): string | undefined }>(
  Base: new () => BaseAgent<Action, View, unknown> & { decide(view: View): Answer<Action> },
  answers: Readonly<Record<string, (action: Action) => unknown>>,
): Decisions<Action, View> {
  type Player = BaseAgent<Action, View, unknown>;
  const names = Object.keys(answers);

  class Mixed extends Base {
    /** One question may hold several decisions, and an agent is asked for its action only once. */
    readonly #actions = new Map<Player, Answer<Action>>();
    readonly #parts: readonly Player[];

    constructor(agentFor: (name: string) => Player) {
      super();
      this.#parts = [...new Set(names.map(agentFor))];
      const listeners = this.#parts.filter((agent) => agent.onEvent !== undefined);
      if (listeners.length > 0) {
        this.onEvent = (event) => {
          for (const agent of listeners) agent.onEvent?.(event);
        };
      }
      for (const name of names) {
        const agent = agentFor(name);
        const byMethod = agent.decide === Base.prototype.decide;
        Reflect.set(
          this,
          name,
          byMethod ? Reflect.get(agent, name).bind(agent) : this.#byAction.bind(this, agent, name),
        );
      }
    }

    override decide(view: View): Answer<Action> {
      if (this.#actions.size > 0) this.#actions.clear();
      if (this.onReason !== undefined) for (const part of this.#parts) part.onReason = this.onReason;
      return super.decide(view);
    }

    #byAction(agent: Player, name: string, view: View): unknown {
      const answerIn = (action: Action): unknown => {
        const refusal = view.check?.(action);
        if (refusal !== undefined) throw new AgentFault('illegal', `${JSON.stringify(action)} was refused: ${refusal}`);
        return answers[name](action);
      };
      const action = this.#actions.get(agent) ?? agent.decide(view);
      this.#actions.set(agent, action);
      return action instanceof Promise ? action.then(answerIn) : answerIn(action);
    }
  }

  return { names, mix: (agentFor) => new Mixed(agentFor) };
}
