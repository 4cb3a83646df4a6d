/** What the actor is asked. */
export type Question =
  /** Before a roll: build, make an offer, pay bail, or roll. */
  | 'roll'
  /** After the last roll: build, make an offer, or end the turn. */
  | 'finish'
  | 'buy'
  | 'tax'
  /** Whether to accept an offer. It is the only question put to a player out of turn. */
  | 'sell';

export type PlainAction = {
  readonly type: 'roll' | 'end' | 'buy' | 'decline' | 'accept' | 'refuse' | 'payBail' | 'flatTax' | 'percentTax';
};

/** Puts a house on a bare lot, or a hotel in place of a house. */
type BuildAction = { readonly type: 'build'; readonly tile: number };

/** Cash for another player's property. */
export interface Offer {
  readonly tile: number;
  readonly amount: number;
}

export type Action = PlainAction | BuildAction | ({ readonly type: 'offer' } & Offer);

const plain = (type: PlainAction['type']): PlainAction => Object.freeze({ type });

export const ROLL = plain('roll');
export const END = plain('end');
export const BUY = plain('buy');
export const DECLINE = plain('decline');
export const ACCEPT = plain('accept');
export const REFUSE = plain('refuse');
export const PAY_BAIL = plain('payBail');
export const FLAT_TAX = plain('flatTax');
export const PERCENT_TAX = plain('percentTax');

export type Refusal =
  | 'unknownAction'
  | 'gameOver'
  | 'notYourMove'
  /** The action does not answer the open question. */
  | 'notNow'
  | 'alreadyRolled'
  | 'mustRoll'
  | 'notEnoughCash'
  | 'noSuchProperty'
  | 'notOwner'
  | 'notLot'
  | 'noMonopoly'
  /** A hotel needs a house on every lot of the colour. */
  | 'housesFirst'
  | 'alreadyYours'
  | 'unowned'
  | 'badAmount'
  /** A COM's second offer for one property in one turn. */
  | 'stalled'
  | 'notJailed'
  /** On the third turn in jail a player must roll. */
  | 'noBailNow';
