import { NO_BID } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Outlook } from './outlook.js';
import { worthOf } from './worth.js';

/** The seat's part in one auction, so that the lot is valued once. */
export class Bidding {
  readonly limit: number;
  readonly #lot: number;
  readonly #round: number;
  readonly #mortgage: number;
  readonly #eagerness: number;
  readonly #richestRival: number;
  #highest = NO_BID;
  #bids = 0;

  constructor(outlook: Outlook) {
    const site = outlook.atlas.sites[outlook.view.lot];
    this.limit = worthOf(outlook, site);
    this.#lot = site.tile;
    this.#round = outlook.view.round;
    this.#mortgage = Math.min(site.mortgage, this.limit);
    this.#eagerness = outlook.params.eagerness;
    this.#richestRival = outlook.richestRival;
  }

  /** A street that is sold back to the Bank may come up again. */
  isOpen(view: View): boolean {
    return view.lot === this.#lot && view.round === this.#round && (view.highBid ?? NO_BID) >= this.#highest;
  }

  /**
   * It opens as low as it can, in case nobody follows. Up to the mortgage value any rival with sense is still in, so
   * its raises grow, or match theirs. From there to the limit they are small. No bid need pass the richest rival's cash.
   */
  next(view: View): number | undefined {
    const high = view.highBid ?? NO_BID;
    const limit = Math.min(this.limit, view.cash);
    const rise = high - this.#highest;
    this.#highest = high;
    if (high >= limit) return undefined;
    if (high <= 0) return high + 1;
    const mortgage = this.#mortgage;
    const raised =
      high < mortgage
        ? Math.min(mortgage, high + Math.max(rise, mortgage * this.#eagerness * ++this.#bids))
        : high + (this.limit - mortgage) * this.#eagerness * 2;
    return Math.max(high + 1, Math.min(Math.ceil(raised), limit, this.#richestRival));
  }
}

/** The most that it pays to give for the street on offer. Declining puts it up for auction, where it may go for less. */
export function mostToPay(outlook: Outlook): number {
  const site = outlook.atlas.sites[outlook.view.lot];
  const worth = worthOf(outlook, site);
  // Rivals with the cash should bid to the list price, or nearly to the street's worth if that is more.
  const atAuction = Math.max(site.price - 1, worth / (1 + outlook.params.premium));
  return Math.floor(Math.min(worth, atAuction, outlook.richestRival));
}
