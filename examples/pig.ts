// Pig, a dice game, as one file that the commands can run:
//   npx nimonspoli tournament --game ./examples/pig.ts
// Roll a die as often as you dare. Hold, and the rolls are added to your score. Roll a 1, and they are lost.
import {
  BaseAgent,
  type Encoding,
  type Game,
  type Kit,
  type Luck,
  type Match,
  type Observer,
  type Outcome,
  type SeatView,
} from 'nimonspoli';

type Action = { type: 'roll' | 'hold' };
type Event = { type: 'rolled'; seat: number; face: number } | { type: 'held'; seat: number; score: number };

/** All there is to know about a match, as plain data. */
interface State {
  goal: number;
  scores: number[];
  /** The seat to decide, or -1 once someone has won. */
  actor: number;
  /** What this turn's rolls add up to. */
  pot: number;
  round: number;
}

const ROLL: Action = { type: 'roll' };
const HOLD: Action = { type: 'hold' };

class PigMatch implements Match<Action, PigView> {
  // Private, because an agent that could reach the luck could read the rolls to come.
  readonly #state: State;
  readonly #luck: Luck;
  readonly #observer: Observer<Event> | undefined;
  readonly #views: PigView[];

  constructor(state: State, luck: Luck, observer?: Observer<Event>) {
    this.#state = state;
    this.#luck = luck;
    this.#observer = observer;
    this.#views = state.scores.map((_, seat) => new PigView(state, luck, seat));
  }

  get actor(): number {
    return this.#state.actor;
  }

  candidates(): Action[] {
    return this.actor === -1 ? [] : this.view(this.actor).candidates();
  }

  apply(action: Action): string | undefined {
    if (this.actor === -1) return 'gameOver';
    if (action?.type === 'roll') this.#roll();
    else if (action?.type !== 'hold') return 'unknownAction';
    // Players who could hold nothing could pass the die round for ever.
    else if (this.#state.pot === 0) return 'mustRoll';
    else this.#hold();
    return undefined;
  }

  copy(): PigMatch {
    return new PigMatch(copyOf(this.#state), this.#luck.copy());
  }

  view(seat: number): PigView {
    return this.#views[seat];
  }

  outcome(): Outcome {
    const { scores, round } = this.#state;
    const seats = scores.map((score) => {
      const rank = 1 + scores.filter((other) => other > score).length;
      return { rank, won: rank === 1, score, measures: [score] };
    });
    return { end: this.actor === -1 ? 'goal' : undefined, rounds: round, seats };
  }

  #roll(): void {
    const state = this.#state;
    // `luck.roll` throws two dice, as one number from 0 to 35. Pig needs only one of them.
    const face = (this.#luck.roll(state.actor) % 6) + 1;
    this.#observer?.({ type: 'rolled', seat: state.actor, face });
    if (face === 1) this.#passTurn();
    else state.pot += face;
    if (state.scores[state.actor] + state.pot >= state.goal) this.#hold();
  }

  #hold(): void {
    const state = this.#state;
    state.scores[state.actor] += state.pot;
    this.#observer?.({ type: 'held', seat: state.actor, score: state.scores[state.actor] });
    if (state.scores[state.actor] >= state.goal) state.actor = -1;
    else this.#passTurn();
  }

  #passTurn(): void {
    const state = this.#state;
    state.pot = 0;
    state.actor = (state.actor + 1) % state.scores.length;
    if (state.actor === 0) state.round++;
  }
}

/** What one seat may know. In Pig that is everything but the rolls to come. */
class PigView implements SeatView<Action> {
  readonly seat: number;
  readonly #state: State;
  readonly #luck: Luck;

  constructor(state: State, luck: Luck, seat: number) {
    this.seat = seat;
    this.#state = state;
    this.#luck = luck;
  }

  get goal(): number {
    return this.#state.goal;
  }

  /** This seat's score first, then the others' in turn order. */
  get scores(): number[] {
    const { scores } = this.#state;
    return [...scores.slice(this.seat), ...scores.slice(0, this.seat)];
  }

  get pot(): number {
    return this.#state.pot;
  }

  candidates(): Action[] {
    if (this.#state.actor !== this.seat) return [];
    return this.pot === 0 ? [ROLL] : [ROLL, HOLD];
  }

  random(): number {
    return this.#luck.agent(this.seat).fraction();
  }

  fork(luck?: number): PigMatch {
    return new PigMatch(copyOf(this.#state), this.#luck.forFork(this.seat, luck));
  }

  toJSON(): object {
    return { seat: this.seat, ...copyOf(this.#state) };
  }
}

function copyOf(state: State): State {
  return { ...state, scores: [...state.scores] };
}

const pig: Game<Action, PigView, Event> = {
  name: 'pig',
  players: { min: 2, max: 4 },
  settings: { goal: { default: 100, min: 1, max: 200, integer: true, about: 'the score that wins' } },
  endings: ['goal'],
  measures: ['score'],

  prepare({ settings }) {
    const goal = settings.goal as number;
    return (players, luck, observer) =>
      new PigMatch({ goal, scores: Array(players).fill(0), actor: 0, pot: 0, round: 1 }, luck, observer);
  },
};

class Holder extends BaseAgent<Action, PigView, { at: number }> {
  static override readonly game = 'pig';
  static override readonly about = 'holds once the pot is large enough';
  static override readonly parameters = {
    at: { default: 20, min: 1, max: 100, integer: true, about: 'the pot that it holds at' },
  };

  decide(view: PigView): Action {
    return view.pot >= this.params.at ? HOLD : ROLL;
  }
}

class Coin extends BaseAgent<Action, PigView> {
  static override readonly game = 'pig';
  static override readonly about = 'tosses a coin';

  decide(view: PigView): Action {
    const actions = view.candidates();
    return actions[Math.floor(view.random() * actions.length)];
  }
}

/** Optional: the game as numbers, for the learning environments and for ONNX agents. */
const encoding: Encoding<Action, PigView> = {
  observationNames: ['pot', 'score:0', 'score:1', 'score:2', 'score:3'],
  actionNames: ['roll', 'hold'],
  observe: ({ pot, scores, goal }, into) => into.set([pot, ...scores].map((points) => Math.min(1, points / goal))),
  mask: ({ pot }, into) => into.set([1, pot > 0 ? 1 : 0]),
  actionOf: (_, number) => [ROLL, HOLD][number],
  numberOf: (_, { type }) => (type === 'roll' ? 0 : 1),
};

const kit: Kit<Action, PigView, Event> = {
  game: pig,
  agents: { holder: Holder, coin: Coin },
  standIn: 'holder',
  demonstration: ['holder', 'coin'],
  encoding,
};

export default kit;
