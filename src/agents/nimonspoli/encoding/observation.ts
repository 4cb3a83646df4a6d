import { QUESTION_NAMES } from '../../../engine/nimonspoli/actions.js';
import { HOTEL, isProperty, MAX_TILES } from '../../../engine/nimonspoli/board.js';
import { CARD_KINDS, CARDS, HAND_LIMIT } from '../../../engine/nimonspoli/cards.js';
import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import { FORCED_FINE_TURN } from '../../../engine/nimonspoli/jail.js';
import { SETTINGS, type Settings } from '../../../engine/nimonspoli/settings.js';
import { BANK, EVERYONE } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { isChoiceParameter, isNumberParameter, type Parameter } from '../../../engine/parameters.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import { MAX_SEATS, numbered, seatsAfter, squash, withFields } from '../../encoding.js';
import { EARLY_KINDS, LATER_KINDS } from './actions.js';

const HAND = HAND_LIMIT + 1;
const SEAT = ['active', 'current', 'cash', 'wealth', 'position', 'jailTurn', 'jailCard', 'cards'];
const CARD = [...EARLY_KINDS, 'value'];
const TILE = [
  'unowned',
  'owner0',
  'owner1',
  'owner2',
  'owner3',
  'mortgaged',
  'level',
  'multiplier',
  'festival',
  'rent',
];

type Key = keyof Settings;
/** The limits on rounds are observed as `roundsLeft`. */
const SETTING_KEYS = (Object.keys(SETTINGS) as Key[]).filter((key) => key !== 'MAX_TURN' && key !== 'roundCap');
const LATER_COPIES = LATER_KINDS.map((kind): Key => `cards.${kind}`);

/** The name of each number in an observation. Seats count on from the observer's, which is `seat:0`. */
export const OBSERVATION_NAMES: readonly string[] = Object.freeze([
  ...QUESTION_NAMES.map((question) => `question:${question}`),
  ...['roundsLeft', 'lastRound', 'cardUsed', 'shielded', 'discount', 'debt'],
  ...['tile', 'price', 'mortgage', 'highBid', 'bargain', 'mine', 'taken'].map((field) => `lot:${field}`),
  ...withFields('seat', MAX_SEATS, SEAT),
  ...withFields('card', HAND, CARD),
  ...withFields('tile', MAX_TILES, TILE),
  // Version 0.1 ended here. Trained policies depend on each index, so whatever is new goes at the end.
  ...['doubles', 'pot', 'lot:passes', 'lot:mustBid'],
  ...numbered('highBidder', MAX_SEATS),
  ...['creditor:bank', 'creditor:everyone', ...numbered('creditor', MAX_SEATS).slice(1)],
  ...withFields('tile', MAX_TILES, ['frozen']),
  ...SETTING_KEYS.filter((key) => !LATER_COPIES.includes(key)).map((key) => `setting:${key}`),
  ...LATER_KINDS.flatMap((kind) => [`setting:cards.${kind}`, ...withFields('card', HAND, [kind])]),
]);

const at = (name: string): number => OBSERVATION_NAMES.indexOf(name);
const TURN_AT = at('roundsLeft');
const LOT_AT = at('lot:tile');
const SEATS_AT = at('seat:0:active');
const TILES_AT = at('tile:0:unowned');
const DOUBLES_AT = at('doubles');
const PASSES_AT = at('lot:passes');
const BIDDER_AT = at('highBidder:0');
const CREDITOR_AT = at('creditor:bank');
const FROZEN_AT = at('tile:0:frozen');
const SETTINGS_AT = SETTING_KEYS.map((key) => at(`setting:${key}`));
/** For each place in the hand. */
const CARDS_AT = numbered('card', HAND).map((card) => ({
  kinds: CARD_KINDS.map((kind) => at(`${card}:${kind}`)),
  value: at(`${card}:value`),
}));

/** The amounts that are observed as 0.5. */
const HALF_MONEY = 500;
const HALF_ROUNDS = 10;
/** In the order of `CARD_KINDS`, the value that is observed as 1. A discount's is a percentage. */
const FULL_VALUES = CARD_KINDS.map((kind) => (kind === 'discount' ? 100 : (CARDS[kind].values?.[1] ?? 1)));

/** What the seat may know, as numbers from 0 to 1. A seat, card or tile that the game lacks is all zeros. */
export function observe(view: View): Float32Array {
  const numbers = new Float32Array(OBSERVATION_NAMES.length);
  writeObservation(view, numbers);
  return numbers;
}

/** Each part is written in the order of its names. */
export function writeObservation(view: View, into: Float32Array): void {
  into.set(BLANKS.get(view.settings) ?? makeBlank(view));
  if (view.question !== undefined) into[QUESTION_NAMES.indexOf(view.question)] = 1;
  writeTurn(view, into);
  if (view.lot !== NO_TILE) writeLot(view, into);
  for (let seat = 0; seat < view.players; seat++) {
    if (!view.isActive(seat)) continue;
    writeSeat(view, seat, into);
    writeProperties(view, seat, into);
  }
  writeHand(view, into);
}

/** A game's settings, with every property unowned. Its matches share one settings object, which is the key. */
const BLANKS = new WeakMap<Settings, Float32Array>();

function makeBlank({ board, settings }: View): Float32Array {
  const blank = new Float32Array(OBSERVATION_NAMES.length);
  for (const [index, tile] of board.tiles.entries()) if (isProperty(tile)) blank[TILES_AT + index * TILE.length] = 1;
  for (const [index, key] of SETTING_KEYS.entries()) blank[SETTINGS_AT[index]] = settingAsNumber(key, settings[key]);
  BLANKS.set(settings, blank);
  return blank;
}

/** A numeric setting is observed as 0.5 at its default value, or at 1 if its default is 0. */
function settingAsNumber(key: Key, value: Settings[Key]): number {
  const parameter: Parameter = SETTINGS[key];
  if (isChoiceParameter(parameter)) return parameter.choices.indexOf(value as string) / (parameter.choices.length - 1);
  return isNumberParameter(parameter) ? squash(Number(value), parameter.default || 1) : Number(value);
}

function writeTurn(view: View, into: Float32Array): void {
  const left = Math.max(0, view.lastRound - view.round);
  let next = TURN_AT;
  into[next++] = squash(left, HALF_ROUNDS);
  into[next++] = left === 0 ? 1 : 0;
  into[next++] = view.cardUsed ? 1 : 0;
  into[next++] = view.shielded ? 1 : 0;
  into[next++] = Math.min(1, view.discount / 100);
  into[next] = squash(view.debt, HALF_MONEY);
  into[DOUBLES_AT] = Math.min(1, view.doubles / 2);
  into[DOUBLES_AT + 1] = squash(view.pot, HALF_MONEY);
  const { creditor } = view;
  if (creditor === BANK) into[CREDITOR_AT] = 1;
  else if (creditor === EVERYONE) into[CREDITOR_AT + 1] = 1;
  else if (creditor !== undefined && creditor !== view.seat) into[CREDITOR_AT + 1 + later(view, creditor)] = 1;
}

function writeLot(view: View, into: Float32Array): void {
  const { lot, highBid = 0, highBidder } = view;
  const { price, mortgage } = view.tile(lot);
  const group = view.groupOf(lot);
  let [mine, taken] = [0, 0];
  for (const tile of group) {
    if (view.ownerOf(tile) === view.seat) mine++;
    else if (view.ownerOf(tile) !== BANK) taken++;
  }
  let next = LOT_AT;
  into[next++] = lot / view.board.tiles.length;
  into[next++] = squash(price, HALF_MONEY);
  into[next++] = squash(mortgage, HALF_MONEY);
  into[next++] = squash(highBid, HALF_MONEY);
  into[next++] = Math.max(0, mortgage - highBid) / Math.max(1, mortgage);
  into[next++] = mine / group.length;
  into[next] = taken / group.length;
  into[PASSES_AT] = view.passes / (MAX_SEATS - 1);
  into[PASSES_AT + 1] = view.mustBid ? 1 : 0;
  if (highBidder !== undefined) into[BIDDER_AT + later(view, highBidder)] = 1;
}

function writeSeat(view: View, seat: number, into: Float32Array): void {
  let next = SEATS_AT + later(view, seat) * SEAT.length;
  into[next++] = 1;
  into[next++] = seat === view.current ? 1 : 0;
  into[next++] = squash(view.cashOf(seat), HALF_MONEY);
  into[next++] = squash(view.wealthOf(seat), HALF_MONEY);
  into[next++] = view.positionOf(seat) / view.board.tiles.length;
  into[next++] = view.jailTurnOf(seat) / FORCED_FINE_TURN;
  into[next++] = view.jailCardsOf(seat) > 0 ? 1 : 0;
  into[next] = view.handSizeOf(seat) / HAND;
}

function writeHand(view: View, into: Float32Array): void {
  for (let place = 0, card = view.card(0); card !== undefined; card = view.card(++place)) {
    const { kinds, value } = CARDS_AT[place];
    const kind = CARD_KINDS.indexOf(card.kind);
    into[kinds[kind]] = 1;
    into[value] = Math.min(1, card.value / FULL_VALUES[kind]);
  }
}

/** Most of an observation's time goes here, so it skips the numbers that are 0. */
function writeProperties(view: View, owner: number, into: Float32Array): void {
  const properties = view.properties(owner);
  const ownerAt = 1 + later(view, owner);
  for (let index = 0; index < properties.length; index++) {
    const tile = properties[index];
    const first = TILES_AT + tile * TILE.length;
    into[first] = 0;
    into[first + ownerAt] = 1;
    const next = first + 1 + MAX_SEATS;
    const level = view.levelOf(tile);
    const festival = view.festivalTurnsOf(tile);
    const rent = view.rentOf(tile);
    if (level > 0) into[next + 1] = level / HOTEL;
    if (festival > 0) {
      into[next + 2] = (view.multiplierOf(tile) - 1) / (MAX_MULTIPLIER - 1);
      into[next + 3] = festival / FESTIVAL_TURNS;
    }
    if (rent > 0) {
      into[next + 4] = squash(rent, HALF_MONEY);
      continue;
    }
    if (view.isMortgaged(tile)) into[next] = 1;
    const freezer = view.frozenBy(tile);
    if (freezer !== undefined) into[FROZEN_AT + tile] = (1 + later(view, freezer)) / MAX_SEATS;
  }
}

function later(view: View, seat: number): number {
  return seatsAfter(view.seat, seat, view.players);
}
