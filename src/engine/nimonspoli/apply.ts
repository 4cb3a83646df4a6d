import type { Action, Refusal, TileAction } from './actions.js';
import { bid, checkBid, checkPass, pass } from './auction.js';
import { build, checkBuild, checkSellBuildings, sellBuildings } from './building.js';
import { checkStep, liquidate } from './debt.js';
import { checkHolds } from './estate.js';
import { holdFestival } from './festival.js';
import { checkHasCard, discard } from './hand.js';
import { checkJailCard, checkPayFine, useJailCard } from './jail.js';
import { checkMortgage, checkRedeem, mortgage, redeem } from './mortgage.js';
import { buy, decline } from './purchase.js';
import { checkUseCard, useCard } from './skills.js';
import type { Player, State } from './state.js';
import { chargeIncomeTax } from './tax.js';
import { checkMayManage, whyNotNow } from './timing.js';
import { chargeFine, endTurn, roll, runOn } from './turn.js';

/** Whether an action is only to be checked, or to be taken too. */
const CHECK = 0;
const TAKE = 1;
type Aim = typeof CHECK | typeof TAKE;

/** A refusal; `LEGAL` for an action that was only checked; or nothing for one that was taken. */
type Verdict = Refusal | typeof LEGAL | undefined;
const LEGAL = 'legal';

/** Why the action would be refused. It may be anything at all, since agents make mistakes. */
export function check(state: State, action: Action): Refusal | undefined {
  const verdict = attempt(state, action, CHECK);
  return verdict === LEGAL ? undefined : verdict;
}

export function apply(state: State, action: Action): Refusal | undefined {
  return attempt(state, action, TAKE) as Refusal | undefined;
}

function attempt(state: State, action: Action, aim: Aim): Verdict {
  const player = state.asked;
  if (state.question === undefined) return 'gameOver';
  if (action === undefined || action === null) return 'unknownAction';
  let verdict: Verdict;
  switch (state.question) {
    case 'bid':
      verdict = inAuction(state, player, action, aim);
      break;
    case 'start':
      verdict = beforeRolling(state, player, action, aim);
      if (verdict === undefined) state.acted = true;
      break;
    case 'finish':
      verdict = action.type === 'end' ? (admit(state, aim) ?? endTurn(state)) : managing(state, player, action, aim);
      break;
    case 'reroll':
      verdict =
        action.type === 'roll' ? (admit(state, aim) ?? roll(state, player)) : managing(state, player, action, aim);
      break;
    case 'buy':
      verdict = onOffer(state, player, action, aim);
      break;
    case 'liquidate':
      verdict = inDebt(state, player, action, aim);
      break;
    case 'tax':
      verdict = onTax(state, player, action, aim);
      break;
    case 'festival':
      verdict = onFestival(state, player, action, aim);
      break;
    case 'discard':
      verdict = onFullHand(state, player, action, aim);
  }
  if (state.question === undefined) runOn(state);
  return verdict;
}

// The one truth about what is legal: for each question, the actions that answer it, their checks and their handlers.

function inAuction(state: State, player: Player, action: Action, aim: Aim): Verdict {
  if (action.type === 'bid') {
    const { amount } = action;
    return admit(state, aim, checkBid(state, player, amount)) ?? bid(state, player, amount);
  }
  if (action.type === 'pass') return admit(state, aim, checkPass(state)) ?? pass(state, player);
  return whyNotNow(state, action);
}

function beforeRolling(state: State, player: Player, action: Action, aim: Aim): Verdict {
  switch (action.type) {
    case 'roll':
      return admit(state, aim) ?? roll(state, player);
    case 'useCard': {
      const { card, target } = action;
      return admit(state, aim, checkUseCard(state, player, card, target)) ?? useCard(state, player, card, target);
    }
    case 'payFine':
      return admit(state, aim, checkPayFine(state, player)) ?? chargeFine(state, player);
    case 'useJailCard':
      return admit(state, aim, checkJailCard(player)) ?? useJailCard(state, player);
    default:
      return managing(state, player, action, aim);
  }
}

function managing(state: State, player: Player, action: Action, aim: Aim): Verdict {
  const { type } = action;
  if (type !== 'redeem' && type !== 'build' && type !== 'mortgage' && type !== 'sellBuildings') {
    return whyNotNow(state, action);
  }
  const { tile } = action;
  const verdict = checkMayManage(state) ?? checkHolds(state, player, tile) ?? onOwnTile(state, player, type, tile, aim);
  if (verdict === undefined) state.managed++;
  return verdict;
}

function onOwnTile(state: State, player: Player, type: TileAction['type'], tile: number, aim: Aim): Verdict {
  switch (type) {
    case 'redeem':
      return admit(state, aim, checkRedeem(state, player, tile)) ?? redeem(state, player, tile);
    case 'build':
      return admit(state, aim, checkBuild(state, player, tile)) ?? build(state, player, tile);
    case 'mortgage':
      return admit(state, aim, checkMortgage(state, tile)) ?? mortgage(state, player, tile);
    default:
      return admit(state, aim, checkSellBuildings(state, player, tile)) ?? sellBuildings(state, player, tile);
  }
}

function onOffer(state: State, player: Player, action: Action, aim: Aim): Verdict {
  if (action.type === 'buy') return admit(state, aim) ?? buy(state, player);
  if (action.type === 'decline') return admit(state, aim) ?? decline(state, player);
  return whyNotNow(state, action);
}

function inDebt(state: State, player: Player, action: Action, aim: Aim): Verdict {
  const { type } = action;
  if (type !== 'sell' && type !== 'mortgage') return whyNotNow(state, action);
  const { tile } = action;
  const refusal = checkHolds(state, player, tile) ?? checkMortgage(state, tile) ?? checkStep(state, type, tile);
  return admit(state, aim, refusal) ?? liquidate(state, player, type, tile);
}

function onTax(state: State, player: Player, action: Action, aim: Aim): Verdict {
  if (action.type === 'flatTax') return admit(state, aim) ?? chargeIncomeTax(state, player, 'flat');
  if (action.type === 'percentTax') return admit(state, aim) ?? chargeIncomeTax(state, player, 'percent');
  return whyNotNow(state, action);
}

function onFestival(state: State, player: Player, action: Action, aim: Aim): Verdict {
  if (action.type !== 'festival') return whyNotNow(state, action);
  const { tile } = action;
  return admit(state, aim, checkHolds(state, player, tile)) ?? holdFestival(state, player, tile);
}

function onFullHand(state: State, player: Player, action: Action, aim: Aim): Verdict {
  if (action.type !== 'discard') return whyNotNow(state, action);
  const { card } = action;
  return admit(state, aim, checkHasCard(player, card)) ?? discard(state, player, card);
}

/** Returns nothing, and closes the question, only if the handler is now to run. */
function admit(state: State, aim: Aim, refusal?: Refusal): Verdict {
  if (refusal !== undefined) return refusal;
  if (aim === CHECK) return LEGAL;
  state.question = undefined;
}
