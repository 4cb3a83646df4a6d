import type { SeatView } from '../game.js';
import type { Action, Question, Refusal } from './actions.js';
import { check, costOf } from './apply.js';
import { mustBid } from './auction.js';
import type { Board, Tile } from './board.js';
import { candidatesOf } from './candidates.js';
import { type Card, checkCardUsable, type TargetKind } from './cards.js';
import { liquidatable } from './debt.js';
import { frozenBy, rentDue, wealthOf } from './estate.js';
import type { Charge, Draw } from './events.js';
import { drawsAt } from './landing.js';
import { nextBuildable, nextRedeemable } from './managing.js';
import { forkMatch, type NimonspoliMatch } from './match.js';
import type { Settings } from './settings.js';
import { type Snapshot, snapshotOf } from './snapshot.js';
import { NO_BID, type Player, type Stage, type State, UNROLLED_SUM } from './state.js';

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

  /** The tiles and the tables of rents, which never change. */
  get board(): Board {
    return this.#state.rules.board;
  }

  /** The board's settings and the rule options. */
  get settings(): Settings {
    return this.#state.rules.settings;
  }

  /** How many seats there are, the bankrupt included. */
  get players(): number {
    return this.#state.players.length;
  }

  /** The number of the present round, from 1. */
  get round(): number {
    return this.#state.round;
  }

  /** The number of the round after which the game stops, or `Infinity`. */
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

  /** This seat's number, which is its place in the turn order. */
  get seat(): number {
    return this.#me.seat;
  }

  /** This seat's cash. */
  get cash(): number {
    return this.#me.cash;
  }

  /** The tile that this seat is on. */
  get position(): number {
    return this.#me.tile;
  }

  /** Whether this seat is in jail, and not just visiting. */
  get jailed(): boolean {
    return this.#me.jailTurn !== 0;
  }

  /** This seat's skill cards, oldest first. */
  get hand(): Card[] {
    const { hand } = this.#me;
    const cards: Card[] = new Array(hand.length);
    for (let place = 0; place < hand.length; place++) cards[place] = hand[place].card;
    return cards;
  }

  /** The card at a place in the hand, if there is one. It is quicker than `hand`, which is a copy. */
  card(place: number): Card | undefined {
    const { hand } = this.#me;
    return place < hand.length ? hand[place]?.card : undefined;
  }

  /** What the card at a place in the hand is aimed at: `'tile'`, `'seat'` or `'none'`. */
  targetKind(place: number): TargetKind {
    return this.#me.hand[place].definition.target;
  }

  // Any seat.

  /** Whether the seat is still in the game, and not bankrupt. */
  isActive(seat: number): boolean {
    return this.#state.players[seat].out === 0;
  }

  /** The seat's cash. */
  cashOf(seat: number): number {
    return this.#state.players[seat].cash;
  }

  /** Cash, and the price of every property and building. */
  wealthOf(seat: number): number {
    return wealthOf(this.#state, this.#state.players[seat]);
  }

  /** The tile that the seat is on. */
  positionOf(seat: number): number {
    return this.#state.players[seat].tile;
  }

  /** 0 when free; otherwise which turn in jail is the seat's next, from 1 to 4. */
  jailTurnOf(seat: number): number {
    return this.#state.players[seat].jailTurn;
  }

  /** How many get-out-of-jail cards the seat holds, under the rule `jailFreeCard`. */
  jailCardsOf(seat: number): number {
    return this.#state.players[seat].jailCards;
  }

  /** How many skill cards the seat holds. */
  handSizeOf(seat: number): number {
    return this.#state.players[seat].hand.length;
  }

  /** A seat's properties, mortgaged or not; by default this seat's. */
  properties(seat: number = this.seat): number[] {
    return this.#state.players[seat].holdings.toArray();
  }

  /** The streets of the colours that a seat holds whole; by default this seat. */
  monopolies(seat: number = this.seat): number[] {
    return this.#state.players[seat].holdings.and(this.#state.monopolised).toArray();
  }

  // Tiles.

  /** What is printed on the tile: its code, type, price, rents and the rest. */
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

  /** Whether the property is mortgaged, and so charges no rent. */
  isMortgaged(tile: number): boolean {
    return this.#state.mortgaged.has(tile);
  }

  /** The festival multiplier: 1 when there is no festival. */
  multiplierOf(tile: number): number {
    return this.#state.multipliers[tile];
  }

  /** The owner's turns until the property's festival ends, or 0. */
  festivalTurnsOf(tile: number): number {
    return this.#state.festivalTurns[tile];
  }

  /** The chance or chest cards that a stop on the tile may draw, each as likely. Other tiles have none. */
  drawsAt(tile: number): Draw[] {
    return drawsAt(this.#state, tile).slice();
  }

  /** The seat whose freeze stops the property from earning, if there is one. */
  frozenBy(tile: number): number | undefined {
    return frozenBy(this.#state, tile);
  }

  /** What a visitor would owe now. A utility's rent is for the given sum of the dice, by default 7. */
  rentOf(tile: number, diceSum: number = UNROLLED_SUM): number {
    return rentDue(this.#state, tile, diceSum);
  }

  /** The streets of the property's colour, or all railroads, or all utilities. */
  groupOf(tile: number): number[] {
    return this.#state.rules.groups[tile].toArray();
  }

  /** The properties that the Bank holds. */
  unowned(): number[] {
    return this.#state.unowned.toArray();
  }

  /** What waits on free parking, under the rule `parkingPot`. */
  get pot(): number {
    return this.#state.pot;
  }

  // The turn and the open question.

  /** How many doubles the turn's player has rolled in this turn. The third sends them to jail. */
  get doubles(): number {
    return this.#state.doubles;
  }

  /** Where the turn stands, also while a side question such as an auction is open. */
  get stage(): Stage {
    return this.#state.stage;
  }

  /** Whether the turn's player has used a skill card in this turn. */
  get cardUsed(): boolean {
    return this.#state.cardUsed;
  }

  /** Whether the turn's player has a shield up. */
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

  /** The highest bid in the open auction, if there is one. */
  get highBid(): number | undefined {
    const amount = this.#state.highBid;
    return amount === NO_BID ? undefined : amount;
  }

  /** The seat that made that bid. */
  get highBidder(): number | undefined {
    return this.#state.highBid === NO_BID ? undefined : this.#state.highBidder;
  }

  /** How many have passed in a row in the open auction. It ends when all but the high bidder have. */
  get passes(): number {
    return this.#state.passes;
  }

  /** Everyone else has passed before any bid, so the bidder may not. */
  get mustBid(): boolean {
    return mustBid(this.#state);
  }

  /** What is owed, while liquidating. */
  get debt(): number {
    return this.#state.debt;
  }

  /** Who is owed, while liquidating: a seat, -1 for the Bank, or -2 for all the others in equal shares. */
  get creditor(): number | undefined {
    return this.#state.debt > 0 ? this.#state.creditor : undefined;
  }

  /** What the debt is for, while liquidating. */
  get charge(): Charge | undefined {
    return this.#state.debt > 0 ? this.#state.charge : undefined;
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

  /** Every legal action, except that bids are a few sensible amounts. It is empty while another seat decides. */
  candidates(): Action[] {
    return this.#isActor() ? candidatesOf(this.#state) : [];
  }

  /** The streets that this seat may build on now, and can pay for. */
  buildable(): number[] {
    const tiles: number[] = [];
    for (let tile = this.firstBuildable(); tile !== undefined; tile = this.firstBuildable(tile + 1)) tiles.push(tile);
    return tiles;
  }

  /** The first of `buildable()`, from a tile on. The four `first…` methods are quicker, since they make no list. */
  firstBuildable(from = 0): number | undefined {
    return this.#me.holdings.hasAny(this.#state.monopolised) ? nextBuildable(this.#state, this.#me, from) : undefined;
  }

  /** The properties that this seat may redeem now, and can pay for. */
  redeemable(): number[] {
    const tiles: number[] = [];
    for (let tile = this.firstRedeemable(); tile !== undefined; tile = this.firstRedeemable(tile + 1)) tiles.push(tile);
    return tiles;
  }

  /** The first of `redeemable()`, from a tile on. */
  firstRedeemable(from = 0): number | undefined {
    return this.#me.holdings.hasAny(this.#state.mortgaged) ? nextRedeemable(this.#state, this.#me, from) : undefined;
  }

  /** While liquidating, the properties that this seat may sell, or may mortgage. */
  liquidatable(step: 'sell' | 'mortgage'): number[] {
    return liquidatable(this.#state, this.#me, step);
  }

  /** The first of `liquidatable(step)`. */
  firstLiquidatable(step: 'sell' | 'mortgage'): number | undefined {
    return liquidatable(this.#state, this.#me, step, 1)[0];
  }

  /** Whether the card at this place in the hand may be used now, given a target if it needs one. */
  mayUse(card: number): boolean {
    const state = this.#state;
    const me = this.#me;
    return state.asked === me && state.question === 'start' && checkCardUsable(state, me, card) === undefined;
  }

  /** The tiles or the seats that the card may be aimed at now. */
  targets(card: number): number[] {
    return this.mayUse(card) ? this.#me.hand[card].definition.targets(this.#state, this.#me).toArray() : [];
  }

  /** The first of `targets(card)`. */
  firstTarget(card: number): number | undefined {
    if (!this.mayUse(card)) return undefined;
    const targets = this.#me.hand[card].definition.targets(this.#state, this.#me);
    return targets.isEmpty ? undefined : targets.first();
  }

  /** A number from 0 up to 1, from this seat's own seeded stream. */
  random(): number {
    return this.#state.luck.agent(this.seat).fraction();
  }

  /** A match to play ahead in, with all that this seat cannot see dealt afresh. The same `luck` gives the same fork. */
  fork(luck?: number): NimonspoliMatch {
    return forkMatch(this.#state, this.seat, luck);
  }

  /** All that this seat may know, as plain data. */
  toJSON(): Snapshot {
    return snapshotOf(this.#state, this.seat);
  }

  #isActor(): boolean {
    return this.#state.asked === this.#me;
  }
}
