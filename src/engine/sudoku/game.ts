import { type Game, type Match, NOBODY, type Observer, type Outcome } from '../game.js';
import type { Luck } from '../luck.js';
import type { ValuesOf } from '../parameters.js';
import { generate } from './generator.js';
import type { Grid } from './grid.js';
import {
  type Action,
  apply,
  candidatesOf,
  copyState,
  ENDINGS,
  type Event,
  MEASURES,
  outcomeOf,
  type Refusal,
  SETTINGS,
  type State,
} from './rules.js';
import { View } from './view.js';

export const sudoku: Game<Action, View, Event> = {
  name: 'sudoku',
  players: { min: 1, max: 1 },
  settings: SETTINGS,
  endings: ENDINGS,
  measures: MEASURES,
  publicEvent: (event) => event,

  prepare(setup) {
    const { level, moves } = setup.settings as ValuesOf<typeof SETTINGS>;
    return (_, luck, observer) => startMatch(generate(level, luck.cards), moves, luck, observer);
  },
};

/** `moves` is `Infinity` for a person. */
export function startMatch(givens: Grid, moves: number, luck: Luck, observer?: Observer<Event>): SudokuMatch {
  observer?.({ type: 'dealt', givens: [...givens] });
  return new SudokuMatch({ givens, grid: [...givens], moves, entries: 0, end: undefined, luck, observer });
}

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
