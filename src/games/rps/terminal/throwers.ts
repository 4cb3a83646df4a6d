import { pickAtRandom } from '../../../agents/base.js';
import type { Match } from '../../../engine/game.js';
import { type Action, HANDS, THROWS } from '../../../engine/rps/hands.js';
import type { View } from '../../../engine/rps/view.js';
import { printable } from '../../../support/text.js';
import type { Com } from '../../../ui/session/com.js';
import type { Terminal } from '../../../ui/terminal/terminal.js';
import { RPS } from '../messages.js';

/** Makes the actor's throw. */
export type Thrower = (match: Match<Action, View>) => Promise<void>;

export function person(terminal: Terminal, name: string, hidden: boolean): Thrower {
  const words = RPS[terminal.lang];
  const choices = [...HANDS.map((hand) => words.hands[hand]), words.random];
  const prompt = `${words.yourThrow(name, choices.map((choice, at) => `${at + 1} ${choice}`).join(', '))}: `;
  return async (match) => {
    const picked = await terminal.number(prompt, 1, choices.length, { hidden });
    match.apply(THROWS[HANDS[picked - 1] ?? pickAtRandom(match.view(match.actor), HANDS)]);
  };
}

/** An agent that fails is reported, and the match goes on without it. */
export function computer(terminal: Terminal, com: Com, onFailure: () => void): Thrower {
  return async (match) => {
    const failure = await terminal.wait(() => com.move(match));
    if (failure === undefined) return;
    terminal.refuse(RPS[terminal.lang].computerFailed(printable(failure)));
    onFailure();
  };
}
