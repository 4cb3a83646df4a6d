import type { Event } from '../../../engine/nimonspoli/events.js';
import { MANAGE_LIMIT } from '../../../engine/nimonspoli/managing.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { watchPayments } from '../payments.js';
import { broken } from './invariants.js';

/** With no new turn and no bid in this many actions, a match is going round in a circle. */
const MOST_IDLE_ACTIONS = 2 * MANAGE_LIMIT;

/** A second set of books, kept from the events alone, for the invariants that need a match's history. */
export class Ledger {
  readonly #cash: number[];
  readonly #enterPayments: (event: Event) => void;
  readonly #hasPot: boolean;
  #pot = 0;
  #turns = 0;
  #idleActions = 0;

  /** The view is of a match in which nobody has acted yet. */
  constructor({ players, settings }: View) {
    this.#cash = Array(players).fill(settings.SALDO_AWAL);
    this.#hasPot = settings.parkingPot;
    this.#enterPayments = watchPayments(this.#cash.keys(), (from, to, amount) => {
      if (from >= 0) this.#cash[from] -= amount;
      if (to >= 0) this.#cash[to] += amount;
    });
  }

  /** Enters one action's events, and throws unless the match agrees with the books and is heading for its end. */
  check(view: View, events: readonly Event[]): void {
    this.#idleActions++;
    for (const event of events) this.#enter(event);
    this.#cash.forEach((cash, seat) => {
      const held = view.cashOf(seat);
      if (held !== cash) broken(`seat ${seat} has ${held} in cash, but its payments come to ${cash}`);
    });
    if (view.pot !== this.#pot) broken(`the pot holds ${view.pot}, but its payments come to ${this.#pot}`);
    if (this.#turns > view.players * view.round) broken(`${this.#turns} turns have begun by round ${view.round}`);
    if (this.#idleActions > MOST_IDLE_ACTIONS) broken(`a turn has not ended in ${MOST_IDLE_ACTIONS} actions`);
  }

  #enter(event: Event): void {
    this.#enterPayments(event);
    if (event.type === 'paid' && event.creditor === BANK && this.#hasPot) this.#pot += event.amount;
    if (event.type === 'tookPot') this.#pot -= event.amount;
    if (event.type === 'turn') this.#turns++;
    if (event.type === 'turn' || event.type === 'bid') this.#idleActions = 0;
  }
}
