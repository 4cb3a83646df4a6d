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
import { checkAsked, checkBeforeRoll, checkEnd, checkMayManage, checkRoll } from './timing.js';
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
  const refusal = attempt(state, action, TAKE) as Refusal | undefined;
  if (refusal === undefined && state.question === undefined) runOn(state);
  return refusal;
}

/** The one truth about what is legal: for each action, its checks, and then its handler. */
function attempt(state: State, action: Action, aim: Aim): Verdict {
  const { question } = state;
  if (question === undefined) return 'gameOver';
  const player = state.players[state.actor];

  switch (action?.type) {
    case 'bid':
      return (
        admit(state, aim, checkAsked(question, 'bid') ?? checkBid(state, player, action.amount)) ??
        bid(state, player, action.amount)
      );
    case 'roll':
      return admit(state, aim, checkRoll(question)) ?? roll(state, player);
    case 'end':
      return admit(state, aim, checkEnd(question)) ?? endTurn(state);
    case 'useCard':
      return (
        admit(state, aim, checkBeforeRoll(question) ?? checkUseCard(state, player, action)) ??
        useCard(state, player, action)
      );
    case 'pass':
      return admit(state, aim, checkAsked(question, 'bid') ?? checkPass(state)) ?? pass(state, player);
    case 'buy':
      return admit(state, aim, checkAsked(question, 'buy')) ?? buy(state, player);
    case 'decline':
      return admit(state, aim, checkAsked(question, 'buy')) ?? decline(state, player);
    case 'discard':
      return (
        admit(state, aim, checkAsked(question, 'discard') ?? checkHasCard(player, action.card)) ??
        discard(state, player, action.card)
      );
    case 'mortgage':
    case 'redeem':
    case 'build':
    case 'sellBuildings':
    case 'sell':
    case 'festival':
      return attemptOnTile(state, player, action, aim);
    case 'flatTax':
      return admit(state, aim, checkAsked(question, 'tax')) ?? chargeIncomeTax(state, player, 'flat');
    case 'percentTax':
      return admit(state, aim, checkAsked(question, 'tax')) ?? chargeIncomeTax(state, player, 'percent');
    case 'payFine':
      return admit(state, aim, checkBeforeRoll(question) ?? checkPayFine(state, player)) ?? chargeFine(state, player);
    case 'useJailCard':
      return admit(state, aim, checkBeforeRoll(question) ?? checkJailCard(player)) ?? useJailCard(state, player);
    default:
      return 'unknownAction';
  }
}

function attemptOnTile(state: State, player: Player, { type, tile }: TileAction, aim: Aim): Verdict {
  const { question } = state;
  const unheld = checkHolds(state, player, tile);
  if (type === 'festival') {
    return admit(state, aim, checkAsked(question, 'festival') ?? unheld) ?? holdFestival(state, player, tile);
  }
  if (type === 'sell' || (type === 'mortgage' && question === 'liquidate')) {
    const refusal =
      checkAsked(question, 'liquidate') ?? unheld ?? checkMortgage(state, tile) ?? checkStep(state, type, tile);
    return admit(state, aim, refusal) ?? liquidate(state, player, type, tile);
  }
  const verdict = checkMayManage(state) ?? unheld ?? attemptManaging(state, player, type, tile, aim);
  if (verdict === undefined) state.managed++;
  return verdict;
}

function attemptManaging(state: State, player: Player, type: TileAction['type'], tile: number, aim: Aim): Verdict {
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

/** Returns nothing, and closes the question, only if the handler is now to run. */
function admit(state: State, aim: Aim, refusal: Refusal | undefined): Verdict {
  if (refusal !== undefined) return refusal;
  if (aim === CHECK) return LEGAL;
  if (state.question !== 'discard') state.acted = true;
  state.question = undefined;
  return undefined;
}
