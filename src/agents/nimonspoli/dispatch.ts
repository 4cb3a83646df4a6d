import {
  ACTIONS,
  type Action,
  BUY,
  type CardAction,
  cardAction,
  DECLINE,
  END,
  FLAT_TAX,
  MANAGING,
  PASS,
  PERCENT_TAX,
  type Question,
  ROLL,
  type TileAction,
} from '../../engine/nimonspoli/actions.js';
import type { View } from '../../engine/nimonspoli/view.js';
import { type Answer, type BaseAgent, whenKnown } from '../base.js';
import { wrongAnswer } from '../fault.js';
import type { Agent } from './agent.js';

type Strategy = Agent<unknown>;
type RareQuestion = Exclude<Question, 'bid' | 'start' | 'finish' | 'reroll'>;

/**
 * Puts the open question to the agent's method for it, and turns the answer into an action. The commonest questions
 * are here, and share one call of `manage`, so that V8 has room to inline the agent's methods. That is worth 3%.
 */
export function dispatch(agent: Strategy, view: View): Answer<Action> {
  const { question } = view;
  if (question === 'bid') return asBid(agent.bid(view), view);
  if (question === 'start') {
    if (view.jailed) return orElse(agent.leaveJail(view), useCard, agent, view);
    const use = view.cardUsed ? undefined : agent.useCard(view);
    if (use !== undefined) return orElse(use, manage, agent, view);
  } else if (question !== 'finish' && question !== 'reroll') {
    return dispatchRare(agent, view, question);
  }
  const step = agent.manage(view);
  const goOn = question === 'finish' ? END : ROLL;
  return step === undefined ? goOn : orJust(step, goOn);
}

function dispatchRare(agent: Strategy, view: View, question: RareQuestion | undefined): Answer<Action> {
  switch (question) {
    case 'buy':
      return asPurchase(agent.buy(view));
    case 'discard':
      return asDiscard(agent.discard(view));
    case 'festival':
      return asFestival(agent.festival(view));
    case 'tax':
      return asTax(agent.tax(view));
    case 'liquidate':
      return agent.liquidate(view);
    case undefined:
      throw new Error('the match is over, so there is nothing to decide');
  }
}

/** Each decision, with the answer that its method would give in order to take the action. */
export const ANSWERS = {
  buy: ({ type }) => type === 'buy',
  bid: (action) => (action.type === 'bid' ? action.amount : undefined),
  leaveJail: (action) => (action.type === 'payFine' || action.type === 'useJailCard' ? action : undefined),
  useCard: (action) => (action.type === 'useCard' ? action : undefined),
  manage: (action) => (MANAGING.includes(ACTIONS[action.type]) ? action : undefined),
  tax: ({ type }) => (type === 'flatTax' ? 'flat' : 'percent'),
  festival: (action) => (action as TileAction).tile,
  discard: (action) => (action as CardAction).card,
  liquidate: (action) => action,
} satisfies Record<Exclude<keyof Agent, keyof BaseAgent>, (action: Action) => unknown>;

function useCard(agent: Strategy, view: View): Answer<Action> {
  return view.cardUsed ? manage(agent, view) : orElse(agent.useCard(view), manage, agent, view);
}

function manage(agent: Strategy, view: View): Answer<Action> {
  return orJust(agent.manage(view), ROLL);
}

function orJust(answer: Answer<Action | undefined>, action: Action): Answer<Action> {
  if (answer === undefined || answer === null) return action;
  return answer instanceof Promise ? whenKnown(answer, orJust, action) : answer;
}

/** The answer, or if there is none, the next step's. */
function orElse(
  answer: Answer<Action | undefined>,
  next: (agent: Strategy, view: View) => Answer<Action>,
  agent: Strategy,
  view: View,
): Answer<Action> {
  if (answer === undefined || answer === null) return next(agent, view);
  return answer instanceof Promise ? whenKnown(answer, orElse, next, agent, view) : answer;
}

function asBid(answer: Answer<number | undefined>, view: View): Answer<Action> {
  if (typeof answer === 'number') return { type: 'bid', amount: answer };
  if (answer === undefined || answer === null) return view.mustBid ? { type: 'bid', amount: 0 } : PASS;
  if (answer instanceof Promise) return whenKnown(answer, asBid, view);
  throw wrongAnswer('bid', 'an amount, or undefined to pass', answer);
}

function asPurchase(answer: Answer<boolean>): Answer<Action> {
  if (typeof answer === 'boolean') return answer ? BUY : DECLINE;
  if (answer instanceof Promise) return answer.then(asPurchase);
  throw wrongAnswer('buy', 'true or false', answer);
}

function asDiscard(answer: Answer<number>): Answer<Action> {
  return answer instanceof Promise ? answer.then(asDiscard) : cardAction('discard', answer);
}

function asFestival(answer: Answer<number>): Answer<Action> {
  return answer instanceof Promise ? answer.then(asFestival) : { type: 'festival', tile: answer };
}

function asTax(answer: Answer<'flat' | 'percent'>): Answer<Action> {
  if (answer === 'flat' || answer === 'percent') return answer === 'flat' ? FLAT_TAX : PERCENT_TAX;
  if (answer instanceof Promise) return answer.then(asTax);
  throw wrongAnswer('tax', '"flat" or "percent"', answer);
}
