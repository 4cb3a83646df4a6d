import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import type { Outlook } from './outlook.js';

/** The seat's property that a festival would add the most rent to, and the value of that rent. */
export function bestFestival(outlook: Outlook): { tile: number; gain: number } {
  const { view, seat, atlas } = outlook;
  let best = NO_TILE;
  let most = 0;
  for (const site of atlas.properties) {
    const { tile } = site;
    if (view.ownerOf(tile) !== seat) continue;
    const multiplier = view.multiplierOf(tile);
    const rent = view.rentOf(tile) / multiplier;
    const raised = Math.min(2 * multiplier, MAX_MULTIPLIER) - 1;
    let gain = rent * raised * outlook.visitsWithin(site, FESTIVAL_TURNS);
    if (multiplier > 1) gain -= rent * (multiplier - 1) * outlook.visitsWithin(site, view.festivalTurnsOf(tile));
    if (best === NO_TILE || gain > most) {
      best = tile;
      most = gain;
    }
  }
  return { tile: best, gain: most * (1 + outlook.rivalWeight) };
}
