import type { Match, SeatView } from '../game.js';
import { forkMatch } from './game.js';
import { type Action, actorOf, candidatesOf, type Hand, playedOf, type State } from './rules.js';

/** A seat's live, read-only window on a match. It shows only the throws that both seats have made. */
export class View implements SeatView<Action> {
  readonly #state: State;
  readonly #seat: number;

  /** @internal */
  constructor(state: State, seat: number) {
    this.#state = state;
    this.#seat = seat;
  }

  /** This seat's number, from 0. */
  get seat(): number {
    return this.#seat;
  }

  /** How many throws the match has. */
  get throws(): number {
    return this.#state.throws;
  }

  /** How many throws have been shown. */
  get played(): number {
    return playedOf(this.#state);
  }

  /** How many throws this seat has won. */
  get taken(): number {
    return this.#state.taken[this.#seat];
  }

  /** How many throws the opponent has won. */
  get lost(): number {
    return this.#state.taken[1 - this.#seat];
  }

  /** This seat's hand in a throw: 0 is the first, and -1 the latest. It is `undefined` if there is no such throw. */
  mine(index: number): Hand | undefined {
    return this.#state.shown[this.#seat].at(index);
  }

  /** The opponent's hand in a throw, counted as for `mine`. */
  theirs(index: number): Hand | undefined {
    return this.#state.shown[1 - this.#seat].at(index);
  }

  /** The legal actions. It is empty unless this seat is to decide. */
  candidates(): Action[] {
    return actorOf(this.#state) === this.#seat ? candidatesOf(this.#state) : [];
  }

  /** A number from 0 up to 1, from this seat's own seeded stream. */
  random(): number {
    return this.#state.luck.agent(this.#seat).fraction();
  }

  /** In the second seat's fork, the hand that waits to be shown is drawn at random. */
  fork(luck?: number): Match<Action, View> {
    return forkMatch(this.#state, this.#seat, luck);
  }

  /** All that this seat may know, as plain data. */
  toJSON(): object {
    const { seat, throws, played, taken, lost } = this;
    const { shown } = this.#state;
    return { seat, throws, played, taken, lost, mine: [...shown[seat]], theirs: [...shown[1 - seat]] };
  }
}
