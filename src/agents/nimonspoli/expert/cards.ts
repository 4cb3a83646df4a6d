import type { Card } from '../../../engine/nimonspoli/cards.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import type { Outlook } from './outlook.js';
import { LONGEST_ROLL, ROLL_CHANCES } from './traffic.js';
import type { Travel } from './travel.js';
import { worthOf } from './worth.js';

/** A card's best use now, and what that gains over just rolling. */
export interface Play {
  readonly target: number | undefined;
  readonly gain: number;
}

const NO_PLAY: Play = { target: undefined, gain: -Infinity };

/** As if the seat were free to use it. */
export function bestPlay(outlook: Outlook, travel: Travel, { kind, value }: Card): Play {
  switch (kind) {
    case 'move':
      return { target: undefined, gain: gainOfMove(outlook, travel, value) };
    case 'shield':
      return { target: undefined, gain: travel.danger(outlook.view.position) };
    case 'discount':
      return { target: undefined, gain: gainOfDiscount(outlook, value) };
    case 'teleport':
      return bestTeleport(outlook, travel);
    case 'lasso':
      return bestLasso(outlook, travel);
    case 'demolition':
      return bestDemolition(outlook);
  }
}

/** What a card is worth if kept for a better moment. That fades as the end nears. */
export function worthInHand({ params, atlas, turns }: Outlook, { kind }: Card): number {
  const scale = (atlas.stake * turns) / (turns + 1);
  switch (kind) {
    case 'move':
      return scale * params.keepMove;
    case 'shield':
      return scale * params.keepShield;
    case 'teleport':
      return scale * params.keepTeleport;
    case 'lasso':
      return scale * params.keepLasso;
    case 'demolition':
      return scale * params.keepDemolition;
    case 'discount':
      return 0;
  }
}

function gainOfMove({ view, atlas }: Outlook, travel: Travel, steps: number): number {
  const size = atlas.sites.length;
  const reach = view.position + steps;
  return travel.jump(reach % size, reach >= size) - travel.roll(view.position);
}

function gainOfDiscount(outlook: Outlook, percent: number): number {
  const { view, atlas } = outlook;
  let gain = 0;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    const site = atlas.sites[(view.position + sum) % atlas.sites.length];
    if (site.type !== 'street' || view.ownerOf(site.tile) !== BANK) continue;
    const otherwise = Math.min(site.price, worthOf(outlook, site), outlook.richestRival);
    gain += ROLL_CHANCES[sum] * Math.max(0, otherwise - site.price * (1 - percent / 100));
  }
  return gain;
}

function bestTeleport({ view, atlas }: Outlook, travel: Travel): Play {
  const here = view.position;
  let target = NO_TILE;
  let best = -Infinity;
  for (let tile = 0; tile < atlas.sites.length; tile++) {
    const value = tile === here ? -Infinity : travel.jump(tile, false);
    if (value > best) {
      best = value;
      target = tile;
    }
  }
  return { target, gain: best - travel.roll(here) };
}

/** A lasso sets a rival back from GO, and may put them before the seat's own rents. */
function bestLasso(outlook: Outlook, travel: Travel): Play {
  const { view } = outlook;
  const here = view.position;
  let best = NO_PLAY;
  for (let rival = 0; rival < view.players; rival++) {
    const there = view.positionOf(rival);
    if (!outlook.isRival(rival) || there <= here || view.jailTurnOf(rival) !== 0) continue;
    if (!outlook.playsAgain(rival)) continue;
    const setback = travel.later(there) - travel.later(here);
    const rent = rentAhead(outlook, here) - rentAhead(outlook, there);
    const gain = outlook.rivalWeight * (setback + rent) + rent;
    if (gain > best.gain) best = { target: rival, gain };
  }
  return best;
}

/** What a rival's roll from the tile should pay the seat. */
function rentAhead({ view, atlas, seat }: Outlook, from: number): number {
  let rent = 0;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    const tile = (from + sum) % atlas.sites.length;
    if (view.ownerOf(tile) === seat) rent += ROLL_CHANCES[sum] * view.rentOf(tile);
  }
  return rent;
}

/** A demolition costs the owner the buildings, and spares the seat their rent until they are rebuilt. */
function bestDemolition(outlook: Outlook): Play {
  const { view, atlas, seat, params } = outlook;
  let best = NO_PLAY;
  for (const site of atlas.properties) {
    const { tile } = site;
    const level = view.levelOf(tile);
    if (level === 0 || view.ownerOf(tile) === seat) continue;
    const visits = outlook.reach(view.position, tile) + site.traffic * Math.min(outlook.turns, params.respite);
    const spared = visits * (view.rentOf(tile) - site.rents[0]);
    const gain = spared * (1 + params.fear) + outlook.rivalWeight * (spared + site.outlays[level]);
    if (gain > best.gain) best = { target: tile, gain };
  }
  return best;
}
