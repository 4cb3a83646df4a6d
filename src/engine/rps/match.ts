import type { Match, Outcome } from '../game.js';
import { type Action, HANDS } from './hands.js';
import { actorOf, apply, candidatesOf, copyState, outcomeOf, type Refusal, type State } from './rules.js';
import { View } from './view.js';

export class RpsMatch implements Match<Action, View> {
  readonly #state: State;
  readonly #views: readonly View[];

  constructor(state: State) {
    this.#state = state;
    this.#views = [new View(state, 0), new View(state, 1)];
  }

  get actor(): number {
    return actorOf(this.#state);
  }

  candidates(): Action[] {
    return candidatesOf(this.#state);
  }

  apply(action: Action): Refusal | undefined {
    return apply(this.#state, action);
  }

  copy(): RpsMatch {
    return new RpsMatch(copyState(this.#state, this.#state.luck.copy()));
  }

  view(seat: number): View {
    return this.#views[seat];
  }

  outcome(): Outcome {
    return outcomeOf(this.#state);
  }
}

export function forkMatch(state: State, seat: number, key?: number): RpsMatch {
  const fork = copyState(state, state.luck.forFork(seat, key));
  if (seat === 1 && fork.hidden !== undefined) fork.hidden = HANDS[fork.luck.cards.below(HANDS.length)];
  return new RpsMatch(fork);
}
