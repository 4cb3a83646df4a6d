import type { Question } from '../../../engine/nimonspoli/actions.js';
import { HOTEL, isProperty, MAX_TILES } from '../../../engine/nimonspoli/board.js';
import { CARD_KINDS, CARDS, HAND_LIMIT } from '../../../engine/nimonspoli/cards.js';
import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import { FORCED_FINE_TURN } from '../../../engine/nimonspoli/jail.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import { MAX_SEATS, withFields } from './names.js';

const QUESTIONS: Question[] = ['start', 'reroll', 'finish', 'buy', 'bid', 'tax', 'festival', 'discard', 'liquidate'];
const TURN = ['roundsLeft', 'lastRound', 'cardUsed', 'shielded', 'discount', 'debt'];
const LOT = ['lot:tile', 'lot:price', 'lot:mortgage', 'lot:highBid', 'lot:bargain', 'lot:mine', 'lot:taken'];
const SEAT = ['active', 'current', 'cash', 'wealth', 'position', 'jailTurn', 'jailCard', 'cards'];
const KINDS = CARD_KINDS.filter((kind) => CARDS[kind].copies > 0);
const CARD = [...KINDS, 'value'];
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

/** The name of each number in an observation. Seats count on from the observer's, which is `seat:0`. */
export const OBSERVATION_NAMES: readonly string[] = Object.freeze([
  ...QUESTIONS.map((question) => `question:${question}`),
  ...TURN,
  ...LOT,
  ...withFields('seat', MAX_SEATS, SEAT),
  ...withFields('card', HAND_LIMIT + 1, CARD),
  ...withFields('tile', MAX_TILES, TILE),
]);

const [TURN_AT, LOT_AT, SEATS_AT, CARDS_AT, TILES_AT] = [
  'roundsLeft',
  'lot:tile',
  'seat:0:active',
  'card:0:move',
  'tile:0:unowned',
].map((name) => OBSERVATION_NAMES.indexOf(name));

/** The amounts that are observed as a half. */
const HALF_MONEY = 500;
const HALF_ROUNDS = 10;
const LONGEST_MOVE = 12;

/** What the seat may know, as numbers from 0 to 1. A seat, card or tile that the game lacks is all zeros. */
export function observe(view: View): Float32Array {
  const numbers = new Float32Array(OBSERVATION_NAMES.length);
  if (view.question !== undefined) numbers[QUESTIONS.indexOf(view.question)] = 1;
  numbers.set(turnOf(view), TURN_AT);
  if (view.lot !== NO_TILE) numbers.set(lotOf(view), LOT_AT);
  for (let later = 0; later < view.players; later++) {
    numbers.set(seatOf(view, (view.seat + later) % view.players), SEATS_AT + later * SEAT.length);
  }
  view.hand.forEach(({ kind, value }, place) => {
    const at = CARDS_AT + place * CARD.length;
    if (KINDS.includes(kind)) numbers[at + KINDS.indexOf(kind)] = 1;
    numbers[at + KINDS.length] = Math.min(1, value / (kind === 'move' ? LONGEST_MOVE : 100));
  });
  for (let tile = 0; tile < view.board.tiles.length; tile++) {
    if (isProperty(view.tile(tile))) observeProperty(view, tile, numbers, TILES_AT + tile * TILE.length);
  }
  return numbers;
}

/** Any amount from 0 up, `Infinity` too, as a number from 0 to 1. */
function squash(amount: number, half = HALF_MONEY): number {
  return 1 - half / (half + amount);
}

function turnOf({ lastRound, round, cardUsed, shielded, discount, debt }: View): number[] {
  const left = Math.max(0, lastRound - round);
  return [squash(left, HALF_ROUNDS), +(left === 0), +cardUsed, +shielded, Math.min(1, discount / 100), squash(debt)];
}

function lotOf(view: View): number[] {
  const { lot, highBid = 0 } = view;
  const { price, mortgage } = view.tile(lot);
  const owners = view.groupOf(lot).map((tile) => view.ownerOf(tile));
  const mine = owners.filter((owner) => owner === view.seat).length / owners.length;
  const taken = owners.filter((owner) => owner !== view.seat && owner !== BANK).length / owners.length;
  const bargain = Math.max(0, mortgage - highBid) / Math.max(1, mortgage);
  return [lot / view.board.tiles.length, squash(price), squash(mortgage), squash(highBid), bargain, mine, taken];
}

function seatOf(view: View, seat: number): number[] {
  if (!view.isActive(seat)) return [];
  return [
    1,
    +(seat === view.current),
    squash(view.cashOf(seat)),
    squash(view.wealthOf(seat)),
    view.positionOf(seat) / view.board.tiles.length,
    view.jailTurnOf(seat) / FORCED_FINE_TURN,
    +(view.jailCardsOf(seat) > 0),
    view.handSizeOf(seat) / (HAND_LIMIT + 1),
  ];
}

/** In the order of `TILE`. It writes in place, since most of an observation's time goes here. */
function observeProperty(view: View, tile: number, numbers: Float32Array, at: number): void {
  const owner = view.ownerOf(tile);
  if (owner === BANK) {
    numbers[at] = 1;
    return;
  }
  numbers[at + 1 + ((owner - view.seat + view.players) % view.players)] = 1;
  let next = at + 1 + MAX_SEATS;
  numbers[next++] = +view.isMortgaged(tile);
  numbers[next++] = view.levelOf(tile) / HOTEL;
  numbers[next++] = (view.multiplierOf(tile) - 1) / (MAX_MULTIPLIER - 1);
  numbers[next++] = view.festivalTurnsOf(tile) / FESTIVAL_TURNS;
  numbers[next] = squash(view.rentOf(tile));
}
