import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { Site } from './atlas.js';
import type { Outlook } from './outlook.js';
import { LONGEST_ROLL } from './traffic.js';

/**
 * Only cash counts at the end, so in its last turn the seat mortgages all that will not earn more by staying open.
 * It waits for its last roll where it can, since a debt lets it sell at the full price; but jail would end the turn.
 */
export function cashOut(outlook: Outlook, now = false): Action | undefined {
  const { view, atlas, seat } = outlook;
  if (!now && view.question !== 'finish' && !mayBeJailed(outlook)) return undefined;
  for (const site of atlas.properties) {
    const { tile } = site;
    if (view.ownerOf(tile) !== seat || view.isMortgaged(tile)) continue;
    const action: Action = { type: 'mortgage', tile };
    if (-view.cost(action) > lastRents(outlook, site)) return action;
  }
  return undefined;
}

function mayBeJailed({ view, atlas }: Outlook): boolean {
  if (view.shielded) return false;
  if (view.question === 'reroll') return true;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    const { type } = atlas.sites[(view.position + sum) % atlas.sites.length];
    if (type === 'goToJail' || type === 'chance') return true;
  }
  return false;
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
