import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { Site } from './atlas.js';
import type { Outlook } from './outlook.js';
import { rentToCome, resaleOf, worthOf } from './worth.js';

/** Nobody can mortgage once an auction is open, so the cash must be at hand while streets are unowned. */
export function isPurseLow({ view, atlas, params, richestRival }: Outlook): boolean {
  if (view.cash > richestRival || view.cash >= params.purse * atlas.stake) return false;
  return view.unowned().some((tile) => atlas.sites[tile].type === 'street');
}

/** Whether the seat can mortgage its property without spoiling a colour. */
function isSpare(outlook: Outlook, site: Site): boolean {
  const { view } = outlook;
  if (view.isMortgaged(site.tile) || site.mortgage === 0) return false;
  if (site.type !== 'street') return true;
  return !outlook.holdsAll(site.group) && site.group.sites.every(({ tile }) => view.levelOf(tile) === 0);
}

/** What mortgaging all spare properties would raise. */
export function spareFunds(outlook: Outlook): number {
  let funds = 0;
  for (const tile of outlook.view.properties()) {
    const site = outlook.atlas.sites[tile];
    if (isSpare(outlook, site)) funds += site.mortgage;
  }
  return funds;
}

/** The mortgage of a spare property that gives up the least for what it raises. */
export function cheapestMortgage(outlook: Outlook): Action | undefined {
  let best: Site | undefined;
  let least = outlook.params.interest;
  for (const tile of outlook.view.properties()) {
    const site = outlook.atlas.sites[tile];
    const rate = isSpare(outlook, site) ? lossByMortgage(outlook, site) / site.mortgage : Infinity;
    if (rate < least) {
      best = site;
      least = rate;
    }
  }
  return best && { type: 'mortgage', tile: best.tile };
}

/** The rent to come, or the cost of winning it back, whichever is less. */
function lossByMortgage(outlook: Outlook, site: Site): number {
  const rent = rentToCome(outlook, site, outlook.view.rentOf(site.tile));
  if (site.type === 'street') return rent + resaleOf(outlook, site);
  return Math.min(rent, site.mortgage + rent / 4);
}

/** A redemption within the budget whose rent should repay the Bank's cut. */
export function bestRedemption(outlook: Outlook, budget: number): Action | undefined {
  const { view, atlas } = outlook;
  for (const tile of view.redeemable()) {
    const site = atlas.sites[tile];
    const action: Action = { type: 'redeem', tile };
    const cost = view.cost(action);
    const rent = site.type === 'street' ? site.rents[0] / 2 : site.rents[outlook.othersHeld(site)];
    if (cost <= budget && rentToCome(outlook, site, rent) > outlook.params.thrift * (cost - site.mortgage))
      return action;
  }
  return undefined;
}

/** The step towards a debt that gives up the least. A sale brings in the whole price, so it often gives up nothing. */
export function bestLiquidation(outlook: Outlook): Action {
  const { view, atlas } = outlook;
  const shortfall = view.debt - view.cash;
  let best: Action | undefined;
  let least = Infinity;
  for (const type of ['mortgage', 'sell'] as const) {
    for (const tile of view.liquidatable(type)) {
      const site = atlas.sites[tile];
      const step = { type, tile };
      const loss =
        lossOfBuildings(outlook, site, type) +
        (type === 'sell' ? worthOf(outlook, site) - site.price : lossByMortgage(outlook, site));
      const rate = loss / (1 + Math.min(shortfall, -view.cost(step)));
      if (best === undefined || rate < least) {
        best = step;
        least = rate;
      }
    }
  }
  return best as Action;
}

/** A mortgage clears the whole colour, and a sale only the street. Building again would cost twice the refund. */
function lossOfBuildings(outlook: Outlook, site: Site, step: 'mortgage' | 'sell'): number {
  const { view, seat } = outlook;
  let loss = 0;
  for (const street of step === 'sell' ? [site] : site.group.sites) {
    const level = view.ownerOf(street.tile) === seat ? view.levelOf(street.tile) : 0;
    if (level > 0) loss += Math.min(street.outlays[level], rentToCome(outlook, street, street.rents[level]));
  }
  return loss;
}
