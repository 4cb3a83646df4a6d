import type { Question, Refusal } from './actions.js';
import type { State } from './state.js';

// Whether it is the moment for an action.

/** Managing actions in one turn. Mortgaging and redeeming can undo each other, so a turn might never end. */
export const MANAGE_LIMIT = 1000;

export function checkAsked(question: Question | undefined, answered: Question): Refusal | undefined {
  return question === answered ? undefined : 'notNow';
}

export function checkBeforeRoll(question: Question): Refusal | undefined {
  if (question === 'start') return undefined;
  return isFreeMove(question) ? 'alreadyRolled' : 'notNow';
}

export function checkRoll(question: Question): Refusal | undefined {
  return question === 'reroll' ? undefined : checkBeforeRoll(question);
}

export function checkEnd(question: Question): Refusal | undefined {
  if (question === 'finish') return undefined;
  return isFreeMove(question) ? 'mustRoll' : 'notNow';
}

export function checkMayManage(state: State): Refusal | undefined {
  if (!isFreeMove(state.question)) return 'notNow';
  return state.managed < MANAGE_LIMIT ? undefined : 'stalled';
}

/** Whether the player has the run of their turn, with no side question open. */
function isFreeMove(question: Question | undefined): boolean {
  return question === 'start' || question === 'finish' || question === 'reroll';
}
