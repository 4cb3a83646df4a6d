import {
  ACCEPT,
  type Action,
  BUY,
  DECLINE,
  END,
  FLAT_TAX,
  type Offer,
  PAY_BAIL,
  PERCENT_TAX,
  REFUSE,
  ROLL,
} from '../../engine/ufscar/actions.js';
import type { View } from '../../engine/ufscar/view.js';
import { type Answer, type BaseAgent, whenKnown } from '../base.js';
import { wrongAnswer } from '../fault.js';
import type { UfscarAgent } from './agent.js';

type Strategy = UfscarAgent<unknown>;

/** Asks the method that the question is for, and makes an action of its answer. */
export function dispatch(agent: Strategy, view: View): Answer<Action> {
  switch (view.question) {
    case 'buy':
      return either(agent.buy(view), 'buy', BUY, DECLINE);
    case 'sell':
      return either(agent.sell(view), 'sell', ACCEPT, REFUSE);
    case 'tax':
      return taxAction(agent.tax(view));
    case 'roll':
    case 'finish':
      return buildOrGoOn(view.monopoliesOf(view.seat) > 0 ? agent.build(view) : undefined, agent, view);
    case undefined:
      throw new Error('the match is over, so there is nothing to decide');
  }
}

/** Each decision, with the answer that its method would give in order to take the action. */
export const ANSWERS = {
  buy: ({ type }) => type === 'buy',
  build: (action) => (action.type === 'build' ? action.tile : undefined),
  offer: (action) => (action.type === 'offer' ? action : undefined),
  sell: ({ type }) => type === 'accept',
  payBail: ({ type }) => type === 'payBail',
  tax: ({ type }) => (type === 'flatTax' ? 'flat' : 'percent'),
} satisfies Record<Exclude<keyof UfscarAgent, keyof BaseAgent>, (action: Action) => unknown>;

function buildOrGoOn(tile: Answer<number | undefined>, agent: Strategy, view: View): Answer<Action> {
  if (tile === undefined || tile === null) return offerOrGoOn(agent.offer(view), agent, view);
  if (typeof tile === 'number') return { type: 'build', tile };
  if (tile instanceof Promise) return whenKnown(tile, buildOrGoOn, agent, view);
  throw wrongAnswer('build', 'a tile, or undefined', tile);
}

function offerOrGoOn(offer: Answer<Offer | undefined>, agent: Strategy, view: View): Answer<Action> {
  if (offer === undefined || offer === null) return goOn(agent, view);
  if (offer instanceof Promise) return whenKnown(offer, offerOrGoOn, agent, view);
  if (typeof offer === 'object') return { type: 'offer', tile: offer.tile, amount: offer.amount };
  throw wrongAnswer('offer', '{ tile, amount }, or undefined', offer);
}

function goOn(agent: Strategy, view: View): Answer<Action> {
  if (view.question === 'finish') return END;
  const mayPay = view.jailed && view.check(PAY_BAIL) === undefined;
  return mayPay ? either(agent.payBail(view), 'payBail', PAY_BAIL, ROLL) : ROLL;
}

function either(answer: Answer<boolean>, method: string, yes: Action, no: Action): Answer<Action> {
  if (typeof answer === 'boolean') return answer ? yes : no;
  if (answer instanceof Promise) return whenKnown(answer, either, method, yes, no);
  throw wrongAnswer(method, 'true or false', answer);
}

function taxAction(choice: Answer<'flat' | 'percent'>): Answer<Action> {
  if (choice === 'flat') return FLAT_TAX;
  if (choice === 'percent') return PERCENT_TAX;
  if (choice instanceof Promise) return choice.then(taxAction);
  throw wrongAnswer('tax', '"flat" or "percent"', choice);
}
