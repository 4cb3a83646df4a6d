import type { Game, Match, Outcome } from '../game.js';
import type { ValuesOf } from '../parameters.js';
import {
  type Action,
  actorOf,
  apply,
  candidatesOf,
  copyState,
  ENDINGS,
  type Event,
  HANDS,
  MEASURES,
  outcomeOf,
  type Refusal,
  SETTINGS,
  type State,
} from './rules.js';
import { View } from './view.js';

export const rps: Game<Action, View, Event> = {
  name: 'rps',
  players: { min: 2, max: 2 },
  settings: SETTINGS,
  endings: ENDINGS,
  measures: MEASURES,
  publicEvent: (event) => event,

  prepare(setup) {
    const { throws } = setup.settings as ValuesOf<typeof SETTINGS>;
    return (_, luck, observer) =>
      new RpsMatch({ throws, shown: [[], []], hidden: undefined, taken: [0, 0], luck, observer });
  },
};

class RpsMatch implements Match<Action, View> {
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
