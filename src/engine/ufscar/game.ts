import type { DiceMatch, Game, Outcome, Setup } from '../game.js';
import type { Action, Refusal } from './actions.js';
import { apply } from './apply.js';
import { SETTINGS, type Settings } from './board.js';
import { redealt } from './cards.js';
import { ENDINGS, type Event } from './events.js';
import { candidatesOf } from './legality.js';
import { copyState, newState, type Rules, type State } from './state.js';
import { beginTurn, MEASURES, outcomeOf, runOn } from './turn.js';
import { View } from './view.js';

export interface UfscarSetup extends Setup {
  readonly settings: Settings;
  /** In an attended game, the seats that people play. */
  readonly people?: readonly number[];
}

export const ufscar: Game<Action, View, Event> = {
  name: 'ufscar',
  players: { min: 2, max: 4 },
  settings: SETTINGS,
  endings: ENDINGS,
  measures: MEASURES,
  publicEvent: (event) => event,

  prepare({ settings, attended, people = [] }: UfscarSetup) {
    const rules: Rules = {
      settings: Object.freeze({ ...settings }),
      lastRound: attended ? Infinity : settings.roundCap,
      people,
    };
    return (players, luck, observer) => {
      const state = newState(rules, players, luck, observer);
      beginTurn(state, state.players[0]);
      runOn(state);
      return new UfscarMatch(state);
    };
  },
};

/** The state behind the `Match` contract. It is private, so that nobody can read the decks or the dice to come. */
export class UfscarMatch implements DiceMatch<Action, View> {
  readonly #state: State;
  readonly #views: readonly View[];

  constructor(state: State) {
    this.#state = state;
    this.#views = state.players.map(({ seat }) => new View(state, seat));
  }

  get actor(): number {
    return this.#state.actor;
  }

  view(seat: number): View {
    return this.#views[seat];
  }

  candidates(): Action[] {
    return candidatesOf(this.#state);
  }

  apply(action: Action): Refusal | undefined {
    return apply(this.#state, action);
  }

  outcome(): Outcome {
    return outcomeOf(this.#state);
  }

  setDice(first: number, second: number): void {
    this.#state.luck.setDice(first, second);
  }

  copy(): UfscarMatch {
    const { rules, luck } = this.#state;
    return new UfscarMatch(copyState(this.#state, rules, luck.copy()));
  }
}

export function forkMatch(state: State, seat: number, key?: number): UfscarMatch {
  const fork = copyState(state, unattended(state), state.luck.forFork(seat, key));
  fork.chest = redealt('chest', state.chest, fork.luck.cards);
  fork.chance = redealt('chance', state.chance, fork.luck.cards);
  return new UfscarMatch(fork);
}

/** No person plays in a fork, so it must come to an end even where the real match need not. */
function unattended({ rules, round }: State): Rules {
  if (rules.lastRound !== Infinity) return rules;
  return { settings: rules.settings, lastRound: round + rules.settings.roundCap, people: [] };
}
