import type { DiceMatch, Match, Outcome } from '../game.js';
import type { Action, Refusal } from './actions.js';
import { apply } from './apply.js';
import { candidatesOf } from './candidates.js';
import { redealHidden } from './cards.js';
import { outcomeOf } from './ending.js';
import type { Draw } from './events.js';
import { copyState, type State } from './state.js';
import { View } from './view.js';

let readState: (match: Match<Action, View>) => State;

/** The state behind the `Match` contract. It is private, since a fork shares its rules with the real match. */
export class NimonspoliMatch implements DiceMatch<Action, View> {
  readonly #state: State;
  readonly #views: (View | undefined)[] = [undefined, undefined, undefined, undefined];

  constructor(state: State) {
    this.#state = state;
  }

  get actor(): number {
    return this.#state.asked.seat;
  }

  candidates(): Action[] {
    return candidatesOf(this.#state);
  }

  apply(action: Action): Refusal | undefined {
    return apply(this.#state, action);
  }

  setDice(first: number, second: number): void {
    this.#state.luck.setDice(first, second);
  }

  /** The next draw from the deck that holds this chance or chest card gives it. */
  setDraw(card: Draw): void {
    this.#state.setDraw = card;
  }

  copy(): NimonspoliMatch {
    return new NimonspoliMatch(copyState(this.#state, this.#state.luck.copy()));
  }

  view(seat: number): View {
    return this.#views[seat] ?? this.#open(seat);
  }

  outcome(): Outcome {
    return outcomeOf(this.#state);
  }

  #open(seat: number): View {
    this.#views[seat] = new View(this.#state, seat);
    return this.#views[seat];
  }

  static {
    readState = (match) => (match as NimonspoliMatch).#state;
  }
}

/** For those who run a match and may see all of it: saves, front ends and invariant checks. Never for agents. */
export function stateOf(match: Match<Action, View>): State {
  return readState(match);
}

export function forkMatch(state: State, seat: number, key?: number): NimonspoliMatch {
  const fork = copyState(state, state.luck.forFork(seat, key));
  // A fork with no key need not be repeatable, so the seat's own stream deals, which saves seeding another.
  redealHidden(fork, seat, key === undefined ? state.luck.agent(seat) : fork.luck.cards);
  return new NimonspoliMatch(fork);
}
