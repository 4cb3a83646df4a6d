import {
  type Action,
  actionTypesWith,
  cardAction,
  QUESTION_NAMES,
  QUESTIONS,
} from '../../../engine/nimonspoli/actions.js';
import { MAX_TILES } from '../../../engine/nimonspoli/board.js';
import { CARD_KINDS, CARDS, type CardKind, HAND_LIMIT, type TargetKind } from '../../../engine/nimonspoli/cards.js';
import { NO_BID } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { MAX_SEATS, numbered, seatsAfter } from '../../encoding.js';

// Trained policies depend on these numbers, so whatever is new goes at the end. That is why bids and cards each have two
// ranges: that of version 0.1, and a later one.

export const EARLY_KINDS = CARD_KINDS.slice(0, CARD_KINDS.indexOf('demolition') + 1);
export const LATER_KINDS = CARD_KINDS.slice(EARLY_KINDS.length);

const RAISES = [10, 50, 2, 5, 25, 100];
const PERCENTS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 110, 120, 130, 140, 150, 160, 180, 200, 225, 250, 300, 400];
const [PLUS_10, PLUS_50, ...LATER_RAISES] = RAISES.map((raise) => `plus${raise}`);
const EARLY_BIDS = ['least', PLUS_10, PLUS_50, 'mortgage', 'price'];
const BIDS = [...EARLY_BIDS, ...LATER_RAISES, ...PERCENTS.map((percent) => `${percent}%`), 'richest', 'cash'];

/** The amount of each of `BIDS`, legal or not. Nobody can outbid `richest`, which is the richest opponent's cash. */
function bidAmounts(view: View): number[] {
  const { mortgage, price } = view.tile(view.lot);
  const standing = view.highBid ?? 0;
  const amounts = [(view.highBid ?? NO_BID) + 1, standing + RAISES[0], standing + RAISES[1], mortgage, price];
  for (let at = 2; at < RAISES.length; at++) amounts.push(standing + RAISES[at]);
  for (const percent of PERCENTS) amounts.push(Math.floor((price * percent) / 100));
  let richest = 0;
  for (let seat = 0; seat < view.players; seat++)
    if (seat !== view.seat) richest = Math.max(richest, view.cashOf(seat));
  amounts.push(richest, view.cash);
  return amounts;
}

type Numbered = readonly [name: string, actionIn: (view: View) => Action];

function range(kind: string, count: number, actionIn: (view: View, at: number) => Action): Numbered[] {
  return numbered(kind, count).map((name, at) => [name, (view) => actionIn(view, at)]);
}

/** A card with a target is numbered by its kind, and a seat by how many seats later it plays. */
function aimedAt(target: 'seat' | 'tile', kinds: readonly CardKind[]): Numbered[] {
  return kinds.flatMap((kind) => {
    const use = (view: View, aim: number): Action =>
      cardAction(
        'useCard',
        view.hand.findLastIndex((card) => card.kind === kind),
        aim,
      );
    if (CARDS[kind].target !== target) return [];
    if (target === 'tile') return range(kind, MAX_TILES, use);
    return range(kind, MAX_SEATS, (view, later) => use(view, (view.seat + later) % view.players)).slice(1);
  });
}

const BID_ACTIONS = BIDS.map(
  (bid, at): Numbered => [`bid:${bid}`, (view) => ({ type: 'bid', amount: bidAmounts(view)[at] })],
);

const NUMBERED: readonly Numbered[] = [
  ...actionTypesWith('none').map((type): Numbered => [type, () => ({ type })]),
  ...BID_ACTIONS.slice(0, EARLY_BIDS.length),
  ...range('discard', HAND_LIMIT + 1, (_, card) => cardAction('discard', card)),
  ...range('useCard', HAND_LIMIT, (_, card) => cardAction('useCard', card)),
  ...aimedAt('seat', EARLY_KINDS),
  ...actionTypesWith('tile').flatMap((type) => range(type, MAX_TILES, (_, tile) => ({ type, tile }))),
  ...aimedAt('tile', EARLY_KINDS),
  ...BID_ACTIONS.slice(EARLY_BIDS.length),
  ...LATER_KINDS.flatMap((kind) => [...aimedAt('seat', [kind]), ...aimedAt('tile', [kind])]),
];

/** The name of each action number. They are the same on every board, so a policy carries from one to another. */
export const ACTION_NAMES: readonly string[] = Object.freeze(NUMBERED.map(([name]) => name));

const BID_NUMBERS = BID_ACTIONS.map((bid) => NUMBERED.indexOf(bid));
const FIRST_NUMBERS = Object.fromEntries(ACTION_NAMES.map((name, at) => [name.split(':')[0], at]).reverse());
const { useCard: USE_CARD, redeem: REDEEM, build: BUILD, mortgage: MORTGAGE } = FIRST_NUMBERS;
const PLAIN_ANSWERS = Object.fromEntries(
  QUESTION_NAMES.map((question) => {
    const plain = QUESTIONS[question].answers.filter(({ subject }) => subject === 'none');
    return [question, plain.map(({ type }) => ({ action: { type } as Action, number: FIRST_NUMBERS[type] }))];
  }),
);

function offsetOf(view: View, target: TargetKind, aim: number): number {
  return target === 'seat' ? seatsAfter(view.seat, aim, view.players) - 1 : aim;
}

export function actionOf(view: View, number: number): Action {
  return NUMBERED[number][1](view);
}

export function numberOf(view: View, action: Action): number {
  if (action.type === 'bid') {
    // It is rounded down, so that nobody pays more than they meant to.
    const amounts = bidAmounts(view);
    return BID_NUMBERS[amounts.indexOf(Math.max(...amounts.filter((amount) => amount <= action.amount)))];
  }
  const first = FIRST_NUMBERS[action.type];
  if (action.type === 'useCard') {
    const { kind } = view.hand[action.card];
    const { target } = CARDS[kind];
    return target === 'none'
      ? first + action.card
      : FIRST_NUMBERS[kind] + offsetOf(view, target, action.target as number);
  }
  // Any street of a colour sells all its buildings, and only the first is a candidate.
  if (action.type === 'sellBuildings') {
    return first + (view.groupOf(action.tile).find((tile) => view.ownerOf(tile) === view.seat) as number);
  }
  return first + ('tile' in action ? action.tile : 'card' in action ? action.card : 0);
}

/** Most steps are bids or free moves. Their masks come from the view's own lists, which is twice as quick as candidates. */
export function mask(view: View, into: Uint8Array): void {
  const { question } = view;
  if (question === undefined) return;
  for (const { action, number } of PLAIN_ANSWERS[question]) if (view.check(action) === undefined) into[number] = 1;
  if (question === 'bid') {
    maskBids(view, into);
  } else if (question === 'start' || question === 'reroll' || question === 'finish') {
    if (question === 'start') maskCards(view, into);
    maskManaging(view, into);
  } else {
    for (const action of view.candidates()) into[numberOf(view, action)] = 1;
  }
}

function maskBids(view: View, into: Uint8Array): void {
  const amounts = bidAmounts(view);
  const [least] = amounts;
  if (view.check({ type: 'bid', amount: least }) !== undefined) return;
  const { cash } = view;
  for (let at = 0; at < amounts.length; at++)
    if (amounts[at] >= least && amounts[at] <= cash) into[BID_NUMBERS[at]] = 1;
}

function maskCards(view: View, into: Uint8Array): void {
  for (let place = 0, card = view.card(0); card !== undefined; card = view.card(++place)) {
    if (!view.mayUse(place)) continue;
    const { target } = CARDS[card.kind];
    const first = FIRST_NUMBERS[card.kind];
    if (target === 'none') into[USE_CARD + place] = 1;
    else for (const aim of view.targets(place)) into[first + offsetOf(view, target, aim)] = 1;
  }
}

function maskManaging(view: View, into: Uint8Array): void {
  for (const tile of view.redeemable()) into[REDEEM + tile] = 1;
  for (const tile of view.buildable()) into[BUILD + tile] = 1;
  for (const tile of view.properties()) {
    if (view.isMortgaged(tile) || view.check({ type: 'mortgage', tile }) !== undefined) continue;
    into[MORTGAGE + tile] = 1;
    if (view.levelOf(tile) > 0) into[numberOf(view, { type: 'sellBuildings', tile })] = 1;
  }
}

/** What the seat may do now, by action number. */
export function legalActions(view: View): Map<number, Action> {
  const legal = new Uint8Array(ACTION_NAMES.length);
  mask(view, legal);
  const actions = new Map<number, Action>();
  for (let at = legal.indexOf(1); at >= 0; at = legal.indexOf(1, at + 1)) actions.set(at, actionOf(view, at));
  return actions;
}
