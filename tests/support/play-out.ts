import type { BaseAgent } from '../../src/agents/base.js';
import { type Match, NOBODY, type Outcome, type SeatView } from '../../src/engine/game.js';

/** Plays a match to its end with an agent for each seat. They must be trusted, and answer at once. */
export function playOut<Action, View extends SeatView<Action>>(
  match: Match<Action, View>,
  agents: readonly BaseAgent<Action, View, unknown>[],
): Outcome {
  for (let seat = match.actor; seat !== NOBODY; seat = match.actor) {
    const action = agents[seat].decide(match.view(seat));
    const refusal = match.apply(action as Action);
    if (refusal !== undefined) throw new Error(`${JSON.stringify(action)} was refused: ${refusal}`);
  }
  return match.outcome();
}
