import { ACTION_TYPES, type Action, type Question, type Refusal } from './actions.js';
import type { State } from './state.js';

// Whether it is the moment for an action.

/** Managing actions in one turn. Mortgaging and redeeming can undo each other, so a turn might never end. */
export const MANAGE_LIMIT = 1000;

const BEFORE_ROLLING: readonly Action['type'][] = ['roll', 'useCard', 'payFine', 'useJailCard'];

/** For an action that does not answer the question. */
export function whyNotNow({ question }: State, { type }: Action): Refusal {
  if (!ACTION_TYPES.includes(type)) return 'unknownAction';
  if (!isFreeMove(question)) return 'notNow';
  if (type === 'end') return 'mustRoll';
  return BEFORE_ROLLING.includes(type) ? 'alreadyRolled' : 'notNow';
}

export function checkMayManage(state: State): Refusal | undefined {
  if (!isFreeMove(state.question)) return 'notNow';
  return state.managed < MANAGE_LIMIT ? undefined : 'stalled';
}

/** Whether the player has the run of their turn, with no side question open. */
function isFreeMove(question: Question | undefined): boolean {
  return question === 'start' || question === 'finish' || question === 'reroll';
}
