import type { Action } from '../../../engine/nimonspoli/actions.js';
import { bestProject } from './building.js';
import { cashOut, mayBeLastChance } from './endgame.js';
import { bestRedemption, cheapestMortgage, isPurseLow } from './funds.js';
import type { Outlook } from './outlook.js';

/** A managing action, and the reason for it. */
export interface Step {
  readonly action: Action;
  readonly why: string;
}

export const CASHING_OUT = 'this is the last turn, and only cash counts';

/**
 * Spare properties are redeemed only before the roll and with cash well above the purse, and full colours are never
 * mortgaged before the last turn. So no step undoes another, and a turn ends even where mortgaging makes a profit.
 */
export function nextStep(outlook: Outlook): Step | undefined {
  if (outlook.turns === 0) {
    return mayBeLastChance(outlook) ? because(CASHING_OUT, cashOut(outlook)) : fillPurse(outlook);
  }
  return build(outlook) ?? fillPurse(outlook) ?? redeem(outlook);
}

/** Buildings earn only in the rivals' turns, so they wait until the seat's own rolls are safely over. */
function build(outlook: Outlook): Step | undefined {
  const { view } = outlook;
  const step = view.question === 'finish' ? bestProject(outlook)?.step : undefined;
  if (step === undefined) return undefined;
  if (view.cost(step) <= view.cash) return because('building on this colour should pay for itself', step);
  return because('the cash will earn more in buildings', cheapestMortgage(outlook));
}

function fillPurse(outlook: Outlook): Step | undefined {
  return because('an auction may need the cash', isPurseLow(outlook) ? cheapestMortgage(outlook) : undefined);
}

function redeem(outlook: Outlook): Step | undefined {
  const { view, atlas, params } = outlook;
  const budget = view.cash - (params.purse + params.reserve) * atlas.stake;
  if (view.question !== 'start' || budget < 0) return undefined;
  return because('the rent to come should repay it', bestRedemption(outlook, budget));
}

function because(why: string, action: Action | undefined): Step | undefined {
  return action && { action, why };
}
