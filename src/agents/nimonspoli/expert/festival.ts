import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import type { Outlook } from './outlook.js';

/** The seat's property that a festival would add the most rent to, from where the rivals stand. */
export function bestFestival(outlook: Outlook): number {
  const { view, atlas } = outlook;
  let best = NO_TILE;
  let most = -Infinity;
  for (const tile of view.properties()) {
    const site = atlas.sites[tile];
    const multiplier = view.multiplierOf(tile);
    const before = multiplier === 1 ? 0 : (multiplier - 1) * outlook.visitsWithin(site, view.festivalTurnsOf(tile));
    const after = (Math.min(2 * multiplier, MAX_MULTIPLIER) - 1) * outlook.visitsWithin(site, FESTIVAL_TURNS);
    const gain = (view.rentOf(tile) / multiplier) * (after - before);
    if (gain > most) {
      best = tile;
      most = gain;
    }
  }
  return best;
}

/** A quick estimate of what a festival would be worth to the seat. */
export function festivalGain({ view, atlas, rivals, rivalTurns, rivalWeight }: Outlook): number {
  let most = 0;
  for (const tile of view.properties()) most = Math.max(most, view.rentOf(tile) * atlas.sites[tile].traffic);
  return most * Math.min(rivalTurns, FESTIVAL_TURNS * rivals) * (1 + rivalWeight);
}
