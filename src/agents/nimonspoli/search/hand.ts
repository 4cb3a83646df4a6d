import type { TileType } from '../../../engine/nimonspoli/board.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { Site } from '../expert/atlas.js';
import { rentOfFree } from './estates.js';
import type { Field, Runner } from './field.js';

/** Nobody would use a move card to stop on these. */
const HAZARDS: readonly TileType[] = ['chest', 'chance', 'goToJail', 'incomeTax', 'luxuryTax'];

/** What the cards of the seat that is looking are worth, in themselves and from where it stands. */
export function worthOfHand(field: Field, me: Runner): number {
  const { view, atlas, weights } = field;
  const { stake, sites } = atlas;
  const { resting } = atlas.prospectOf(1);
  let worth = 0;
  let bestMove = 0;
  let bestStop = 0;
  let teleport = false;
  let shield = false;
  for (const { kind, value } of view.hand) {
    worth += kind === 'swap' || kind === 'freeze' ? 0 : weights[kind] * stake;
    teleport ||= kind === 'teleport';
    shield ||= kind === 'shield';
    if (kind !== 'move') continue;
    worth += (weights.step * stake * value) / sites.length;
    const site = sites[(me.tile + value) % sites.length];
    if (HAZARDS.includes(site.type)) continue;
    const stop = stopOn(field, site, me);
    const salary = site.tile < me.tile ? view.settings.GO_SALARY : 0;
    bestStop = Math.max(bestStop, stop);
    bestMove = Math.max(bestMove, stop + salary + resting[site.tile] - resting[me.tile]);
  }
  if (teleport)
    worth += (weights.teleportLap * stake * me.tile) / sites.length + weights.teleportPrize * prize(field, me);
  // The two prospects of one roll differ by its taxes and card payments.
  if (shield) worth += weights.shieldToll * (atlas.prospectOf(0).rolling[me.tile] - resting[me.tile]);
  return worth + weights.bestMove * bestMove + weights.moveStop * bestStop;
}

function stopOn({ view }: Field, { tile, type, isProperty, mortgage, rents, traffic }: Site, me: Runner): number {
  const owner = view.ownerOf(tile);
  if (!isProperty || owner === me.seat) return 0;
  if (owner !== BANK) return 0 - view.rentOf(tile);
  // More of its kind should follow, and raise the rent.
  return type === 'street' ? 0 : mortgage + 2 * rents[0] * traffic * me.rivalTurns;
}

/** The best railroad or utility that is still to be had. */
function prize(field: Field, me: Runner): number {
  let most = 0;
  for (const site of field.atlas.services) {
    if (field.view.ownerOf(site.tile) === BANK) most = Math.max(most, site.mortgage + rentOfFree(field, site, me));
  }
  return most;
}
