import type { GameEvent, Observer } from '../../engine/game.js';

export interface MapTile {
  readonly name: string;
  /** What stands for the name where that has no room. */
  readonly code?: string;
  /** A property is `bought` or, if whoever lands on it first gets it for nothing, `free`. */
  readonly property?: 'bought' | 'free';
  /** The colour of its group, as CSS. */
  readonly colour?: string;
}

/** All that a report knows of a game that is played for money on a loop of tiles. */
export interface BoardMap<Event = GameEvent> {
  /** In board order. */
  readonly tiles: readonly MapTile[];
  /** The sign of the game's money. */
  readonly currency: string;
  /** An observer of one match, which enters what it sees in the books. */
  watch(books: Books): Observer<Event>;
}

/**
 * Cash has moved between two seats, or between a seat and the bank, which is any negative number. With a `tile`, it is
 * what the bank was paid for that property or its buildings, or else rent that its owner earned.
 */
export type Pay = (from: number, to: number, amount: number, cause: string, tile?: number) => void;

/** What happened on one tile. */
export interface Takings {
  landings: number;
  /** The cash that its owners got from visitors. */
  rent: number;
  /** What was paid to the bank for it and its buildings. */
  spent: number;
}

export type CardUse = 'drawn' | 'used' | 'dropped';

/** One seat's totals: its money by cause, and its cards by kind. */
export type Account = Readonly<Record<'in' | 'out' | CardUse, Map<string, number>>>;

/** The cause under which a seat's first cash is entered, so that an account adds up to its last. */
export const START = 'starting cash';

export function blankAccount(): Account {
  return { in: new Map(), out: new Map(), drawn: new Map(), used: new Map(), dropped: new Map() };
}

export function addTo(totals: Map<string, number>, key: string, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** Where the money of one match went, where its players landed, and what they did with their cards. */
export class Books {
  readonly tiles: Takings[];
  /** By seat. */
  readonly accounts: Account[];

  constructor(tiles: number, seats: number) {
    this.tiles = Array.from({ length: tiles }, () => ({ landings: 0, rent: 0, spent: 0 }));
    this.accounts = Array.from({ length: seats }, blankAccount);
  }

  readonly pay: Pay = (from, to, amount, cause, tile) => {
    if (from >= 0) addTo(this.accounts[from].out, cause, amount);
    if (to >= 0) addTo(this.accounts[to].in, cause, amount);
    if (tile !== undefined) this.tiles[tile][to >= 0 ? 'rent' : 'spent'] += amount;
  };

  land(tile: number): void {
    this.tiles[tile].landings++;
  }

  card(seat: number, kind: string, use: CardUse): void {
    addTo(this.accounts[seat][use], kind, 1);
  }

  /** Takes each seat's cash at the first decision. A saved game may have made a payment before that. */
  open(cash: readonly number[]): void {
    const sum = (totals: Map<string, number>): number => [...totals.values()].reduce((a, b) => a + b, 0);
    for (const [seat, account] of this.accounts.entries()) {
      account.in.set(START, cash[seat] - sum(account.in) + sum(account.out));
    }
  }
}
