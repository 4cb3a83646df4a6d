import { type Match, NOBODY } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import { HOTEL, isProperty } from '../../../engine/nimonspoli/board.js';
import { CARD_KINDS, type CardKind } from '../../../engine/nimonspoli/cards.js';
import type { Event } from '../../../engine/nimonspoli/events.js';
import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import { FORCED_FINE_TURN } from '../../../engine/nimonspoli/jail.js';
import { MANAGE_LIMIT } from '../../../engine/nimonspoli/managing.js';
import { stateOf } from '../../../engine/nimonspoli/match.js';
import { positionOf } from '../../../engine/nimonspoli/position.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { watchPayments } from '../payments.js';

/** Throws an error that says what is wrong, unless the match is one that the rules could have led to. */
export function checkInvariants(match: Match<Action, View>): void {
  const view = match.view(0);
  for (let seat = 0; seat < view.players; seat++) checkSeat(match.view(seat), match.actor);
  checkOwnership(view);
  for (let tile = 0; tile < view.board.tiles.length; tile++) checkTile(view, tile);
  checkCards(match);
  checkProgress(match);
}

function broken(what: string): never {
  throw new Error(`Broken invariant: ${what}`);
}

function isWhole(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

function checkSeat(view: View, actor: number): void {
  const { seat, cash, position, hand } = view;
  if (!isWhole(cash, Number.MAX_SAFE_INTEGER)) broken(`seat ${seat} has ${cash} in cash`);
  if (!isWhole(position, view.board.tiles.length - 1)) broken(`seat ${seat} is off the board, at ${position}`);
  if (!isWhole(view.jailTurnOf(seat), FORCED_FINE_TURN)) broken(`seat ${seat} has been in jail too long`);
  if (view.jailed && view.tile(position).type !== 'jail') broken(`seat ${seat} is jailed away from the jail`);

  const discarding = actor === seat && view.question === 'discard';
  if (hand.length > view.settings.handLimit + (discarding ? 1 : 0)) broken(`seat ${seat} holds ${hand.length} cards`);
  if (!view.isActive(seat) && cash + hand.length + view.properties().length + view.jailCardsOf(seat) > 0) {
    broken(`seat ${seat} is bankrupt, but still has cash, cards or property`);
  }
}

/** Each property is on exactly one list, its owner's. */
function checkOwnership(view: View): void {
  let listed = 0;
  for (let owner = BANK; owner < view.players; owner++) {
    for (const tile of owner === BANK ? view.unowned() : view.properties(owner)) {
      if (!isProperty(view.tile(tile)) || view.ownerOf(tile) !== owner) broken(`tile ${tile} has the wrong owner`);
      listed++;
    }
  }
  if (listed !== view.board.tiles.filter(isProperty).length) broken('a property is held by nobody, not even the Bank');
}

function checkTile(view: View, tile: number): void {
  const level = view.levelOf(tile);
  const multiplier = view.multiplierOf(tile);
  const turns = view.festivalTurnsOf(tile);
  const mayHaveBuildings = view.tile(tile).type === 'street' && !view.isMortgaged(tile);
  if (!isWhole(level, mayHaveBuildings ? HOTEL : 0)) broken(`tile ${tile} cannot be at level ${level}`);
  if (!isWhole(multiplier, MAX_MULTIPLIER) || !isWhole(turns, FESTIVAL_TURNS) || (multiplier === 1) !== (turns === 0)) {
    broken(`tile ${tile} has a festival of ×${multiplier} for ${turns} turns`);
  }
  const freezer = view.frozenBy(tile);
  if (freezer !== undefined && (freezer < 0 || !view.isActive(freezer) || view.ownerOf(tile) === BANK)) {
    broken(`tile ${tile} is frozen, but has no owner, or no active seat froze it`);
  }
  if (view.ownerOf(tile) === BANK && (level > 0 || turns > 0 || view.isMortgaged(tile))) {
    broken(`tile ${tile} is the Bank's, but has buildings, a mortgage or a festival`);
  }
}

function checkCards(match: Match<Action, View>): void {
  const { deck, discards, players } = positionOf(stateOf(match));
  const cards = [...deck, ...discards];
  let jailCards = 0;
  for (const player of players) {
    for (const { kind } of player.hand) cards.push(kind);
    jailCards += player.jailCards;
  }
  for (const kind of CARD_KINDS) {
    const [found, copies] = [countOf(kind, cards), match.view(0).settings[`cards.${kind}`]];
    if (found !== copies) broken(`the game holds ${found} ${kind} cards, not ${copies}`);
  }
  if (!isWhole(jailCards, match.view(0).settings.jailFreeCard ? 1 : 0)) {
    broken(`the players hold ${jailCards} get-out-of-jail cards`);
  }
}

function countOf(kind: CardKind, cards: readonly CardKind[]): number {
  return cards.reduce((count, card) => (card === kind ? count + 1 : count), 0);
}

function checkProgress(match: Match<Action, View>): void {
  const { actor } = match;
  const view = match.view(0);
  const { end, seats } = match.outcome();
  const active = seats.filter((_, seat) => view.isActive(seat));
  if (view.round > view.lastRound) broken(`round ${view.round} is past the last`);
  if ((actor === NOBODY) !== (end !== undefined)) broken('somebody must decide until the end, and nobody after it');
  if ((active.length === 1) !== (end === 'last')) broken(`${active.length} seats are active, and the end is ${end}`);
  if (actor === NOBODY) {
    if (!active.some((seat) => seat.won)) broken('no active seat has won');
  } else {
    if (!view.isActive(actor)) broken(`seat ${actor} is bankrupt, but must decide`);
    if (match.candidates().length === 0) broken(`seat ${actor} has no legal answer to "${view.question}"`);
  }
}

/** With no new turn and no bid in this many actions, a match is stuck in a loop. */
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
