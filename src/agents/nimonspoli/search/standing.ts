import type { Match } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { CardKind } from '../../../engine/nimonspoli/cards.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Site } from '../expert/atlas.js';
import { Outlook } from '../expert/outlook.js';
import { DEFAULTS } from '../expert/parameters.js';
import { profitOf, resaleOf } from '../expert/worth.js';

// Rough weights, most of them near a least-squares fit to the final cash in games among experts. Money is in stakes.
const CARDS: Record<CardKind, number> = {
  move: 0.08,
  shield: 0.28,
  teleport: 0.8,
  lasso: 0.03,
  demolition: 0.15,
  discount: 0,
};
const JAILED = 0.2;
/** The shares of the face value of each that should be realised. */
const PROSPECTS = 0.75;
const SERVICE_RENT = 0.8;
const STREET_RENT = 0.35;
const RENT_AHEAD = 0.6;
const GUARDS = 0.25;
/** The rivals' turns for which buildings should stand, unless the owner holds the demolition cards. */
const LIFETIME = 3;
/**
 * The lead that multiplies the odds of winning by e, in the last round and for each round before it. It is far wider
 * than the real spread of results: with the true odds, a seat that fell behind gambled away more than it won.
 */
const SPREAD = 0.45;
const SPREAD_A_ROUND = 0.7;
/** Even a finished game is scored a little softly, so that a near miss tells the search something. */
const FINAL_SPREAD = 0.1;

/** A cautious estimate of a seat's chance to win, from the cash that each seat should end with. */
export function chanceToWin(match: Match<Action, View>, seat: number): number {
  const view = match.view(seat);
  if (!view.isActive(seat)) return 0;
  const outlook = new Outlook(view, DEFAULTS).update();
  const over = view.question === undefined;
  const spread = outlook.atlas.stake * (over ? FINAL_SPREAD : SPREAD + SPREAD_A_ROUND * outlook.turns);
  const mine = over ? view.cash : finalCashOf(outlook) - dangerOf(outlook);
  let odds = 1;
  for (let rival = 0; rival < view.players; rival++) {
    if (!outlook.isRival(rival)) continue;
    const theirs = over ? view.cashOf(rival) : finalCashOf(new Outlook(match.view(rival), DEFAULTS).update());
    odds += Math.exp((theirs - mine) / spread);
  }
  return 1 / odds;
}

/** For a match that stands at the start of a turn. */
function finalCashOf(outlook: Outlook): number {
  const { view, atlas, seat } = outlook;
  const turns = outlook.turns + (seat === view.current ? 1 : 0);
  let cash = view.cash;
  for (const tile of view.properties()) {
    if (view.isMortgaged(tile)) continue;
    const site = atlas.sites[tile];
    cash += rentsOf(outlook, site) + (turns > 0 ? proceedsOf(outlook, site) : 0);
  }
  return turns > 0 ? cash + gainsOfTurns(outlook, turns) + promiseOfColours(outlook) : cash;
}

function rentsOf(outlook: Outlook, { tile, type, traffic }: Site): number {
  const { view, rivals, rivalTurns } = outlook;
  const doomed = view.levelOf(tile) > 0 && outlook.exposure() > 0;
  const turns = doomed ? Math.min(rivalTurns, LIFETIME) : rivalTurns;
  const festive = Math.min(turns, rivals * view.festivalTurnsOf(tile));
  const rent = view.rentOf(tile);
  const plain = rent / view.multiplierOf(tile);
  return (type === 'street' ? STREET_RENT : SERVICE_RENT) * traffic * (plain * turns + (rent - plain) * festive);
}

/** What cashing the property in should bring. */
function proceedsOf(outlook: Outlook, site: Site): number {
  const level = outlook.view.levelOf(site.tile);
  const refund = level === 0 ? 0 : site.outlays[level] / (outlook.exposure() > 0 ? 4 : 2);
  return site.mortgage + resaleOf(outlook, site) + refund;
}

/** What the seat's place and cards should bring in the turns that it has left. */
function gainsOfTurns(outlook: Outlook, turns: number): number {
  const { view, atlas } = outlook;
  let stakes = view.jailed ? -JAILED : 0;
  for (const { kind } of view.hand) stakes += CARDS[kind];
  let gains = (stakes * atlas.stake * turns) / (turns + 1) + PROSPECTS * atlas.prospectOf(turns).resting[view.position];
  for (const { tile, mortgage } of atlas.services) {
    if (view.ownerOf(tile) === BANK) gains += outlook.reach(view.position, tile) * mortgage;
  }
  return gains;
}

/** A share of what each colour would earn, where the seat holds all of it or lacks one unowned street. */
function promiseOfColours(outlook: Outlook): number {
  const { view, atlas, params, seat } = outlook;
  let promise = 0;
  for (const colour of atlas.colours) {
    let chance = 1;
    for (const { tile } of colour.sites) {
      const owner = view.ownerOf(tile);
      if (owner !== seat) chance *= owner === BANK ? params.completion : 0;
    }
    if (chance < params.completion) continue;
    const exposure = outlook.exposure();
    promise += params.ambition * chance * profitOf(outlook, colour, view.cash, exposure);
    // The demolition cards in its hand are steps towards building in safety.
    if (chance === 1) promise += GUARDS * (1 - exposure) * profitOf(outlook, colour, view.cash, 0);
  }
  return promise;
}

/** What the seat's next turn should cost it on rivals' buildings. */
function dangerOf(outlook: Outlook): number {
  const { view, atlas, seat, turns } = outlook;
  if (turns === 0 || view.hand.some(({ kind }) => kind === 'shield')) return 0;
  let rent = 0;
  for (const { tile } of atlas.properties) {
    if (view.levelOf(tile) > 0 && view.ownerOf(tile) !== seat)
      rent += outlook.reach(view.position, tile) * view.rentOf(tile);
  }
  return RENT_AHEAD * rent;
}
