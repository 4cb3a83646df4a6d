import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import type { Outlook } from './outlook.js';

/** The seat's property that a festival would add the most rent to, from where the rivals stand. */
export function bestFestival(outlook: Outlook): number {
  const { view, atlas } = outlook;
  const tiles = view.properties();
  const gains = tiles.map((tile) => {
    const multiplier = view.multiplierOf(tile);
    const extra = (times: number, rounds: number): number =>
      (times - 1) * outlook.visitsWithin(atlas.sites[tile], rounds);
    const before = multiplier === 1 ? 0 : extra(multiplier, view.festivalTurnsOf(tile));
    return (
      (view.rentOf(tile) / multiplier) * (extra(Math.min(2 * multiplier, MAX_MULTIPLIER), FESTIVAL_TURNS) - before)
    );
  });
  return tiles[gains.indexOf(Math.max(...gains))];
}

/** A quick estimate of what a festival would be worth to the seat. */
export function festivalGain({ view, atlas, rivals, rivalTurns, rivalWeight }: Outlook): number {
  let most = 0;
  for (const tile of view.properties()) most = Math.max(most, view.rentOf(tile) * atlas.sites[tile].traffic);
  return most * Math.min(rivalTurns, FESTIVAL_TURNS * rivals) * (1 + rivalWeight);
}
