import { bid, buy, checkBid, checkPass, decline, offeredPrice, pass } from './auction.js';
import { checkHasCard, checkUseCard, discard, useCard } from './cards.js';
import { checkStep, liquidate, salePrice } from './debt.js';
import { checkHolds } from './estate.js';
import { holdFestival } from './festival.js';
import { checkJailCard, checkPayFine, useJailCard } from './jail.js';
import { chargeIncomeTax, incomeTax } from './landing.js';
import {
  build,
  buildPrice,
  checkBuild,
  checkMortgage,
  checkRedeem,
  checkSellBuildings,
  colourRefund,
  mortgage,
  redeem,
  sellBuildings,
} from './managing.js';
import type { Player, State } from './state.js';
import { chargeFine, endTurn, roll } from './turn.js';

/** The field that an action has beside its type. An action on a card may have a `target` too. */
export type Subject = 'none' | 'tile' | 'amount' | 'card';

/** `subject` is the value of the action's field. Only `check` must allow for its being anything at all. */
type Rule<Result> = (state: State, player: Player, subject: number, target: number) => Result;

export interface ActionDefinition<Of extends Subject = Subject> {
  readonly type: string;
  readonly subject: Of;
  /** Why the action is refused, given that it answers the open question. Without it, the action is always legal. */
  readonly check: Rule<Refusal | undefined> | undefined;
  readonly perform: Rule<void>;
  /** The cash that the action takes, which is negative if it brings cash in. */
  readonly cost: (state: State, player: Player, subject: number) => number;
}

type Parts<Of extends Subject> = Pick<ActionDefinition<Of>, 'subject' | 'perform'> & Partial<ActionDefinition<Of>>;

function define<Table extends Record<string, Parts<Subject>>>(table: Table) {
  const entries = Object.entries(table).map(([type, { subject, check, perform, cost = () => 0 }]) => [
    type,
    { type, subject, check, perform, cost },
  ]);
  return Object.fromEntries(entries) as { readonly [Type in keyof Table]: ActionDefinition<Table[Type]['subject']> };
}

/** Every action. The learning environment numbers them in this order, so a new one goes at the end. */
export const ACTIONS = define({
  roll: { subject: 'none', perform: roll },
  end: { subject: 'none', perform: endTurn },
  buy: { subject: 'none', perform: buy, cost: (state, player) => offeredPrice(state, player.tile) },
  decline: { subject: 'none', perform: decline },
  pass: { subject: 'none', check: checkPass, perform: pass },
  payFine: { subject: 'none', check: checkPayFine, perform: chargeFine, cost: ({ rules }) => rules.settings.JAIL_FINE },
  useJailCard: { subject: 'none', check: checkJailCard, perform: useJailCard },
  flatTax: {
    subject: 'none',
    perform: (state, player) => chargeIncomeTax(state, player, 'flat'),
    cost: (state, player) => incomeTax(state, player, 'flat'),
  },
  percentTax: {
    subject: 'none',
    perform: (state, player) => chargeIncomeTax(state, player, 'percent'),
    cost: (state, player) => incomeTax(state, player, 'percent'),
  },
  build: { subject: 'tile', check: checkBuild, perform: build, cost: (state, _, tile) => buildPrice(state, tile) },
  mortgage: {
    subject: 'tile',
    check: checkMortgage,
    perform: mortgage,
    cost: (state, player, tile) => 0 - state.rules.tiles[tile].mortgage - colourRefund(state, player, tile),
  },
  redeem: {
    subject: 'tile',
    check: checkRedeem,
    perform: redeem,
    cost: ({ rules }, _, tile) => rules.redeemPrices[tile],
  },
  /** It clears the tile's whole colour. */
  sellBuildings: {
    subject: 'tile',
    check: checkSellBuildings,
    perform: sellBuildings,
    cost: (state, player, tile) => 0 - colourRefund(state, player, tile),
  },
  /** A sale to the Bank, to meet a debt. */
  sell: {
    subject: 'tile',
    check: (state, player, tile) => checkStep(state, player, 'sell', tile),
    perform: (state, player, tile) => liquidate(state, player, 'sell', tile),
    cost: (state, _, tile) => 0 - salePrice(state, tile),
  },
  festival: { subject: 'tile', check: checkHolds, perform: holdFestival },
  bid: { subject: 'amount', check: checkBid, perform: bid, cost: (_state, _player, amount) => amount },
  useCard: { subject: 'card', check: checkUseCard, perform: useCard },
  discard: { subject: 'card', check: checkHasCard, perform: discard },
});

/** What a player may do as often as they like in their own turn, while no other question is open. */
export const MANAGING: readonly ActionDefinition[] = [
  ACTIONS.redeem,
  ACTIONS.build,
  ACTIONS.mortgage,
  ACTIONS.sellBuildings,
];

/** A mortgage to meet a debt must leave the debt coverable, and pays it as soon as the cash is there. */
const MORTGAGE_IN_DEBT: ActionDefinition = {
  ...ACTIONS.mortgage,
  check: (state, player, tile) => checkStep(state, player, 'mortgage', tile),
  perform: (state, player, tile) => liquidate(state, player, 'mortgage', tile),
};

function answeredBy(...answers: ActionDefinition[]): { readonly answers: readonly ActionDefinition[] } {
  return { answers };
}

/** Every question, with the actions that answer it. The learning environment numbers these in order too. */
export const QUESTIONS = {
  /** Before the turn's first roll. */
  start: answeredBy(ACTIONS.roll, ACTIONS.payFine, ACTIONS.useJailCard, ACTIONS.useCard, ...MANAGING),
  /** After a double. */
  reroll: answeredBy(ACTIONS.roll, ...MANAGING),
  /** After the turn's last roll. */
  finish: answeredBy(ACTIONS.end, ...MANAGING),
  buy: answeredBy(ACTIONS.buy, ACTIONS.decline),
  bid: answeredBy(ACTIONS.pass, ACTIONS.bid),
  tax: answeredBy(ACTIONS.flatTax, ACTIONS.percentTax),
  festival: answeredBy(ACTIONS.festival),
  discard: answeredBy(ACTIONS.discard),
  liquidate: answeredBy(MORTGAGE_IN_DEBT, ACTIONS.sell),
};

/** What the actor is asked. */
export type Question = keyof typeof QUESTIONS;
export const QUESTION_NAMES = Object.keys(QUESTIONS) as readonly Question[];

export type ActionType = keyof typeof ACTIONS;
export const ACTION_TYPES = Object.keys(ACTIONS) as readonly ActionType[];

type TypeWith<Of extends Subject> = {
  [Type in ActionType]: (typeof ACTIONS)[Type]['subject'] extends Of ? Type : never;
}[ActionType];

export function actionTypesWith<Of extends Subject>(subject: Of): TypeWith<Of>[] {
  return ACTION_TYPES.filter((type) => ACTIONS[type].subject === subject) as TypeWith<Of>[];
}

export type PlainAction = { readonly type: TypeWith<'none'> };
export type TileAction = { readonly type: TypeWith<'tile'>; readonly tile: number };
export type BidAction = { readonly type: TypeWith<'amount'>; readonly amount: number };
export type CardAction = {
  readonly type: TypeWith<'card'>;
  /** A place in the hand, from 0 for the oldest card. */
  readonly card: number;
  /** The tile or the seat that the card is aimed at. A card that needs no target ignores it. */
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
