import { GO } from '../../../engine/nimonspoli/board.js';
import { BIRTHDAY_GIFT, DOCTOR_FEE, ELECTION_GIFT } from '../../../engine/nimonspoli/chest.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import { FORESIGHT, type Site } from './atlas.js';
import { bestFestival } from './festival.js';
import type { Outlook } from './outlook.js';
import { LONGEST_ROLL, ROLL_CHANCES, STOPS_A_TURN } from './traffic.js';
import { worthOf } from './worth.js';

/** Marks a stop whose value is not worked out yet. */
const UNKNOWN = Infinity;

/** What it is worth to stop on each tile and to roll from it, in this turn. Each stop is valued once, when asked. */
export class Travel {
  readonly #outlook: Outlook;
  readonly #sites: readonly Site[];
  readonly #stops: number[];
  #prospects: Float64Array;
  #means = 0;

  constructor(outlook: Outlook) {
    this.#outlook = outlook;
    this.#sites = outlook.atlas.sites;
    this.#stops = this.#sites.map(() => UNKNOWN);
    this.#prospects = outlook.atlas.prospects[0];
  }

  update(): this {
    const { atlas, turns, view, seat } = this.#outlook;
    this.#stops.fill(UNKNOWN);
    this.#prospects = atlas.prospects[Math.min(FORESIGHT, Math.round(turns * STOPS_A_TURN))];
    this.#means = atlas.stake + view.wealthOf(seat);
    return this;
  }

  /** A move by a card to the tile, then the turn's roll. */
  jump(tile: number, paid: boolean): number {
    const { view, atlas } = this.#outlook;
    const { type, exits } = this.#sites[tile];
    let onward = 0;
    for (const exit of exits) onward += exit === atlas.jail && type !== 'jail' ? this.later(exit) : this.roll(exit);
    return (paid || tile === GO ? view.settings.GO_SALARY : 0) + this.stop(tile) + onward / exits.length;
  }

  /** The turn's roll from the tile, and all turns after it. */
  roll(from: number): number {
    const size = this.#sites.length;
    const salary = this.#outlook.view.settings.GO_SALARY;
    let value = 0;
    for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
      const lapped = from + sum >= size;
      const tile = lapped ? from + sum - size : from + sum;
      const rest = this.#sites[tile].exits[0];
      value += ROLL_CHANCES[sum] * (this.stop(tile) + this.later(rest) + (lapped ? salary : 0));
    }
    return value;
  }

  /** What the turn's rolls from the tile should cost, which a shield would save. */
  danger(from: number): number {
    let danger = 0;
    for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
      danger -= ROLL_CHANCES[sum] * Math.min(0, this.stop((from + sum) % this.#sites.length));
    }
    return danger * 1.2;
  }

  /** The later turns of a player who ends this one on the tile. */
  later(tile: number): number {
    return this.#outlook.params.pace * this.#prospects[tile];
  }

  stop(tile: number): number {
    if (this.#stops[tile] === UNKNOWN) this.#stops[tile] = this.#valueOfStop(this.#sites[tile]);
    return this.#stops[tile];
  }

  #valueOfStop(site: Site): number {
    const outlook = this.#outlook;
    const { view, rivals, rivalWeight } = outlook;
    switch (site.type) {
      case 'street':
      case 'railroad':
      case 'utility':
        return this.#valueOfProperty(site);
      case 'chest': {
        const gifts = rivals * (BIRTHDAY_GIFT * (1 + rivalWeight) - ELECTION_GIFT * rivalWeight);
        return (gifts - this.#pain(DOCTOR_FEE) - this.#pain(rivals * ELECTION_GIFT)) / 3;
      }
      case 'chance': {
        let value = -view.settings.JAIL_FINE;
        // A chance tile that leads to another counts for nothing, so that this ends.
        for (const exit of site.exits) if (this.#sites[exit].type !== 'chance') value += this.stop(exit);
        return value / site.exits.length;
      }
      case 'festival':
        return bestFestival(outlook).gain;
      case 'incomeTax':
        return -Math.min(view.settings.PPH_FLAT, (this.#means * view.settings.PPH_PERSENTASE) / 100);
      case 'luxuryTax':
        return -this.#pain(view.settings.PBM_FLAT);
      case 'goToJail':
        return -view.settings.JAIL_FINE;
      default:
        return 0;
    }
  }

  #valueOfProperty(site: Site): number {
    const outlook = this.#outlook;
    const { view, params } = outlook;
    const owner = view.ownerOf(site.tile);
    if (owner === outlook.seat) return 0;
    if (owner !== BANK) {
      const rent = view.rentOf(site.tile);
      return -this.#pain(rent) - rent * outlook.rivalWeight;
    }
    const worth = worthOf(outlook, site);
    if (site.type !== 'street') return worth;
    return params.opening * outlook.atlas.stake + params.bargain * Math.max(0, worth - site.price);
  }

  /** A debt hurts more than its amount as it nears all that the seat has. */
  #pain(debt: number): number {
    return debt * (1 + this.#outlook.params.fear * Math.min(1, debt / this.#means));
  }
}
