import type { Action, CardAction } from '../../../engine/nimonspoli/actions.js';
import type { Site } from './atlas.js';
import type { Outlook } from './outlook.js';
import { LONGEST_ROLL } from './traffic.js';

/** Only cash counts at the end, so in its last turn the seat mortgages all that will not earn more by staying open. */
export function cashOut(outlook: Outlook): Action | undefined {
  const { view, atlas } = outlook;
  for (const tile of view.properties()) {
    if (view.isMortgaged(tile)) continue;
    const action: Action = { type: 'mortgage', tile };
    if (-view.cost(action) > lastRents(outlook, atlas.sites[tile])) return action;
  }
  return undefined;
}

/** It pays to cash out late, since a debt lets the seat sell at the full price. But jail would end the turn at once. */
export function mayBeLastChance({ view, atlas }: Outlook): boolean {
  if (view.question === 'finish') return true;
  if (view.shielded) return false;
  if (view.question === 'reroll') return true;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    if (mayJail(atlas.road[view.position + sum])) return true;
  }
  return false;
}

export function cardMayJail({ view, atlas }: Outlook, { card, target = 0 }: CardAction): boolean {
  const { kind, value } = view.hand[card];
  if (kind === 'teleport') return mayJail(atlas.sites[target]);
  return kind === 'move' && mayJail(atlas.sites[(view.position + value) % atlas.sites.length]);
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
