import {
  ACTIONS,
  type Action,
  type ActionDefinition,
  type BidAction,
  BUY,
  type CardAction,
  END,
  QUESTION_NAMES,
  QUESTIONS,
  type Refusal,
  ROLL,
  type TileAction,
} from './actions.js';
import { bid, buy, checkBid } from './auction.js';
import { checkUseCard, useCard } from './cards.js';
import { isOwnMove } from './managing.js';
import type { Player, State } from './state.js';
import { endTurn, roll, runOn } from './turn.js';

/** No card allows it. */
const NO_TARGET = -1;
const DEFINITIONS = new Map<string, ActionDefinition>(Object.entries(ACTIONS));
const ANSWERS = new Map(QUESTION_NAMES.map((question) => [question, QUESTIONS[question].answers]));

/**
 * Takes the action and runs on to the next decision, or else changes nothing and says why. Nine actions in ten are one
 * of the five that are named here. They do what their definitions say, but V8 can inline a direct call, which is worth 10%.
 */
export function apply(state: State, action: Action): Refusal | undefined {
  const { question, asked: player } = state;
  if (question === 'bid' && action?.type === 'bid') {
    const { amount } = action;
    const refusal = checkBid(state, player, amount);
    if (refusal !== undefined) return refusal;
    bid(closeQuestion(state), player, amount);
  } else if (action === ROLL && (question === 'start' || question === 'reroll')) {
    roll(closeQuestion(state), player);
  } else if (action === END && question === 'finish') {
    endTurn(closeQuestion(state));
  } else if (action === BUY && question === 'buy') {
    buy(closeQuestion(state), player);
  } else if (question === 'start' && action?.type === 'useCard') {
    const { card, target = NO_TARGET } = action;
    const refusal = checkUseCard(state, player, card, target);
    if (refusal !== undefined) return refusal;
    useCard(closeQuestion(state), player, card, target);
  } else {
    const refusal = takeByDefinition(state, action);
    if (refusal !== undefined) return refusal;
  }
  if (state.question === undefined) runOn(state);
  return undefined;
}

function takeByDefinition(state: State, action: Action): Refusal | undefined {
  const definition = answerIn(state, action);
  if (definition === undefined) return whyNoAnswer(state, action);
  const player = state.asked;
  const subject = subjectOf(definition, action);
  const target = targetOf(definition, action);
  const refusal = definition.check?.(state, player, subject, target);
  if (refusal === undefined) definition.perform(closeQuestion(state), player, subject, target);
  return refusal;
}

function closeQuestion(state: State): State {
  state.acted = state.question !== 'discard';
  state.question = undefined;
  return state;
}

/** Why the action would be refused. It may be anything at all, since agents make mistakes. */
export function check(state: State, action: Action): Refusal | undefined {
  const definition = answerIn(state, action);
  if (definition === undefined) return whyNoAnswer(state, action);
  return definition.check?.(state, state.asked, subjectOf(definition, action), targetOf(definition, action));
}

/** The cash that an action would take from the player, legal or not. */
export function costOf(state: State, player: Player, action: Action): number {
  const definition = DEFINITIONS.get(action.type);
  return definition?.cost(state, player, subjectOf(definition, action)) ?? 0;
}

/** The action's definition, if it answers the open question. */
function answerIn({ question }: State, action: Action | undefined): ActionDefinition | undefined {
  if (question === undefined) return undefined;
  const answers = ANSWERS.get(question) as readonly ActionDefinition[];
  const type = action?.type;
  for (let at = 0; at < answers.length; at++) if (answers[at].type === type) return answers[at];
  return undefined;
}

function whyNoAnswer(state: State, action: Action | undefined): Refusal {
  if (state.question === undefined) return 'gameOver';
  const definition = DEFINITIONS.get(action?.type as string);
  if (definition === undefined) return 'unknownAction';
  if (!isOwnMove(state)) return 'notNow';
  if (definition === ACTIONS.end) return 'mustRoll';
  return QUESTIONS.start.answers.includes(definition) ? 'alreadyRolled' : 'notNow';
}

function subjectOf({ subject }: ActionDefinition, action: Action): number {
  switch (subject) {
    case 'none':
      return 0;
    case 'amount':
      return (action as BidAction).amount;
    case 'card':
      return (action as CardAction).card;
    case 'tile':
      return (action as TileAction).tile;
  }
}

function targetOf({ subject }: ActionDefinition, action: Action): number {
  return subject === 'card' ? ((action as CardAction).target ?? NO_TARGET) : NO_TARGET;
}
