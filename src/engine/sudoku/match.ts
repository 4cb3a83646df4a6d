import { type Match, NOBODY, type Outcome } from '../game.js';
import { type Action, apply, candidatesOf, copyState, outcomeOf, type Refusal, type State } from './rules.js';
import { View } from './view.js';

export class SudokuMatch implements Match<Action, View> {
  readonly #state: State;
  readonly #view: View;

  constructor(state: State) {
    this.#state = state;
    this.#view = new View(state);
  }

  get actor(): number {
    return this.#state.end === undefined ? 0 : NOBODY;
  }

  candidates(): Action[] {
    return candidatesOf(this.#state);
  }

  apply(action: Action): Refusal | undefined {
    return apply(this.#state, action);
  }

  copy(): SudokuMatch {
    return new SudokuMatch(copyState(this.#state, this.#state.luck.copy()));
  }

  view(): View {
    return this.#view;
  }

  outcome(): Outcome {
    return outcomeOf(this.#state);
  }
}
