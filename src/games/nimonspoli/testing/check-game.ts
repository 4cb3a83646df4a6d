import type { Answer } from '../../../agents/base.js';
import { Random } from '../../../agents/random.js';
import { type Match, NOBODY, type Outcome } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import { type Event, type PublicEvent, publicEvent } from '../../../engine/nimonspoli/events.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { messageOf } from '../../../support/errors.js';
import { checkOptions } from '../../../support/options.js';
import { checkInvariants, Ledger } from './invariants.js';
import { applyOrThrow, openMatch, type TestGame } from './test-game.js';

export interface CheckOptions {
  /** Agent classes, from seat 0, each with its default parameters. Any seat left over plays at random. */
  readonly agents?: readonly (new () => { decide(view: View): Answer<Action>; onEvent?(event: PublicEvent): void })[];
  /** A check of your own, given the events since it last ran. It runs at the start and after each action. */
  readonly onStep?: (match: Match<Action, View>, events: readonly Event[]) => void;
}

/**
 * Plays the game's actions, and then lets the agents play it to the end. It rejects at the first broken invariant,
 * illegal action or thrown error, and says where in the game that was.
 */
export async function checkGame(game: TestGame, options: CheckOptions = {}): Promise<Outcome> {
  checkOptions('checkGame', options, { agents: 'an array', onStep: 'a function' });
  const { agents = [], onStep } = options;
  const { actions = [] } = game;
  const unchecked: Event[] = [];
  const match = openMatch({ ...game, actions: [] }, (event) => unchecked.push(event));
  const seated = Array.from({ length: game.players }, (_, seat) => new (agents[seat] ?? Random<Action>)());
  const ledger = new Ledger(match.view(0));
  const checkStep = (): void => {
    const events = unchecked.splice(0);
    checkInvariants(match);
    ledger.check(match.view(0), events);
    onStep?.(match, events);
    for (const [seat, agent] of seated.entries()) for (const event of events) agent.onEvent?.(publicEvent(event, seat));
  };

  checkStep();
  for (let step = 0; match.actor !== NOBODY; step++) {
    const view = match.view(match.actor);
    const { round, seat, question } = view;
    try {
      applyOrThrow(match, step < actions.length ? actions[step] : await seated[seat].decide(view));
      checkStep();
    } catch (cause) {
      throw new Error(`Action ${step + 1}, round ${round}, seat ${seat} asked "${question}": ${messageOf(cause)}`, {
        cause,
      });
    }
  }
  return match.outcome();
}
