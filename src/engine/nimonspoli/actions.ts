/** What the actor is asked. */
export type Question =
  /** Before the turn's first roll: leave jail, use a card, manage, or roll. */
  | 'start'
  /** After a double: manage, or roll again. */
  | 'reroll'
  /** After the last roll: manage, or end the turn. */
  | 'finish'
  | 'buy'
  | 'bid'
  | 'tax'
  | 'festival'
  | 'discard'
  | 'liquidate';

const PLAIN = ['roll', 'end', 'buy', 'decline', 'pass', 'payFine', 'useJailCard', 'flatTax', 'percentTax'] as const;
const ON_TILE = ['build', 'mortgage', 'redeem', 'sellBuildings', 'sell', 'festival'] as const;
export const ACTION_TYPES: readonly Action['type'][] = [...PLAIN, ...ON_TILE, 'bid', 'useCard', 'discard'];

export type PlainAction = { readonly type: (typeof PLAIN)[number] };

export type TileAction = {
  /** `sellBuildings` clears the tile's whole colour. `sell` is a sale to the Bank, to meet a debt. */
  readonly type: (typeof ON_TILE)[number];
  readonly tile: number;
};

export type BidAction = { readonly type: 'bid'; readonly amount: number };

export type CardAction = {
  readonly type: 'useCard' | 'discard';
  /** A place in the hand, from 0 for the oldest card. */
  readonly card: number;
  /** A tile for a teleport or a demolition, a seat for a lasso. Other cards ignore it. */
  readonly target?: number;
};

export type Action = PlainAction | TileAction | BidAction | CardAction;

const plain = (type: PlainAction['type']): PlainAction => Object.freeze({ type });

export const ROLL = plain('roll');
export const END = plain('end');
export const BUY = plain('buy');
export const DECLINE = plain('decline');
export const PASS = plain('pass');
export const PAY_FINE = plain('payFine');
export const USE_JAIL_CARD = plain('useJailCard');
export const FLAT_TAX = plain('flatTax');
export const PERCENT_TAX = plain('percentTax');

export function cardAction(type: CardAction['type'], card: number, target?: number): CardAction {
  return { type, card, target };
}

export type Refusal =
  | 'unknownAction'
  | 'gameOver'
  | 'notYourMove'
  /** The action does not answer the open question. */
  | 'notNow'
  | 'alreadyRolled'
  | 'mustRoll'
  | 'stalled'
  | 'notEnoughCash'
  | 'noSuchProperty'
  | 'notOwner'
  | 'notStreet'
  | 'noFullColour'
  | 'colourMortgaged'
  | 'unevenBuilding'
  | 'fullyBuilt'
  | 'noBuildings'
  | 'alreadyMortgaged'
  | 'notMortgaged'
  | 'badAmount'
  | 'bidTooLow'
  | 'mustBid'
  | 'notJailed'
  | 'noJailCard'
  | 'noSuchCard'
  | 'oneCardATurn'
  | 'cardInJail'
  | 'badTarget'
  | 'worthlessSale'
  | 'leavesDebtUncovered';
