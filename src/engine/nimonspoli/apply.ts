import {
  ACTION_TYPES,
  ACTIONS,
  type Action,
  type ActionDefinition,
  type BidAction,
  type CardAction,
  QUESTIONS,
  type Refusal,
  type TileAction,
} from './actions.js';
import { isOwnMove } from './managing.js';
import type { Player, State } from './state.js';
import { runOn } from './turn.js';

/** Takes the action and runs on to the next decision, or else changes nothing and says why. */
export function apply(state: State, action: Action): Refusal | undefined {
  const definition = answerIn(state, action);
  if (definition === undefined) return whyNoAnswer(state, action);
  const player = state.asked;
  const subject = subjectOf(definition, action);
  const target = targetOf(definition, action);
  const refusal = definition.check?.(state, player, subject, target);
  if (refusal !== undefined) return refusal;

  state.acted = state.question !== 'discard';
  state.question = undefined;
  definition.perform(state, player, subject, target);
  if (state.question === undefined) runOn(state);
  return undefined;
}

/** Why the action would be refused. It may be anything at all, since agents make mistakes. */
export function check(state: State, action: Action): Refusal | undefined {
  const definition = answerIn(state, action);
  if (definition === undefined) return whyNoAnswer(state, action);
  return definition.check?.(state, state.asked, subjectOf(definition, action), targetOf(definition, action));
}

/** The cash that an action would take from the player, legal or not. */
export function costOf(state: State, player: Player, action: Action): number {
  const definition: ActionDefinition | undefined = ACTIONS[action.type];
  return definition?.cost(state, player, subjectOf(definition, action)) ?? 0;
}

/** The action's definition, if it answers the open question. */
function answerIn({ question }: State, action: Action | undefined): ActionDefinition | undefined {
  if (question === undefined) return undefined;
  const { answers } = QUESTIONS[question];
  const type = action?.type;
  for (let at = 0; at < answers.length; at++) if (answers[at].type === type) return answers[at];
  return undefined;
}

function whyNoAnswer(state: State, action: Action | undefined): Refusal {
  if (state.question === undefined) return 'gameOver';
  const type = ACTION_TYPES.find((known) => known === action?.type);
  if (type === undefined) return 'unknownAction';
  if (!isOwnMove(state)) return 'notNow';
  if (type === 'end') return 'mustRoll';
  return QUESTIONS.start.answers.includes(ACTIONS[type]) ? 'alreadyRolled' : 'notNow';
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

/** A missing target is one that no card allows. */
function targetOf({ subject }: ActionDefinition, action: Action): number {
  return subject === 'card' ? ((action as CardAction).target ?? -1) : -1;
}
