import type { Action, Question, Refusal } from './actions.js';
import { checkBid, mustBid } from './auction.js';
import { checkBuild, checkSellBuildings } from './building.js';
import { checkStep, type Step } from './debt.js';
import { checkHolds } from './estate.js';
import { checkHasCard } from './hand.js';
import { checkJailCard, checkPayFine } from './jail.js';
import { checkMortgage, checkRedeem } from './mortgage.js';
import { checkUseCard } from './skills.js';
import type { Player, State } from './state.js';

/** Managing actions in one turn. Mortgaging and redeeming can undo each other, so a turn might never end. */
export const MANAGE_LIMIT = 1000;

/** The one truth about what is legal. The action may be anything at all, since agents make mistakes. */
export function check(state: State, action: Action): Refusal | undefined {
  const { question } = state;
  if (question === undefined) return 'gameOver';
  if (typeof action !== 'object' || action === null) return 'unknownAction';
  const player = state.players[state.actor];

  switch (action.type) {
    case 'bid':
      return question === 'bid' ? checkBid(state, player, action.amount) : 'notNow';
    case 'pass':
      if (question !== 'bid') return 'notNow';
      return mustBid(state) ? 'mustBid' : undefined;
    case 'roll':
      return question === 'reroll' ? undefined : checkBeforeRoll(question);
    case 'end':
      if (question === 'finish') return undefined;
      return isFreeMove(question) ? 'mustRoll' : 'notNow';
    case 'useCard':
      return checkBeforeRoll(question) ?? checkUseCard(state, player, action);
    case 'buy':
    case 'decline':
      return question === 'buy' ? undefined : 'notNow';
    case 'mortgage':
      if (question === 'liquidate') return checkLiquidation(state, player, 'mortgage', action.tile);
      return checkMayManage(state) ?? checkMortgage(state, player, action.tile);
    case 'sell':
      return question === 'liquidate' ? checkLiquidation(state, player, 'sell', action.tile) : 'notNow';
    case 'redeem':
      return checkMayManage(state) ?? checkHolds(state, player, action.tile) ?? checkRedeem(state, player, action.tile);
    case 'build':
      return checkMayManage(state) ?? checkHolds(state, player, action.tile) ?? checkBuild(state, player, action.tile);
    case 'sellBuildings':
      return checkMayManage(state) ?? checkSellBuildings(state, player, action.tile);
    case 'discard':
      return question === 'discard' ? checkHasCard(player, action.card) : 'notNow';
    case 'festival':
      return question === 'festival' ? checkHolds(state, player, action.tile) : 'notNow';
    case 'flatTax':
    case 'percentTax':
      return question === 'tax' ? undefined : 'notNow';
    case 'payFine':
      return checkBeforeRoll(question) ?? checkPayFine(state, player);
    case 'useJailCard':
      return checkBeforeRoll(question) ?? checkJailCard(player);
    default:
      return 'unknownAction';
  }
}

/** Whether the player has the run of their turn, with no side question open. */
function isFreeMove(question: Question | undefined): boolean {
  return question === 'start' || question === 'finish' || question === 'reroll';
}

function checkBeforeRoll(question: Question): Refusal | undefined {
  if (question === 'start') return undefined;
  return isFreeMove(question) ? 'alreadyRolled' : 'notNow';
}

export function checkMayManage(state: State): Refusal | undefined {
  if (!isFreeMove(state.question)) return 'notNow';
  return state.managed < MANAGE_LIMIT ? undefined : 'stalled';
}

function checkLiquidation(state: State, debtor: Player, step: Step, tile: number): Refusal | undefined {
  return checkMortgage(state, debtor, tile) ?? checkStep(state, step, tile);
}
