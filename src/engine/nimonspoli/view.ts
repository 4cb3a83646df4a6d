import type { Match, SeatView } from '../game.js';
import type { Action, Question, Refusal } from './actions.js';
import { check } from './apply.js';
import { mustBid } from './auction.js';
import type { Board, Tile } from './board.js';
import { candidatesOf } from './candidates.js';
import type { Card } from './cards.js';
import { buildable, liquidatable, redeemable } from './choices.js';
import { costOf } from './costs.js';
import { wealthOf } from './estate.js';
import { forkMatch } from './match.js';
import { rentOf } from './rent.js';
import type { Settings } from './settings.js';
import { checkCardUsable, targetsOf } from './skills.js';
import { type Snapshot, snapshotOf } from './snapshot.js';
import { NO_BID, type Player, type State, UNROLLED_SUM } from './state.js';

/** A seat's live, read-only window on a match. Tiles and seats are numbers from 0. Each list is in board order. */
export class View implements SeatView<Action> {
  readonly #state: State;
  readonly #me: Player;

  /** @internal */
  constructor(state: State, seat: number) {
    this.#state = state;
    this.#me = state.players[seat];
  }

  // The game.

  get board(): Board {
    return this.#state.rules.board;
  }

  get settings(): Settings {
    return this.#state.rules.settings;
  }

  /** How many seats there are, the bankrupt included. */
  get players(): number {
    return this.#state.players.length;
  }

  get round(): number {
    return this.#state.round;
  }

  /** The round after which the game stops, or `Infinity`. */
  get lastRound(): number {
    return this.#state.rules.lastRound;
  }

  /** The seat whose turn it is. In an auction or at a birthday, another may be deciding. */
  get current(): number {
    return this.#state.current.seat;
  }

  /** What the seat that must decide is being asked. */
  get question(): Question | undefined {
    return this.#state.question;
  }

  // This seat.

  get seat(): number {
    return this.#me.seat;
  }

  get cash(): number {
    return this.#me.cash;
  }

  /** The tile that this seat is on. */
  get position(): number {
    return this.#me.tile;
  }

  get jailed(): boolean {
    return this.#me.jailTurn !== 0;
  }

  /** Oldest first. */
  get hand(): Card[] {
    return this.#me.hand.slice();
  }

  /** The card at a place in the hand, if there is one. It is quicker than `hand`, which is a copy. */
  card(place: number): Card | undefined {
    const { hand } = this.#me;
    return place < hand.length ? hand[place] : undefined;
  }

  // Any seat.

  isActive(seat: number): boolean {
    return this.#state.players[seat].out === 0;
  }

  cashOf(seat: number): number {
    return this.#state.players[seat].cash;
  }

  /** Cash, and the price of every property and building. */
  wealthOf(seat: number): number {
    return wealthOf(this.#state, this.#state.players[seat]);
  }

  positionOf(seat: number): number {
    return this.#state.players[seat].tile;
  }

  /** 0 when free; otherwise which turn in jail is the seat's next, from 1 to 4. */
  jailTurnOf(seat: number): number {
    return this.#state.players[seat].jailTurn;
  }

  jailCardsOf(seat: number): number {
    return this.#state.players[seat].jailCards;
  }

  handSizeOf(seat: number): number {
    return this.#state.players[seat].hand.length;
  }

  /** A seat's properties, mortgaged or not; by default this seat's. */
  properties(seat: number = this.seat): number[] {
    return this.#state.players[seat].holdings.toArray();
  }

  // Tiles.

  tile(tile: number): Tile {
    return this.#state.rules.tiles[tile];
  }

  /** A seat, or -1 for the Bank. */
  ownerOf(tile: number): number {
    return this.#state.owners[tile];
  }

  /** 0 to 4 houses, or 5 for a hotel. */
  levelOf(tile: number): number {
    return this.#state.levels[tile];
  }

  isMortgaged(tile: number): boolean {
    return this.#state.mortgaged.has(tile);
  }

  /** The festival multiplier: 1 when there is no festival. */
  multiplierOf(tile: number): number {
    return this.#state.multipliers[tile];
  }

  festivalTurnsOf(tile: number): number {
    return this.#state.festivalTurns[tile];
  }

  /** What a visitor would owe now. */
  rentOf(tile: number, diceSum: number = UNROLLED_SUM): number {
    return this.isMortgaged(tile) ? 0 : rentOf(this.#state, tile, diceSum);
  }

  /** The streets of the property's colour, or all railroads, or all utilities. */
  groupOf(tile: number): number[] {
    return this.#state.rules.groups[tile].toArray();
  }

  /** The properties that the Bank holds. */
  unowned(): number[] {
    return this.#state.unowned.toArray();
  }

  // The turn and the open question.

  get cardUsed(): boolean {
    return this.#state.cardUsed;
  }

  get shielded(): boolean {
    return this.#state.shielded;
  }

  /** The percentage off streets in this turn. */
  get discount(): number {
    return this.#state.discount;
  }

  /** The property on offer or under auction, or -1. */
  get lot(): number {
    return this.#state.lot;
  }

  get highBid(): number | undefined {
    const amount = this.#state.highBid;
    return amount === NO_BID ? undefined : amount;
  }

  get highBidder(): number | undefined {
    return this.#state.highBid === NO_BID ? undefined : this.#state.highBidder;
  }

  /** Everyone else has passed before any bid, so the bidder may not. */
  get mustBid(): boolean {
    return mustBid(this.#state);
  }

  /** What is owed, while liquidating. */
  get debt(): number {
    return this.#state.debt;
  }

  // What this seat may do now.

  /** Why the action would be refused, or `undefined` if it is legal. */
  check(action: Action): Refusal | undefined {
    return this.#isActor() ? check(this.#state, action) : 'notYourMove';
  }

  /** The cash that the action would take. It is negative if the action brings cash in. */
  cost(action: Action): number {
    return costOf(this.#state, this.#me, action);
  }

  candidates(): Action[] {
    return this.#isActor() ? candidatesOf(this.#state) : [];
  }

  /** The streets that this seat may build on now, and can pay for. */
  buildable(): number[] {
    return this.#me.holdings.hasAny(this.#state.monopolised) ? buildable(this.#state, this.#me) : [];
  }

  /** The properties that this seat may redeem now, and can pay for. */
  redeemable(): number[] {
    return this.#me.holdings.hasAny(this.#state.mortgaged) ? redeemable(this.#state, this.#me) : [];
  }

  /** While liquidating, the properties that this seat may sell, or may mortgage. */
  liquidatable(step: 'sell' | 'mortgage'): number[] {
    return liquidatable(this.#state, this.#me, step);
  }

  /** Whether the card at this place in the hand may be used now, given a target if it needs one. */
  mayUse(card: number): boolean {
    const state = this.#state;
    const me = this.#me;
    return state.asked === me && state.question === 'start' && checkCardUsable(state, me, card) === undefined;
  }

  /** What that card may be aimed at: seats for a lasso, tiles for a teleport or a demolition. */
  targets(card: number): number[] {
    return this.mayUse(card) ? targetsOf(this.#state, this.#me, this.#me.hand[card].kind).toArray() : [];
  }

  random(): number {
    return this.#state.luck.agent(this.seat).fraction();
  }

  fork(luck?: number): Match<Action, View> {
    return forkMatch(this.#state, this.seat, luck);
  }

  toJSON(): Snapshot {
    return snapshotOf(this.#state, this.seat);
  }

  #isActor(): boolean {
    return this.#state.asked === this.#me;
  }
}
