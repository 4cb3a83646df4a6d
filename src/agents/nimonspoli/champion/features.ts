// A row of features for each active seat. No feature names a tile or a seat, and money is measured against the luck that
// is still to come, so a row means the same on every board and at every table. A change here outdates all weights.
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { AMPLE_FUNDS, MODEST_FUNDS, SEATS } from './estates.js';
import { FEATURES } from './network.js';
import { Hand, HORIZON, type Phase, type Standing, type Standings } from './standings.js';
import { FORESIGHT } from './survey.js';

/** The rivals' turns for which buildings should stand while a demolition card is about. */
const LIFETIME = 3;
/** The features at the end of a row, which compare the seat with the others. */
const COMPARISONS = 24;

const UNSEEN = new Hand();

/** `handicaps` says how far each seat's play is below the network's. `offered` is whether a purchase is open. */
export function writeFeatures(
  into: Float32Array,
  standings: Standings,
  view: View,
  phase: Phase,
  handicaps: readonly number[],
  offered: boolean,
): void {
  for (let row = 0; row < standings.count; row++) writeTerms(into, standings, row, view, phase, offered);
  for (let row = 0; row < standings.count; row++) writeComparisons(into, standings, row, view, phase, handicaps);
}

/** The amounts of money that may decide the game. Their sum by rough weights is the seat's estimate. */
function writeTerms(into: Float32Array, all: Standings, row: number, view: View, phase: Phase, offered: boolean): void {
  const { survey, estates, count } = all;
  const { stake, swing, size, prospects } = survey;
  const standing = all.rows[row];
  const { seat, cash, tile, rolling, turns, later, rivalsLater, pace, liable, guard, safe } = standing;
  const estate = estates.bySeat[seat];
  const { settings } = view;
  const current = seat === view.current;
  const hand = seat === view.seat ? all.hand : UNSEEN;
  const turnsWithCards = rolling ? Math.max(0, turns - 1) : turns;
  const lasting = turnsWithCards / (turnsWithCards + 2);

  // Jail ends a turn at once, so what is not mortgaged before the last roll may never be.
  const managing = turns > 0 || (current && phase === 'afterRoll' && view.question !== undefined);
  const realisable = !managing ? 0 : rolling && turns === 1 ? 1 - liable * survey.jailAhead[tile] : 1;
  const byWealth = settings.winBy === 'wealth';
  const mortgages = realisable * estate.mortgages;
  const buildings = byWealth ? estate.buildings : (realisable * estate.buildings) / 2;
  const worth = cash + mortgages + buildings + (byWealth ? estate.prices : 0);
  const resale = turns > 0 && !byWealth ? gainBySales(all, standing, view) : 0;
  const purse = estates.forSale * lasting * Math.min(cash, 1.5 * stake);

  const streets = estate.streetFlow * rivalsLater;
  const services = estate.serviceFlow * rivalsLater;
  const safeRent = safe * estate.builtFlow * rivalsLater;
  const exposedRent = (1 - safe) * estate.builtFlow * Math.min(rivalsLater, LIFETIME);
  const demolished = (1 - safe) * estate.dearest * Math.min(1, rivalsLater + 0.5) * realisable;
  const festivals = estate.festivals * Math.min(count - 1, rivalsLater);
  const rentLater = rentOwedLater(all, standing);
  const rentSoon = standing.bareIn - standing.bareOut + (standing.builtIn - standing.builtOut) * (0.7 + 0.3 * safe);
  const rent = rentSoon + streets * 0.7 + services + safeRent * 0.8 + exposedRent + festivals - rentLater * 0.8;

  const seen = Math.min(turns, FORESIGHT);
  const shielded = (pace - liable) * survey.feesAhead[tile];
  const next = pace * (prospects[1][tile] + survey.parkingAhead[tile] * view.pot) + shielded;
  const afterNext = turns > 1 ? prospects[seen][tile] - prospects[1][tile] - (seen - 1) * survey.income : 0;
  const jailTurn = turns > 0 ? view.jailTurnOf(seat) : 0;
  const fine = jailTurn > 0 && view.jailCardsOf(seat) === 0 ? settings.JAIL_FINE / 2 : 0;
  const freeSoon = gainOfFreeProperties(all, standing);
  const lassoed = lossByLasso(all, standing);
  const offer = current ? gainOfOffers(all, standing, view, offered) : 0;
  const place = next + afterNext * 0.7 + later * survey.income + freeSoon * 0.7 - fine - lassoed + offer;

  const { ample, modest } = estate;
  const spare = (cash + estate.mortgages + estate.buildings / 2 + later * swing * 0.2) / stake - 1;
  const funded = Math.max(0, Math.min(1, (spare - MODEST_FUNDS) / (AMPLE_FUNDS - MODEST_FUNDS)));
  const full = modest.full + funded * (ample.full - modest.full);
  const near = modest.near + funded * (ample.near - modest.near);
  const far = modest.far + funded * (ample.far - modest.far);
  const colours = full + near * 0.4 + far * 0.2;
  // A house that is worth demolishing draws the demolition cards out of the rivals' hands, and so gives a chance to get them.
  const lure = Math.min(1, estate.lure / (1.3 * swing));
  const bait = (1 - safe) * lure * full;
  const potential = (colours * (0.3 + 0.2 * guard) + bait * 0.09) * (safe || later / (later + 15));

  const teleports = lasting * swing * hand.teleports;
  const shields = lasting * swing * hand.shields;
  const plays = hand.teleportGain * 0.5 + (hand.moveGain + hand.shieldGain) * 0.45 + hand.pullGain * 0.1;
  const cards = teleports * 0.5 + shields * 0.25 + plays;
  const risks = demolished * 0.5 + standing.ruin * 4 * stake;
  standing.estimate = worth + resale + purse * 0.2 + rent + place + potential + cards - risks;

  const perMoney = 1 / all.spread;
  let at = row * FEATURES + 1;
  into[at++] = 0.25;
  into[at++] = perMoney * lasting * (mortgages + buildings) * 0.2;
  into[at++] = perMoney * resale * 3;
  into[at++] = perMoney * purse;
  into[at++] = perMoney * lasting * Math.min(cash, 4 * stake) * 0.3;
  into[at++] = perMoney * streets;
  into[at++] = perMoney * services;
  into[at++] = perMoney * estate.mortgagedFlow * rivalsLater;
  into[at++] = perMoney * safeRent;
  into[at++] = perMoney * exposedRent;
  into[at++] = perMoney * demolished;
  into[at++] = perMoney * festivals;
  into[at++] = perMoney * (standing.bareIn - standing.bareOut) * 2;
  into[at++] = perMoney * standing.builtIn;
  into[at++] = perMoney * standing.builtOut;
  into[at++] = perMoney * freeSoon * 2;
  into[at++] = perMoney * shields;
  into[at++] = perMoney * full * 0.4;
  into[at++] = perMoney * lassoed * 2;
  into[at++] = perMoney * bait * 0.2;
  into[at++] = perMoney * near * 0.2;
  into[at++] = perMoney * far * 0.1;
  into[at++] = perMoney * colours * guard * 0.4;
  into[at++] = perMoney * next;
  into[at++] = perMoney * afterNext * 2;
  into[at++] = perMoney * offer * 2;
  into[at++] = perMoney * teleports;
  into[at++] = perMoney * hand.teleportGain;
  into[at++] = perMoney * hand.shieldGain;
  into[at++] = perMoney * hand.moveGain;
  into[at++] = perMoney * lasting * swing * hand.demolitions * 0.5;

  // The rest only give the terms their context.
  into[at++] = perMoney * estate.blocked * 0.5;
  into[at++] = perMoney * modest.full;
  into[at++] = perMoney * rentLater;
  into[at++] = 3 * hand.discount * estates.forSale;
  into[at++] = hand.pulls;
  into[at++] = jailTurn / 2;
  into[at++] = perMoney * hand.pullGain * 3;
  into[at++] = perMoney * estate.freeFlow * rivalsLater;
  into[at++] = hand.moves;
  into[at++] = (4 * hand.steps) / size;
  into[at++] = turns > 0 ? (2 * tile) / size - 1 : 0;
  into[at++] = 8 * pace * survey.jailAhead[tile];
  into[at++] = (4 * liable * survey.feesAhead[tile]) / swing;
  into[at++] = rolling ? 1 : 0;
  into[at++] = pace - liable;
  into[at++] = hand.teleports + hand.shields;
  into[at++] = Math.min(1, jailTurn);
  into[at++] = estate.highestRent / (2 * swing);
  into[at++] = estate.buildings / (2 * stake);
  // A turn's first act is to draw a card, which says nothing about the seat.
  into[at] = lasting * (view.handSizeOf(seat) - (current && phase === 'beforeTurn' ? 3 : 2));
}

/** A debtor may sell at the full price, which beats a mortgage. This is what the large debts to come should gain so. */
function gainBySales(
  { survey, estates }: Standings,
  { seat, cash, tile, later, liable }: Standing,
  view: View,
): number {
  const { mortgages, resale } = estates.bySeat[seat];
  if (resale === 0) return 0;
  const { doctor, election } = view.settings;
  const debt = Math.max(doctor, 3 * election);
  const debts = (2 * (liable * survey.chestAhead[tile] + later * survey.chestTraffic)) / 3;
  // Cash comes and goes, so even a seat that could pay now may be short later.
  const short = Math.max(0, debt - cash) + (debt * later) / (4 * later + 20);
  return (resale * Math.min(1, short / (mortgages + resale)) * debts) / (1 + debts / 2);
}

/** The rent that the seat should pay after its next turn. */
function rentOwedLater({ rows, count, estates }: Standings, { seat, later }: Standing): number {
  let rent = 0;
  for (let row = 0; row < count; row++) {
    if (rows[row].seat === seat) continue;
    const { streetFlow, serviceFlow, builtFlow } = estates.bySeat[rows[row].seat];
    rent += (streetFlow + serviceFlow) * later + builtFlow * (rows[row].safe ? later : later / (later + 1));
  }
  return rent;
}

/** What the Bank's railroads and utilities should bring the seat in its next turn. */
function gainOfFreeProperties({ survey, estates }: Standings, { seat, tile, pace, rivalsLater }: Standing): number {
  let gain = 0;
  for (let at = 0; at < estates.freeCount; at++) {
    const free = estates.free[at];
    const worth = survey.tiles[free].mortgage + estates.gains[free * SEATS + seat] * rivalsLater;
    gain += pace * survey.stops[tile * survey.size + free] * worth;
  }
  return gain;
}

/** What the seat should lose to the lassoes of those behind it, before it moves again. */
function lossByLasso({ survey, rows, count }: Standings, { tile, turns, pace, rolling }: Standing): number {
  if (pace < 1 || rolling) return 0;
  const prospect = survey.prospects[Math.min(turns, FORESIGHT)];
  let setback = 0;
  for (let row = 0; row < count; row++) {
    const rival = rows[row];
    if (rival.tile < tile && !rival.rolling) setback += rival.pace * Math.max(0, prospect[tile] - prospect[rival.tile]);
  }
  return setback * survey.lassoChance;
}

/** What the right to buy is worth: the street on offer now, or with a discount those that the roll may reach. */
function gainOfOffers({ survey, estates }: Standings, standing: Standing, view: View, offered: boolean): number {
  const { tiles, stops, size, properties } = survey;
  const { seat, cash, tile, pace, rolling } = standing;
  const { discount, lot } = view;
  if (!offered && !(rolling && discount > 0)) return 0;
  let gain = 0;
  for (const street of properties) {
    const { type, price, mortgage } = tiles[street];
    const cost = price * (1 - discount / 100);
    if (type !== 'street' || estates.owners[street] !== BANK || cost > cash) continue;
    const chance = offered && street === lot ? 1 : rolling ? pace * stops[tile * size + street] : 0;
    const worth = view.settings.winBy === 'wealth' ? price + mortgage : (price + 2 * mortgage) / 3;
    // An auction would give the seat a chance at the street too, so the offer counts for less beside one.
    const share = view.settings.auctions ? 0.03 : 0.2;
    gain += chance * Math.max(0, worth + estates.gains[street * SEATS + seat] * share - cost);
  }
  return gain;
}

/** The lead, and how the seat stands to its rivals and to the end of the game. */
function writeComparisons(
  into: Float32Array,
  { survey, estates, rows, count, spread }: Standings,
  row: number,
  view: View,
  phase: Phase,
  handicaps: readonly number[],
): void {
  const { stake, swing } = survey;
  const { bySeat, forSale } = estates;
  const { seat, cash, turns, estimate, means, ruin, guard, safe } = rows[row];
  const { players, settings, seat: looking } = view;
  let estimates = estimate;
  let allTurns = turns;
  let bestRival = count > 1 ? -Infinity : estimate;
  let richestRival = 0;
  let rivalsBuilt = 0;
  let rivalsPotential = 0;
  let rivalsHandicap = 0;
  for (let other = 0; other < count; other++) {
    if (other === row) continue;
    const rival = rows[other];
    const { builtFlow, ample } = bySeat[rival.seat];
    estimates += rival.estimate;
    allTurns += rival.turns;
    bestRival = Math.max(bestRival, rival.estimate);
    richestRival = Math.max(richestRival, rival.cash);
    rivalsBuilt += builtFlow;
    rivalsPotential += ample.full + ample.near * 0.3;
    if (rival.seat !== looking) rivalsHandicap += handicaps[rival.seat];
  }
  const perMoney = 1 / spread;
  const rounds = allTurns / count;
  // In the last turn cash is as good as a mortgage to come, and must not look better.
  const early = turns > 1 ? 1 : 0;
  const first = phase === 'beforeTurn' || phase === 'beforeRoll' ? view.current : view.current + 1;

  into[row * FEATURES] = perMoney * (estimate - estimates / count);
  let at = (row + 1) * FEATURES - COMPARISONS;
  into[at++] = perMoney * (estimate - bestRival) * 0.5;
  into[at++] = 3 / (1 + rounds);
  into[at++] = (2 * rounds) / (rounds + 8) - 1;
  into[at++] = (2 * rounds) / HORIZON;
  into[at++] = (turns - rounds) * perMoney * swing;
  into[at++] = turns === 0 ? 1 : 0;
  into[at++] = ((seat - first + players) % players) / players;
  into[at++] = SEATS - count;
  into[at++] = seat === looking ? 1 : 0;
  into[at++] = seat === looking ? 0 : handicaps[seat] / 2;
  into[at++] = rivalsHandicap / count;
  into[at++] = early * ((2 * cash) / (cash + 3 * swing) - 1);
  into[at++] = (early * 3 * forSale * (cash - richestRival)) / (cash + richestRival + stake);
  into[at++] = (6 * swing) / (means + 3 * swing);
  into[at++] = 8 * ruin;
  into[at++] = 2 * forSale - 1;
  into[at++] = guard;
  into[at++] = safe;
  into[at++] = (3 * bySeat[seat].builtFlow) / swing;
  into[at++] = (3 * rivalsBuilt) / swing;
  into[at++] = rivalsPotential * perMoney * 0.5;
  into[at++] = 1;
  into[at++] = settings.winBy === 'wealth' ? 1 : 0;
  into[at] = settings.auctions ? 0 : 1;
}
