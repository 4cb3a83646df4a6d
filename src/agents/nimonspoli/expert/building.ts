import type { Action } from '../../../engine/nimonspoli/actions.js';
import { HOTEL } from '../../../engine/nimonspoli/board.js';
import type { Group, Site } from './atlas.js';
import { spareFunds } from './funds.js';
import type { Outlook } from './outlook.js';

/** The first step of some building that should pay, and what the whole should return on each M1 spent. */
interface Project {
  readonly step: Action;
  readonly rate: number;
}

/** The best project on any of the seat's full colours that its cash and spare properties can pay for. */
export function bestProject(outlook: Outlook): Project | undefined {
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
  for (let level = built + 1; level <= HOTEL; level++) {
    if (params.building * (yields[level] - yields[built]) * turns > (outlays[level] - outlays[built]) / 2) return true;
  }
  return false;
}

/** The first houses seldom pay alone, so each is judged with all those that it opens the way to. */
function projectOn(outlook: Outlook, { sites }: Group, budget: number): Project | undefined {
  const { view, params, rivalTurns, rivals } = outlook;
  const survival = survivalOf(outlook);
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
      profit += params.building * (rents[level] - rents[level - 1]) * visits[at] - cost * (1 - survival / 2);
      if (spent <= budget) rate = Math.max(rate, profit / (spent + 1));
    }
  }
  return step && { step, rate };
}

/** The share of the rest of the game for which a building should stand, and roughly its chance to see the end. */
function survivalOf(outlook: Outlook): number {
  return 1 / (1 + outlook.params.wear * outlook.exposure() * outlook.rivalTurns);
}
