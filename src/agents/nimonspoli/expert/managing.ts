import type { Action, CardAction } from '../../../engine/nimonspoli/actions.js';
import { HOTEL } from '../../../engine/nimonspoli/board.js';
import { CARDS } from '../../../engine/nimonspoli/cards.js';
import { type Group, LONGEST_ROLL, type Site } from './atlas.js';
import { bestRedemption, cheapestMortgage, isPurseLow, spareFunds } from './funds.js';
import type { Outlook } from './outlook.js';

/** A managing action, and the reason for it. */
export interface Step {
  readonly action: Action;
  readonly why: string;
}

export const CASHING_OUT = 'this is the last turn, so the cash is worth more than the rent to come';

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

/** The first step of some building that should pay, and what the whole should return on each M1 spent. */
interface Project {
  readonly step: Action;
  readonly rate: number;
}

/** The best project on any of the seat's full colours that its cash and spare properties can pay for. */
function bestProject(outlook: Outlook): Project | undefined {
  const { view, atlas, params } = outlook;
  let best: Project | undefined;
  for (const colour of outlook.fullColours()) {
    if (!mayPay(outlook, colour)) continue;
    const project = projectOn(outlook, colour, view.cash + spareFunds(outlook) - params.reserve * atlas.stake);
    if (project !== undefined && project.rate > (best?.rate ?? 0)) best = project;
  }
  return best;
}

/** A quick test that most colours fail: that some further level would pay, with no thought of cash or timing. */
function mayPay(outlook: Outlook, { sites, yields, outlays }: Group): boolean {
  const { view, params, rivalTurns } = outlook;
  const built = sites.reduce((lowest, { tile }) => Math.min(lowest, view.levelOf(tile)), HOTEL);
  const turns = rivalTurns * survivalOf(outlook);
  const loss = outlook.atlas.countsWealth ? 0 : 0.5;
  for (let level = built + 1; level <= HOTEL; level++) {
    if (params.building * (yields[level] - yields[built]) * turns > (outlays[level] - outlays[built]) * loss)
      return true;
  }
  return false;
}

/** The first houses seldom pay alone, so each is judged together with the later levels that it allows. */
function projectOn(outlook: Outlook, { sites }: Group, budget: number): Project | undefined {
  const { view, params, rivalTurns, rivals } = outlook;
  const survival = survivalOf(outlook);
  const kept = outlook.atlas.countsWealth ? 1 : 0.5;
  const visitsTo = (site: Site): number =>
    site.traffic * rivalTurns * survival + params.timing * (outlook.visitsSoon(site) - site.traffic * rivals);
  const visits = sites.map(visitsTo);
  let step: Action | undefined;
  let spent = 0;
  let profit = 0;
  let rate = 0;

  for (let at = 0; at < sites.length; at++) {
    const { tile, price, mortgage, rents } = sites[at];
    if (!view.isMortgaged(tile)) continue;
    step ??= { type: 'redeem', tile };
    spent += price;
    profit += rents[0] * visits[at] + mortgage - price;
  }
  for (let level = 1; level <= HOTEL && spent <= budget; level++) {
    for (let at = sites.length - 1; at >= 0; at--) {
      const { tile, rents, outlays } = sites[at];
      if (view.levelOf(tile) >= level) continue;
      const cost = outlays[level] - outlays[level - 1];
      step ??= { type: 'build', tile };
      spent += cost;
      profit += params.building * (rents[level] - rents[level - 1]) * visits[at] - cost * (1 - survival * kept);
      if (spent <= budget) rate = Math.max(rate, profit / (spent + 1));
    }
  }
  return step && { step, rate };
}

/** The share of the rest of the game for which a building should stand, and roughly its chance to see the end. */
function survivalOf(outlook: Outlook): number {
  return 1 / (1 + outlook.params.wear * outlook.exposure() * outlook.rivalTurns);
}

/** A mortgage adds to cash and wealth alike, so the last turn mortgages all that would earn less in rent. */
export function cashOut(outlook: Outlook): Action | undefined {
  const { view, atlas } = outlook;
  for (const tile of view.properties()) {
    if (view.isMortgaged(tile)) continue;
    const action: Action = { type: 'mortgage', tile };
    // Where wealth counts, the buildings that go with a mortgage were worth twice their refund.
    const lost = atlas.countsWealth ? -2 * view.cost({ type: 'sellBuildings', tile }) : 0;
    if (-view.cost(action) - lost > lastRents(outlook, atlas.sites[tile])) return action;
  }
  return undefined;
}

/** It pays to cash out late, since a debt lets the seat sell at the full price. But jail would end the turn at once. */
function mayBeLastChance({ view, atlas }: Outlook): boolean {
  if (view.question === 'finish') return true;
  if (view.shielded) return false;
  if (view.question === 'reroll') return true;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    if (mayJail(atlas.threeLaps[view.position + sum])) return true;
  }
  return false;
}

export function cardMayJail({ view, atlas }: Outlook, { card, target = 0 }: CardAction): boolean {
  const { kind, value } = view.hand[card];
  if (kind === 'teleport') return mayJail(atlas.sites[target]);
  if (kind === 'move') return mayJail(atlas.sites[(view.position + value) % atlas.sites.length]);
  // Where any other card makes the seat land is not known here.
  return CARDS[kind].moves && !CARDS[kind].drags;
}

function mayJail({ type }: Site): boolean {
  return type === 'goToJail' || type === 'chance';
}

/** What the rivals still to play should pay on the site, and on the buildings that would go with its mortgage. */
function lastRents(outlook: Outlook, site: Site): number {
  const { view, seat } = outlook;
  let rents = 0;
  for (const other of site.group.sites) {
    const { tile } = other;
    if (other !== site && (view.levelOf(tile) === 0 || view.ownerOf(tile) !== seat)) continue;
    rents += view.rentOf(tile) * outlook.visitsSoon(other);
  }
  return rents;
}
