import type { DiceMatch, SeatView } from '../game.js';
import type { Action, Question, Refusal } from './actions.js';
import { GROUPS, PROPERTIES, type Settings, TILES, type Tile } from './board.js';
import type { Card, Deck, DeckName } from './cards.js';
import { fortuneOf, incomeTaxOf, rentOf } from './estate.js';
import type { Ending } from './events.js';
import { forkMatch } from './game.js';
import { buildableBy, candidatesOf, check, isFreeMove, offerableBy } from './legality.js';
import { BANK, type Player, type State } from './state.js';

export type Building = 'none' | 'house' | 'hotel';

/** What a seat may know at one moment, as plain JSON. The board and settings never change, and are not in it. */
export interface Snapshot {
  readonly seat: number;
  readonly round: number;
  readonly current: number;
  readonly actor: number;
  readonly question: Question | null;
  readonly end: Ending | null;
  readonly players: readonly { cash: number; tile: number; jailTurn: number; bankrupt: boolean }[];
  /** `rent` is what a visitor would owe now, for a roll of 7. */
  readonly holdings: readonly { tile: number; owner: number; monopoly: boolean; building: Building; rent: number }[];
  readonly turn: { readonly doubles: number; readonly offered: readonly number[] };
  /** The sale that is being asked about. */
  readonly deal: { readonly tile: number; readonly price: number } | null;
  readonly seen: Readonly<Record<DeckName, readonly Card[]>>;
}

const LIKELIEST_SUM = 7;

/** A seat's live, read-only window on a match. Tiles and seats are numbers from 0. Each list is in board order. */
export class View implements SeatView<Action> {
  readonly #state: State;
  readonly #me: Player;

  /** @internal */
  constructor(state: State, seat: number) {
    this.#state = state;
    this.#me = state.players[seat];
  }

  // This seat.

  /** This seat's number, from 0. */
  get seat(): number {
    return this.#me.seat;
  }

  /** The tile that this seat is on. */
  get position(): number {
    return this.#me.tile;
  }

  /** This seat's cash. */
  get cash(): number {
    return this.#me.cash;
  }

  /** Whether this seat is in jail, and not just visiting. */
  get jailed(): boolean {
    return this.#me.jailTurn > 0;
  }

  /** What income tax would cost now. */
  incomeTax(choice: 'flat' | 'percent'): number {
    return incomeTaxOf(this.#state, this.#me, choice);
  }

  // The game and the open question.

  /** The game's settings. */
  get settings(): Settings {
    return this.#state.rules.settings;
  }

  /** The number of the present round, from 1. */
  get round(): number {
    return this.#state.round;
  }

  /** The number of seats, whether bankrupt or not. */
  get players(): number {
    return this.#state.players.length;
  }

  /** The seat whose turn it is, and so the buyer in any deal. */
  get current(): number {
    return this.#state.current;
  }

  /** How many doubles have been rolled in this turn. */
  get doubles(): number {
    return this.#state.doubles;
  }

  /** What the seat that must decide is being asked. */
  get question(): Question | undefined {
    return this.#state.question;
  }

  /** The property that this seat is asked to buy or to sell, or -1. */
  get lot(): number {
    return this.#state.lot;
  }

  /** What `lot` would change hands for. */
  get price(): number {
    return this.#state.price;
  }

  /** The cards of a deck that have been shown, in the order in which they will come round again. */
  seen(deck: DeckName): Card[] {
    return seenOf(this.#state[deck]);
  }

  // Any seat.

  /** The seat's cash. */
  cashOf(seat: number): number {
    return this.#state.players[seat].cash;
  }

  /** Cash, and the printed price of every property and building. */
  fortuneOf(seat: number): number {
    return fortuneOf(this.#state, this.#state.players[seat]);
  }

  /** How many whole colours the seat holds. */
  monopoliesOf(seat: number): number {
    return this.#state.players[seat].monopolies;
  }

  /** The tile that the seat is on. */
  positionOf(seat: number): number {
    return this.#state.players[seat].tile;
  }

  /** Whether the seat is still in the game, and not bankrupt. */
  isActive(seat: number): boolean {
    return this.#state.players[seat].out === 0;
  }

  /** Which turn in jail is the seat's next, from 1 to 4, or 0 if it is free. */
  jailTurnOf(seat: number): number {
    return this.#state.players[seat].jailTurn;
  }

  /** This seat's properties, or another's. */
  properties(seat: number = this.seat): number[] {
    return this.#state.players[seat].holdings.toArray();
  }

  // Tiles.

  /** What is printed on the tile. */
  tile(tile: number): Tile {
    return TILES[tile];
  }

  /** A seat, or -1 for the bank. */
  ownerOf(tile: number): number {
    return this.#state.owners[tile];
  }

  /** The lots of the property's colour, or all stations, or both utilities. */
  groupOf(tile: number): number[] {
    return GROUPS[tile].toArray();
  }

  /** Whether the tile is a lot whose whole colour one player holds. */
  inMonopoly(tile: number): boolean {
    return this.#state.monopolised.has(tile);
  }

  /** Whether the tile is the one lot of its colour that a seat lacks; by default this seat. */
  completes(tile: number, seat: number = this.seat): boolean {
    const { holdings } = this.#state.players[seat];
    const colour = GROUPS[tile];
    return TILES[tile].type === 'lot' && !holdings.has(tile) && holdings.and(colour).size === colour.size - 1;
  }

  /** What stands on the lot. */
  buildingOn(tile: number): Building {
    if (tile === this.#state.hotel) return 'hotel';
    return this.#state.housed.has(tile) ? 'house' : 'none';
  }

  /** What a visitor would owe now: nothing to the bank, or to an owner in jail. */
  rentOf(tile: number, diceSum: number = LIKELIEST_SUM): number {
    const owner = this.ownerOf(tile);
    return owner === BANK || this.jailTurnOf(owner) > 0 ? 0 : rentOf(this.#state, tile, diceSum);
  }

  // What this seat may do now.

  /** Why the action would be refused, or `undefined` if it is legal. */
  check(action: Action): Refusal | undefined {
    return this.#state.actor === this.seat ? check(this.#state, action) : 'notYourMove';
  }

  /** A short list of legal actions. It is empty unless this seat is to decide. */
  candidates(): Action[] {
    return this.#state.actor === this.seat ? candidatesOf(this.#state) : [];
  }

  /** The lots that this seat may build on now, and can pay for. */
  buildable(): number[] {
    return this.#hasFreeMove() ? buildableBy(this.#state, this.#me) : [];
  }

  /** The other players' properties that this seat may still make an offer for in this turn. */
  offerable(): number[] {
    return this.#hasFreeMove() ? offerableBy(this.#state, this.#me) : [];
  }

  /** A match to play ahead in, with the unseen cards shuffled afresh. The same `luck` gives the same fork. */
  fork(luck?: number): DiceMatch<Action, View> {
    return forkMatch(this.#state, this.seat, luck);
  }

  /** A number from 0 up to 1, from this seat's own seeded stream. */
  random(): number {
    return this.#state.luck.agent(this.seat).fraction();
  }

  /** All that this seat may know, as plain data. */
  toJSON(): Snapshot {
    const { round, current, actor, question, end, players, doubles, offered, lot, price } = this.#state;
    const held = PROPERTIES.toArray().filter((tile) => this.ownerOf(tile) !== BANK);
    return {
      seat: this.seat,
      round,
      current,
      actor,
      question: question ?? null,
      end: end ?? null,
      players: players.map(({ cash, tile, jailTurn, out }) => ({ cash, tile, jailTurn, bankrupt: out !== 0 })),
      holdings: held.map((tile) => ({
        tile,
        owner: this.ownerOf(tile),
        monopoly: this.inMonopoly(tile),
        building: this.buildingOn(tile),
        rent: this.rentOf(tile),
      })),
      turn: { doubles, offered: offered.toArray() },
      deal: price > 0 ? { tile: lot, price } : null,
      seen: { chest: this.seen('chest'), chance: this.seen('chance') },
    };
  }

  #hasFreeMove(): boolean {
    return this.#state.actor === this.seat && isFreeMove(this.#state.question);
  }
}

function seenOf({ order, drawn }: Deck): Card[] {
  if (drawn < order.length) return order.slice(0, drawn);
  const next = drawn % order.length;
  return [...order.slice(next), ...order.slice(0, next)];
}
