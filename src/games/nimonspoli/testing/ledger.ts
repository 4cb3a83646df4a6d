import type { Event } from '../../../engine/nimonspoli/events.js';
import { BANK, EVERYONE } from '../../../engine/nimonspoli/state.js';
import { MANAGE_LIMIT } from '../../../engine/nimonspoli/timing.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { broken } from './invariants.js';

/** With no new turn and no bid in this many actions, a match is going round in a circle. */
const MOST_IDLE_ACTIONS = 2 * MANAGE_LIMIT;

/** A second set of books, kept from the events alone, for the invariants that need a match's history. */
export class Ledger {
  readonly #cash: number[];
  readonly #active: Set<number>;
  #turns = 0;
  #idleActions = 0;

  /** The view is of a match in which nobody has acted yet. */
  constructor({ players, settings }: View) {
    this.#cash = Array(players).fill(settings.SALDO_AWAL);
    this.#active = new Set(this.#cash.keys());
  }

  /** Enters one action's events, and throws unless the match agrees with the books and is heading for its end. */
  check(view: View, events: readonly Event[]): void {
    this.#idleActions++;
    for (const event of events) this.#enter(event);
    this.#cash.forEach((cash, seat) => {
      const held = view.cashOf(seat);
      if (held !== cash) broken(`seat ${seat} has ${held} in cash, but its payments come to ${cash}`);
    });
    if (this.#turns > view.players * view.round) broken(`${this.#turns} turns have begun by round ${view.round}`);
    if (this.#idleActions > MOST_IDLE_ACTIONS) broken(`a turn has not ended in ${MOST_IDLE_ACTIONS} actions`);
  }

  #enter(event: Event): void {
    switch (event.type) {
      case 'turn':
        this.#turns++;
        this.#idleActions = 0;
        break;
      case 'bid':
        this.#idleActions = 0;
        break;
      case 'salary':
      case 'mortgaged':
      case 'soldBuildings':
      case 'sold':
        this.#cash[event.seat] += event.amount;
        break;
      case 'bought':
      case 'auctionWon':
      case 'built':
      case 'redeemed':
        this.#pay(event.seat, BANK, event.amount);
        break;
      case 'paid':
        this.#pay(event.seat, event.creditor, event.amount);
        break;
      case 'bankrupt':
        this.#pay(event.seat, event.creditor, this.#cash[event.seat]);
        this.#active.delete(event.seat);
        break;
    }
  }

  #pay(debtor: number, creditor: number, amount: number): void {
    this.#cash[debtor] -= amount;
    if (creditor === BANK) return;
    const payees = creditor === EVERYONE ? [...this.#active].filter((seat) => seat !== debtor) : [creditor];
    for (const seat of payees) this.#cash[seat] += amount / payees.length;
  }
}
