import { type CardAction, cardAction } from '../../../engine/nimonspoli/actions.js';
import { type Card, HAND_LIMIT } from '../../../engine/nimonspoli/cards.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { Outlook } from './outlook.js';
import { DOUBLE_CHANCE, LONGEST_ROLL, ROLL_CHANCES } from './traffic.js';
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
  const { hand } = view;
  // With a full hand, using any card saves the worst from the next turn's discard.
  const saved = hand.length < HAND_LIMIT ? 0 : worthInHand(outlook, hand[worstCard(outlook, hand)]);
  let best: CardAction | undefined;
  let most = 0;
  for (let card = 0; card < hand.length; card++) {
    if (!view.mayUse(card)) continue;
    const { target, gain } = bestPlay(outlook, travel, hand[card]);
    // A jailed seat that has come this far is staying, and moves only on a double.
    const chance = view.jailed && hand[card].kind !== 'demolition' ? DOUBLE_CHANCE : 1;
    const net = chance * gain - worthInHand(outlook, hand[card]) + saved;
    if (net > most) {
      best = cardAction('useCard', card, target);
      most = net;
    }
  }
  return best;
}

/** The place of the card that is least worth keeping. */
export function worstCard(outlook: Outlook, hand: readonly Card[]): number {
  let worst = 0;
  for (let card = 1; card < hand.length; card++) {
    if (worthInHand(outlook, hand[card]) < worthInHand(outlook, hand[worst])) worst = card;
  }
  return worst;
}

export function bestPlay(outlook: Outlook, travel: Travel, { kind, value }: Card): Play {
  switch (kind) {
    case 'move':
      return { target: undefined, gain: gainOfMove(outlook, travel, value) };
    case 'shield':
      return { target: undefined, gain: travel.danger() };
    case 'discount':
      return { target: undefined, gain: gainOfDiscount(outlook, travel, value) };
    case 'teleport':
      return bestTeleport(outlook, travel);
    case 'lasso':
      return bestLasso(outlook);
    case 'demolition':
      return bestDemolition(outlook);
  }
}

/** What a card is worth if kept for a better moment. That fades as the end nears. */
export function worthInHand(outlook: Outlook, { kind }: Card): number {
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
      return scale * params.keepLasso;
    case 'demolition':
      return scale * params.keepDemolition + params.guard * profitAtStake(outlook);
    case 'discount':
      return 0;
  }
}

/** What the seat's best full colour would earn if nobody could demolish it. */
function profitAtStake(outlook: Outlook): number {
  let most = 0;
  for (const colour of outlook.atlas.colours) {
    if (outlook.holdsAll(colour)) most = Math.max(most, profitOf(outlook, colour, outlook.view.cash, 0));
  }
  return most;
}

function gainOfMove({ view, atlas }: Outlook, travel: Travel, steps: number): number {
  const salary = view.position + steps > atlas.sites.length ? view.settings.GO_SALARY : 0;
  return salary + travel.jump(steps) - travel.roll();
}

/** A street is seldom worth much more than its mortgage, so a discount must bring the price below that. */
function gainOfDiscount({ view, richestRival }: Outlook, travel: Travel, percent: number): number {
  let gain = 0;
  for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
    const { tile, type, price, mortgage } = travel.siteAt(sum);
    if (type !== 'street' || view.ownerOf(tile) !== BANK) continue;
    gain += ROLL_CHANCES[sum] * Math.max(0, Math.min(mortgage, richestRival) - price * (1 - percent / 100));
  }
  return gain;
}

function bestTeleport({ atlas }: Outlook, travel: Travel): Play {
  let best = 1;
  let most = -Infinity;
  for (let steps = 1; steps < atlas.sites.length; steps++) {
    const value = travel.jump(steps);
    if (value > most) {
      best = steps;
      most = value;
    }
  }
  return { target: travel.siteAt(best).tile, gain: most - travel.roll() };
}

/** A lasso sets a rival back from GO, and may put them before the seat's own rents. */
function bestLasso(outlook: Outlook): Play {
  const { view, atlas, seat, turns } = outlook;
  const here = view.position;
  let best = NO_PLAY;
  for (let rival = 0; rival < view.players; rival++) {
    const there = view.positionOf(rival);
    if (!outlook.isRival(rival) || there <= here || view.jailTurnOf(rival) !== 0) continue;
    if (!outlook.playsAgain(rival)) continue;
    const { resting } = atlas.prospectOf(turns + (rival > seat ? 1 : 0));
    const setback = resting[there] - resting[here];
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
    const { tile } = atlas.road[from + sum];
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
