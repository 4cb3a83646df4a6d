import { HOTEL } from '../../../engine/nimonspoli/board.js';
import { BANK, NO_BID } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Group, Site } from './atlas.js';
import type { Outlook } from './outlook.js';

/** What it is worth to hold a bare property, and so to keep it from the rivals: its mortgage, and what it may earn. */
export function worthOf(outlook: Outlook, site: Site): number {
  const earnings = site.type === 'street' ? earningsOfStreet(outlook, site) : earningsOfService(outlook, site);
  const mayMortgage = outlook.turns > 0 || outlook.seat === outlook.view.current;
  return (mayMortgage ? site.mortgage : 0) + (outlook.atlas.countsWealth ? site.price : 0) + Math.floor(earnings);
}

/** The value of a rent on the site for the rest of the game. */
export function rentToCome({ params, rivalTurns }: Outlook, { type, traffic }: Site, rent: number): number {
  return (type === 'street' ? params.streetRent : params.serviceRent) * rent * traffic * rivalTurns;
}

/** A debtor may sell at the full price, which beats the mortgage. The more turns remain, the likelier a debt. */
export function resaleOf({ params, atlas, turns }: Outlook, { price, mortgage }: Site): number {
  if (atlas.countsWealth) return 0;
  return (params.resale * Math.max(0, price - mortgage) * turns) / (turns + 2);
}

/** The rent that one more railroad or utility adds, since it also raises that of those already held. */
function addedRent({ rents }: Site, held: number): number {
  return (held + 1) * rents[held] - (held > 0 ? held * rents[held - 1] : 0);
}

function earningsOfService(outlook: Outlook, site: Site): number {
  return rentToCome(outlook, site, addedRent(site, outlook.othersHeld(site)));
}

function earningsOfStreet(outlook: Outlook, site: Site): number {
  const { view, params, seat } = outlook;
  const { sites } = site.group;
  let chance = 1;
  let mine = 0;
  let rival = BANK;
  let split = false;
  for (let at = 0; at < sites.length; at++) {
    if (sites[at] === site) continue;
    const owner = view.ownerOf(sites[at].tile);
    if (owner === BANK) chance *= params.completion;
    else if (owner === seat) mine++;
    else if (rival === BANK) rival = owner;
    else split ||= owner !== rival;
  }

  const ownChance = rival === BANK ? chance : (params.salvage * (mine + 1)) / sites.length;
  let earnings = rentToCome(outlook, site, site.rents[0] / 2) + resaleOf(outlook, site);
  // The weights suit the default deck, whose threat is 1. With less, a colour's earnings would lead it to overbid.
  const threat = outlook.atlas.demolitions * outlook.atlas.demolitionThreat;
  const caution = Math.max(0, 1 - threat);
  earnings += params.ambition * ownChance * profitOf(outlook, site.group, view.cash, outlook.exposure() + caution);
  if (mine === 0 && !split) {
    const cash = rival === BANK ? outlook.richestRival : view.cashOf(rival);
    const profit = profitOf(outlook, site.group, cash, threat + caution);
    earnings += params.blocking * chance * (rival === BANK ? params.completion : 1) * profit;
  }
  return earnings;
}

/** What a full colour should earn by the end, built as high as pays and as its owner can afford. */
export function profitOf(
  { params, atlas, rivalTurns }: Outlook,
  { yields, outlays }: Group,
  cash: number,
  exposure: number,
): number {
  const funds = cash + params.credit * atlas.stake;
  // Half of the outlay comes back at the end, or all of it where wealth counts. What is demolished is paid for again.
  const loss = (atlas.countsWealth ? 0 : 0.5) + params.upkeep * exposure * rivalTurns;
  let best = yields[0] * rivalTurns;
  for (let level = 1; level <= HOTEL && outlays[level] <= funds; level++) {
    best = Math.max(best, params.building * yields[level] * rivalTurns - loss * outlays[level]);
  }
  return best;
}

/** The seat's part in one auction, so that the lot is valued once. */
export class Bidding {
  declare readonly limit: number;
  declare private readonly lot: number;
  declare private readonly round: number;
  declare private readonly mortgage: number;
  declare private readonly eagerness: number;
  declare private readonly richestRival: number;
  private highest = NO_BID;
  private bids = 0;

  constructor(outlook: Outlook) {
    const site = outlook.atlas.sites[outlook.view.lot];
    this.limit = worthOf(outlook, site);
    this.lot = site.tile;
    this.round = outlook.view.round;
    this.mortgage = Math.min(site.mortgage, this.limit);
    this.eagerness = outlook.params.eagerness;
    this.richestRival = outlook.richestRival;
  }

  /** A street that is sold back to the Bank may come up again. */
  isOpen(view: View): boolean {
    return view.lot === this.lot && view.round === this.round && (view.highBid ?? NO_BID) >= this.highest;
  }

  /**
   * It opens as low as it can, in case nobody follows. Up to the mortgage value any rival with sense is still in, so
   * its raises grow, or match theirs. From there to the limit they are small. No bid need pass the richest rival's cash.
   */
  next(view: View): number | undefined {
    const high = view.highBid ?? NO_BID;
    const limit = Math.min(this.limit, view.cash);
    const rise = high - this.highest;
    this.highest = high;
    if (high >= limit) return undefined;
    if (high <= 0) return high + 1;
    const mortgage = this.mortgage;
    const raised =
      high < mortgage
        ? Math.min(mortgage, high + Math.max(rise, mortgage * this.eagerness * ++this.bids))
        : high + (this.limit - mortgage) * this.eagerness * 2;
    return Math.max(high + 1, Math.min(Math.ceil(raised), limit, this.richestRival));
  }
}

/** The most that it pays to give for the street on offer. Declining puts it up for auction, where it may go for less. */
export function mostToPay(outlook: Outlook): number {
  const site = outlook.atlas.sites[outlook.view.lot];
  const worth = worthOf(outlook, site);
  if (!outlook.view.settings.auctions) return worth;
  // Rivals with the cash should bid to the list price, or nearly to the street's worth if that is more.
  const atAuction = Math.max(site.price - 1, worth / (1 + outlook.params.premium));
  return Math.floor(Math.min(worth, atAuction, outlook.richestRival));
}
