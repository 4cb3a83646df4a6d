import { pickAtRandom } from '../../agents/base.js';
import type { AnyAgent, Entrant } from '../../agents/roster.js';
import type { Match } from '../../engine/game.js';
import { type Action, HANDS, THROWS } from '../../engine/rps/hands.js';
import type { View } from '../../engine/rps/view.js';
import { RPS } from '../../messages/rps/messages.js';
import { messageOf } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import { InputEnded, type Terminal } from '../terminal.js';

/** Makes the actor's throw. */
export type Thrower = (match: Match<Action, View>) => Promise<void>;

export function person(terminal: Terminal, name: string, hidden: boolean): Thrower {
  const words = RPS[terminal.lang];
  const choices = [...HANDS.map((hand) => words.hands[hand]), words.random];
  const prompt = `${words.yourThrow(name, choices.map((choice, at) => `${at + 1} ${choice}`).join(', '))}: `;
  return async (match) => {
    const picked = await terminal.number(prompt, 1, choices.length, { hidden });
    if (picked > HANDS.length) throwAtRandom(match);
    else match.apply(THROWS[HANDS[picked - 1]]);
  };
}

/** An agent that fails is reported, and the match goes on without it. */
export function computer(terminal: Terminal, entrant: Entrant, onFailure: () => void): Thrower {
  let agent: AnyAgent | undefined;
  let failed = false;
  const decide = async (match: Match<Action, View>): Promise<unknown> => {
    if (agent === undefined) await entrant.revive?.();
    agent ??= entrant.create();
    return agent.decide(match.view(match.actor));
  };
  return async (match) => {
    if (failed) return throwAtRandom(match);
    try {
      const refusal = match.apply((await terminal.wait(() => decide(match))) as Action);
      if (refusal !== undefined) throw new Error(refusal);
    } catch (error) {
      if (error instanceof InputEnded) throw error;
      terminal.refuse(RPS[terminal.lang].computerFailed(printable(messageOf(error))));
      failed = true;
      onFailure();
      throwAtRandom(match);
    }
  };
}

function throwAtRandom(match: Match<Action, View>): void {
  match.apply(pickAtRandom(match.view(match.actor), match.candidates()));
}
