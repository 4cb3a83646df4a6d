import { type CardAction, cardAction } from '../../../engine/nimonspoli/actions.js';
import type { Card } from '../../../engine/nimonspoli/cards.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { DOUBLE_CHANCE, LONGEST_ROLL, ROLL_CHANCES } from './atlas.js';
import type { Outlook } from './outlook.js';
import type { Travel } from './travel.js';
import { profitOf } from './worth.js';

/** A card's best use now, and what that gains over just rolling. */
interface Play {
  readonly target: number | undefined;
  readonly gain: number;
}

const NO_PLAY: Play = { target: undefined, gain: -Infinity };

/** The use of a card that gains the most over keeping it, if any does. */
export function bestCard(outlook: Outlook, travel: Travel): CardAction | undefined {
  const { view } = outlook;
  const size = view.handSizeOf(outlook.seat);
  let best = NO_PLAY;
  let place = 0;
  let most = -Infinity;
  let least = Infinity;
  for (let at = 0; at < size; at++) {
    const card = view.card(at) as Card;
    const worth = Math.trunc(worthInHand(outlook, card));
    least = Math.min(least, worth);
    if (!view.mayUse(at)) continue;
    const play = bestPlay(outlook, travel, card, at);
    // A jailed seat that has come this far is staying, and moves only on a double.
    const chance = view.jailed && card.kind !== 'demolition' ? DOUBLE_CHANCE : 1;
    const net = chance * play.gain - worth;
    if (net > most) {
      best = play;
      place = at;
      most = net;
    }
  }
  // With a full hand, using any card saves the worst from the next turn's discard.
  const saved = size < view.settings.handLimit ? 0 : least;
  return most + saved > 0 ? cardAction('useCard', place, best.target) : undefined;
}

/** What the best card would gain for a jailed seat that left first. A demolition works as well from inside. */
export function gainOnceFree(outlook: Outlook, travel: Travel): number {
  const { hand, cardUsed } = outlook.view;
  if (cardUsed) return 0;
  let most = 0;
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place];
    if (card.kind === 'demolition') continue;
    most = Math.max(most, bestPlay(outlook, travel, card, place).gain - worthInHand(outlook, card));
  }
  return most;
}

/** The place of the card that is least worth keeping. */
export function worstCard(outlook: Outlook): number {
  const { hand } = outlook.view;
  let worst = 0;
  let least = Infinity;
  for (let place = 0; place < hand.length; place++) {
    const worth = Math.trunc(worthInHand(outlook, hand[place]));
    if (worth < least) {
      worst = place;
      least = worth;
    }
  }
  return worst;
}

function bestPlay(outlook: Outlook, travel: Travel, { kind, value }: Card, place: number): Play {
  switch (kind) {
    case 'move':
      return { target: undefined, gain: gainOfMove(outlook, travel, value) };
    case 'shield':
      return { target: undefined, gain: travel.danger() };
    case 'discount':
      return { target: undefined, gain: gainOfDiscount(outlook, travel, value) };
    case 'teleport':
      return bestTeleport(travel);
    case 'lasso':
      return bestLasso(outlook, outlook.view.targets(place));
    case 'demolition':
      return bestDemolition(outlook, outlook.view.targets(place));
    case 'swap':
      return bestSwap(outlook, travel, outlook.view.targets(place));
    case 'freeze':
      return bestFreeze(outlook, outlook.view.targets(place));
    default:
      return defaultPlay(outlook.view, place);
  }
}

/** A card that has no rule here is taken to help a little, whatever its target, so it is used when no other gains. */
function defaultPlay(view: View, place: number): Play {
  const target = view.firstTarget(place);
  return target === undefined && view.targetKind(place) !== 'none' ? NO_PLAY : { target, gain: 1 };
}

/** What a card is worth if kept for a better moment. That fades as the end nears. */
function worthInHand(outlook: Outlook, { kind }: Card): number {
  const { params, atlas, turns } = outlook;
  const scale = (atlas.stake * turns) / (turns + 1);
  switch (kind) {
    case 'move':
      return scale * params.keepMove;
    case 'shield':
      return scale * params.keepShield;
    case 'teleport':
      return scale * params.keepTeleport;
    case 'lasso':
    case 'swap':
      return scale * params.keepLasso;
    case 'demolition':
      return scale * params.keepDemolition + params.guard * profitAtStake(outlook);
    default:
      return 0;
  }
}

/** What the seat's best full colour would earn if nobody could demolish it. */
function profitAtStake(outlook: Outlook): number {
  let most = 0;
  for (const colour of outlook.fullColours()) most = Math.max(most, profitOf(outlook, colour, outlook.view.cash, 0));
  return most;
}

function gainOfMove({ view, atlas }: Outlook, travel: Travel, steps: number): number {
  const size = atlas.sites.length;
  const salary = view.position + steps > size ? view.settings.GO_SALARY : 0;
  // A saved game may hold a move of more than a lap.
  return salary + travel.jump(steps % size || size) - travel.roll();
}

/** A street is seldom worth much more than its mortgage, so a discount must bring the price below that. */
function gainOfDiscount({ view, atlas, richestRival }: Outlook, travel: Travel, percent: number): number {
  const rivalsBid = view.settings.auctions ? richestRival : Infinity;
  let gain = 0;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    const { tile, type, price, mortgage } = travel.siteAt(sum);
    if (type !== 'street' || view.ownerOf(tile) !== BANK) continue;
    gain +=
      ROLL_CHANCES[sum] *
      Math.max(0, Math.min(mortgage + (atlas.countsWealth ? price : 0), rivalsBid) - price * (1 - percent / 100));
  }
  return gain;
}

function bestTeleport(travel: Travel): Play {
  const steps = travel.bestJump();
  return { target: travel.siteAt(steps).tile, gain: travel.jump(steps) - travel.roll() };
}

/** A lasso sets a rival back from GO, and may put them before the seat's own rents. */
function bestLasso(outlook: Outlook, rivals: readonly number[]): Play {
  const { view, atlas, seat, turns } = outlook;
  const here = view.position;
  let best = NO_PLAY;
  let rentHere: number | undefined;
  for (const rival of rivals) {
    if (!outlook.playsAgain(rival)) continue;
    const there = view.positionOf(rival);
    rentHere ??= rentAhead(outlook, here);
    const { resting } = atlas.prospectOf(turns + (rival > seat ? 1 : 0));
    const setback = resting[there] - resting[here];
    const rent = rentHere - rentAhead(outlook, there);
    const gain = outlook.rivalWeight * (setback + rent) + rent;
    if (gain > best.gain) best = { target: rival, gain };
  }
  return best;
}

/** What a rival's roll from the tile should pay the seat. */
function rentAhead({ view, atlas, seat }: Outlook, from: number): number {
  let rent = 0;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    const { tile } = atlas.threeLaps[from + sum];
    if (view.ownerOf(tile) === seat) rent += ROLL_CHANCES[sum] * view.rentOf(tile);
  }
  return rent;
}

/** A swap lets the seat roll from the rival's tile, and does to the rival what a lasso would. */
function bestSwap(outlook: Outlook, travel: Travel, rivals: readonly number[]): Play {
  const { view, atlas } = outlook;
  const size = atlas.sites.length;
  let best = NO_PLAY;
  for (const rival of rivals) {
    const steps = (view.positionOf(rival) - view.position + size) % size;
    const gain = travel.roll(steps) - travel.roll() + Math.max(0, bestLasso(outlook, [rival]).gain);
    if (gain > best.gain) best = { target: rival, gain };
  }
  return best;
}

/** A freeze spares the seat the rent in this turn, and keeps the others' rent from the owner. */
function bestFreeze(outlook: Outlook, tiles: readonly number[]): Play {
  const { view, rivalWeight } = outlook;
  let best = NO_PLAY;
  for (const tile of tiles) {
    const gain = outlook.reach(view.position, tile) * view.rentOf(tile) * (1 + rivalWeight);
    if (gain > best.gain) best = { target: tile, gain };
  }
  return best;
}

/** A demolition costs the owner the buildings, and spares the seat their rent until they are rebuilt. */
function bestDemolition(outlook: Outlook, streets: readonly number[]): Play {
  const { view, atlas, params } = outlook;
  let best = NO_PLAY;
  for (const tile of streets) {
    const site = atlas.sites[tile];
    const visits = outlook.reach(view.position, tile) + site.traffic * Math.min(outlook.turns, params.respite);
    const spared = visits * (view.rentOf(tile) - site.rents[0]);
    const gain = spared * (1 + params.fear) + outlook.rivalWeight * (spared + site.outlays[view.levelOf(tile)]);
    if (gain > best.gain) best = { target: tile, gain };
  }
  return best;
}
