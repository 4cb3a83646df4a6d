import { NO_TILE } from '../../engine/tile-set.js';
import type { Action, PlainAction, Question } from '../../engine/ufscar/actions.js';
import { COLOURS, PROPERTIES, SETTINGS, type Settings, TILES } from '../../engine/ufscar/board.js';
import { CARDS, type DeckName } from '../../engine/ufscar/cards.js';
import { BANK } from '../../engine/ufscar/state.js';
import type { View } from '../../engine/ufscar/view.js';
import { type Encoding, MAX_SEATS, numbered, seatsAfter, squash, withFields } from '../encoding.js';

// These are records so that the type checker finds an action or a question that has no number.
const PLAIN_NUMBERS: Record<PlainAction['type'], number> = {
  roll: 0,
  end: 1,
  buy: 2,
  decline: 3,
  accept: 4,
  refuse: 5,
  payBail: 6,
  flatTax: 7,
  percentTax: 8,
};
const QUESTION_NUMBERS: Record<Question, number> = { roll: 0, finish: 1, buy: 2, tax: 3, sell: 4 };

const PLAIN = Object.keys(PLAIN_NUMBERS).map((type) => ({ type }) as PlainAction);
/** An offer is a percentage of the property's price, or all the seat's cash. */
const OFFER_PERCENTS = [50, 100, 150, 200, 300, 450, 700, 1000];
const OFFERS = [...OFFER_PERCENTS.map((percent) => `${percent}%`), 'cash'];
const BUILDS_AT = PLAIN.length;
const OFFERS_AT = BUILDS_AT + TILES.length;

const QUESTIONS = Object.keys(QUESTION_NUMBERS);
const SETTING_KEYS = Object.keys(SETTINGS) as (keyof Settings)[];
const DECKS = Object.keys(CARDS) as DeckName[];
const SEAT = ['active', 'current', 'cash', 'fortune', 'position', 'jailTurn', 'monopolies'];
const TILE = ['unowned', ...numbered('owner', MAX_SEATS), 'monopoly', 'house', 'hotel', 'rent', 'lot', 'offerable'];
const OBSERVATION_NAMES = [
  ...QUESTIONS.map((question) => `question:${question}`),
  ...['round', 'doubles', 'price'],
  ...SETTING_KEYS.map((key) => `setting:${key}`),
  ...withFields('seat', MAX_SEATS, SEAT),
  ...withFields('tile', TILES.length, TILE),
  ...DECKS.flatMap((deck) => numbered(deck, CARDS[deck].length)),
];
const PROPERTY_TILES = PROPERTIES.toArray();
const [SEATS_AT, TILES_AT, DECKS_AT] = ['seat:0:active', 'tile:0:unowned', `${DECKS[0]}:0`].map((name) =>
  OBSERVATION_NAMES.indexOf(name),
);
const HALF_MONEY = 500;
const LAST_JAIL_TURN = 4;

export const encoding: Encoding<Action, View> = {
  observationNames: OBSERVATION_NAMES,
  actionNames: [
    ...PLAIN.map(({ type }) => type),
    ...numbered('build', TILES.length),
    ...withFields('offer', TILES.length, OFFERS),
  ],

  observe(view, into) {
    if (view.question !== undefined) into[QUESTION_NUMBERS[view.question]] = 1;
    let at = QUESTIONS.length;
    into[at++] = squash(view.round, 30);
    into[at++] = squash(view.doubles, 1);
    into[at++] = squash(view.price, HALF_MONEY);
    for (const key of SETTING_KEYS) into[at++] = squash(view.settings[key], SETTINGS[key].default);
    for (let seat = 0; seat < view.players; seat++) if (view.isActive(seat)) observeSeat(view, seat, into);
    for (const tile of PROPERTY_TILES) observeProperty(view, tile, into);
    for (const tile of view.offerable()) into[TILES_AT + (tile + 1) * TILE.length - 1] = 1;
    observeDecks(view, into);
  },

  mask(view, into) {
    PLAIN.forEach((action, number) => {
      if (view.check(action) === undefined) into[number] = 1;
    });
    for (const tile of view.buildable()) into[BUILDS_AT + tile] = 1;
    for (const tile of view.offerable()) {
      offersFor(view, tile).forEach((amount, offer) => {
        if (amount <= view.cash) into[OFFERS_AT + tile * OFFERS.length + offer] = 1;
      });
    }
  },

  actionOf(view, number) {
    if (number < BUILDS_AT) return PLAIN[number];
    if (number < OFFERS_AT) return { type: 'build', tile: number - BUILDS_AT };
    const tile = Math.floor((number - OFFERS_AT) / OFFERS.length);
    return { type: 'offer', tile, amount: offersFor(view, tile)[(number - OFFERS_AT) % OFFERS.length] };
  },

  numberOf(view, action) {
    if (action.type === 'build') return BUILDS_AT + action.tile;
    if (action.type !== 'offer') return PLAIN_NUMBERS[action.type];
    const amounts = offersFor(view, action.tile);
    // It is rounded up, since an owner who would take the amount may refuse a smaller one.
    const offer = amounts.indexOf(Math.min(...amounts.filter((amount) => amount >= action.amount)));
    return OFFERS_AT + action.tile * OFFERS.length + offer;
  },

  isOut: (view) => !view.isActive(view.seat),

  render(view) {
    const seats = Array.from({ length: view.players }, (_, seat) => {
      if (!view.isActive(seat)) return `Seat ${seat}: bankrupt`;
      const owned = view.properties(seat).map((tile) => TILES[tile].name);
      return `Seat ${seat}: $${view.cashOf(seat)} on tile ${view.positionOf(seat)}, owns ${owned.join(', ') || 'nothing'}`;
    });
    const deal = view.lot === NO_TILE ? [] : [`On offer: ${TILES[view.lot].name} for $${view.price}`];
    return [`Round ${view.round}`, ...seats, ...deal];
  },
};

/** In the order of `OFFERS`. */
function offersFor(view: View, tile: number): number[] {
  return [...OFFER_PERCENTS.map((percent) => Math.ceil((TILES[tile].price * percent) / 100)), view.cash];
}

function observeSeat(view: View, seat: number, into: Float32Array): void {
  let at = SEATS_AT + seatsAfter(view.seat, seat, view.players) * SEAT.length;
  into[at++] = 1;
  into[at++] = Number(seat === view.current);
  into[at++] = squash(view.cashOf(seat), HALF_MONEY);
  into[at++] = squash(view.fortuneOf(seat), HALF_MONEY);
  into[at++] = view.positionOf(seat) / TILES.length;
  into[at++] = view.jailTurnOf(seat) / LAST_JAIL_TURN;
  into[at] = view.monopoliesOf(seat) / COLOURS.length;
}

function observeProperty(view: View, tile: number, into: Float32Array): void {
  const owner = view.ownerOf(tile);
  let at = TILES_AT + tile * TILE.length;
  into[owner === BANK ? at : at + 1 + seatsAfter(view.seat, owner, view.players)] = 1;
  at += 1 + MAX_SEATS;
  into[at++] = Number(view.inMonopoly(tile));
  into[at++] = Number(view.buildingOn(tile) === 'house');
  into[at++] = Number(view.buildingOn(tile) === 'hotel');
  into[at++] = squash(view.rentOf(tile), HALF_MONEY);
  into[at] = Number(tile === view.lot);
}

/** A deck is cycled, so a card that has been shown is observed by how soon it comes again: 1 if it is next. */
function observeDecks(view: View, into: Float32Array): void {
  let at = DECKS_AT;
  for (const deck of DECKS) {
    const printed = CARDS[deck];
    view.seen(deck).forEach((card, place, seen) => {
      into[at + printed.indexOf(card)] = (seen.length - place) / printed.length;
    });
    at += printed.length;
  }
}
