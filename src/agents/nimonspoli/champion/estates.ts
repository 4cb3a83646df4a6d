import { HOTEL } from '../../../engine/nimonspoli/board.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { type Group, outlayOf, type Survey } from './survey.js';

export const SEATS = 4;
/** The stakes that pay for a whole colour's buildings, and for a modest start on them. */
export const AMPLE_FUNDS = 8;
export const MODEST_FUNDS = 2;

/** What building should earn a seat: on its full colours, and on those that lack one of the Bank's streets, or more. */
class Potential {
  full = 0;
  near = 0;
  far = 0;

  clear(): void {
    this.full = this.near = this.far = 0;
  }

  add(profit: number, lacking: number): void {
    // A second colour adds less, since it draws on the same funds.
    if (lacking === 0) this.full = Math.max(this.full, profit) + Math.min(this.full, profit) / 4;
    else if (lacking === 1) this.near += profit;
    else this.far += profit / (lacking - 1);
  }
}

/** One seat's properties, summed up. A flow is the rent that one turn of a rival brings. */
export class Estate {
  /** The prices, the mortgages still to be had, and what selling in debt would bring above those mortgages. */
  prices = 0;
  mortgages = 0;
  resale = 0;
  /** What all the buildings cost, and those of the dearest street. */
  buildings = 0;
  dearest = 0;
  streetFlow = 0;
  serviceFlow = 0;
  builtFlow = 0;
  /** The flow that redeeming the railroads and utilities would add. */
  mortgagedFlow = 0;
  /** The flow that the Bank's railroads and utilities would add, one by one. */
  freeFlow = 0;
  /** The rent that festivals add for each rival, after the next round. */
  festivals = 0;
  highestRent = 0;
  /** What a rival would see to gain by the best demolition. */
  lure = 0;
  readonly ample = new Potential();
  readonly modest = new Potential();
  /** What building should earn on the colours that lack one street, which a rival holds. */
  blocked = 0;

  clear(): void {
    this.prices = this.mortgages = this.resale = this.buildings = this.dearest = 0;
    this.streetFlow = this.serviceFlow = this.builtFlow = this.mortgagedFlow = this.freeFlow = 0;
    this.festivals = this.highestRent = this.lure = this.blocked = 0;
    this.ample.clear();
    this.modest.clear();
  }
}

/** The properties of all seats. It sums them up again only when one has changed, which most rolls do not do. */
export class Estates {
  readonly survey: Survey;
  readonly bySeat = Array.from({ length: SEATS }, () => new Estate());
  /** For each tile: its owner, and the rent that a visitor would owe now. */
  readonly owners: Int32Array;
  readonly rents: Float64Array;
  /** The tiles that charge rent, and the Bank's railroads and utilities, each as far as its count. */
  readonly charging: Int32Array;
  chargingCount = 0;
  readonly free: Int32Array;
  freeCount = 0;
  /** By tile and then seat: the flow that taking a free railroad or utility would add, or a street's potential. */
  readonly gains: Float64Array;
  /** The share of the streets that the Bank holds. */
  forSale = 0;

  readonly #codes: Int32Array;
  /** By a colour's first tile: what building on it would earn with ample and with modest funds, or -1 if not known. */
  readonly #ample: Float64Array;
  readonly #modest: Float64Array;
  readonly #held = new Int32Array(SEATS);
  #rivalTurns = -1;

  constructor(survey: Survey) {
    this.survey = survey;
    this.owners = new Int32Array(survey.size).fill(BANK);
    this.rents = new Float64Array(survey.size);
    this.charging = new Int32Array(survey.size);
    this.free = new Int32Array(survey.size);
    this.gains = new Float64Array(survey.size * SEATS);
    this.#ample = new Float64Array(survey.size);
    this.#modest = new Float64Array(survey.size);
    this.#codes = new Int32Array(survey.size);
  }

  /** `buyer` is taken to own the lot, unless it is the Bank. `rivalTurns` is how long buildings would earn. */
  update(view: View, buyer: number, rivalTurns: number): void {
    const { properties } = this.survey;
    const codes = this.#codes;
    const sold = buyer === BANK ? -1 : view.lot;
    let changed = rivalTurns !== this.#rivalTurns;
    if (changed) this.#ample.fill(-1);
    for (let at = 0; at < properties.length; at++) {
      const tile = properties[at];
      const owner = tile === sold ? buyer : view.ownerOf(tile);
      const code = owner === BANK ? 0 : (owner + 1) | (conditionOf(view, tile) << 3);
      if (code === codes[tile]) continue;
      if (code >> 3 !== codes[tile] >> 3) this.#ample[this.survey.firsts[tile]] = -1;
      codes[tile] = code;
      this.owners[tile] = owner;
      changed = true;
    }
    if (!changed) return;

    this.#rivalTurns = rivalTurns;
    this.chargingCount = 0;
    this.freeCount = 0;
    this.forSale = 0;
    for (let seat = 0; seat < SEATS; seat++) this.bySeat[seat].clear();
    for (const group of this.survey.groups) this.#addGroup(view, group);
  }

  #addGroup(view: View, group: Group): void {
    const { tiles } = group;
    const held = this.#held;
    let unowned = 0;
    for (let seat = 0; seat < SEATS; seat++) held[seat] = 0;
    for (let at = 0; at < tiles.length; at++) {
      const owner = this.owners[tiles[at]];
      if (owner === BANK) unowned++;
      else held[owner]++;
    }
    for (let at = 0; at < tiles.length; at++) {
      const tile = tiles[at];
      this.rents[tile] = 0;
      if (this.owners[tile] !== BANK) this.#addProperty(view, group, tile);
      else if (!group.streets) this.#addFree(tile);
    }
    if (!group.streets) return;
    this.forSale += unowned / this.survey.streets;
    for (let seat = 0; seat < SEATS; seat++) this.#addPotential(view, group, seat, unowned);
  }

  #addProperty(view: View, { tiles, streets }: Group, tile: number): void {
    const { survey } = this;
    const printed = survey.tiles[tile];
    const owner = this.owners[tile];
    const estate = this.bySeat[owner];
    const held = this.#held[owner];
    const level = view.levelOf(tile);
    const doubling = streets && level === 0 && held === tiles.length ? 2 : 1;
    const rent = doubling * survey.rents[tile][streets ? level : held - 1];
    const flow = rent * survey.traffic[tile];
    estate.prices += printed.price;
    if (view.isMortgaged(tile)) {
      if (!streets) estate.mortgagedFlow += flow;
      return;
    }

    const outlay = outlayOf(printed, level);
    const multiplier = view.multiplierOf(tile);
    estate.mortgages += printed.mortgage;
    estate.resale += Math.max(0, printed.price - printed.mortgage);
    estate.buildings += outlay;
    estate.dearest = Math.max(estate.dearest, outlay);
    if (level > 0) estate.builtFlow += flow;
    else if (streets) estate.streetFlow += flow;
    else estate.serviceFlow += flow;
    estate.festivals += flow * (multiplier - 1) * (view.festivalTurnsOf(tile) - 1);
    estate.highestRent = Math.max(estate.highestRent, rent);
    if (level > 0) estate.lure = Math.max(estate.lure, outlay + 1.5 * rent);
    if (view.frozenBy(tile) !== undefined) return;
    this.rents[tile] = rent * multiplier;
    this.charging[this.chargingCount++] = tile;
  }

  #addFree(tile: number): void {
    const rents = this.survey.rents[tile];
    this.free[this.freeCount++] = tile;
    for (let seat = 0; seat < SEATS; seat++) {
      const held = this.#held[seat];
      const gain = ((held + 1) * rents[held] - (held > 0 ? held * rents[held - 1] : 0)) * this.survey.traffic[tile];
      this.gains[tile * SEATS + seat] = gain;
      this.bySeat[seat].freeFlow += gain;
    }
  }

  #addPotential(view: View, group: Group, seat: number, unowned: number): void {
    const { tiles } = group;
    const lacking = tiles.length - this.#held[seat];
    const hopeful = lacking <= 1 || (lacking === unowned && lacking < tiles.length);
    if (unowned > 0) for (let at = 0; at < tiles.length; at++) this.gains[tiles[at] * SEATS + seat] = 0;
    if (!hopeful) return;
    if (this.#ample[tiles[0]] < 0) this.#appraise(view, group);
    const ample = this.#ample[tiles[0]];
    const estate = this.bySeat[seat];
    if (lacking > unowned) {
      estate.blocked += ample;
      return;
    }
    estate.ample.add(ample, lacking);
    estate.modest.add(this.#modest[tiles[0]], lacking);
    if (lacking === 1) for (let at = 0; at < tiles.length; at++) this.gains[tiles[at] * SEATS + seat] = ample;
  }

  #appraise(view: View, { tiles, yields, outlays }: Group): void {
    const { survey } = this;
    let flow = 0;
    let spent = 0;
    let redeeming = 0;
    for (const tile of tiles) {
      const printed = survey.tiles[tile];
      const level = view.levelOf(tile);
      flow += survey.traffic[tile] * survey.rents[tile][level];
      spent += outlayOf(printed, level);
      if (view.isMortgaged(tile)) redeeming += printed.price - printed.mortgage;
    }
    let ample = 0;
    let modest = 0;
    for (let level = 1; level <= HOTEL; level++) {
      const outlay = outlays[level] - spent;
      // Half of the outlay comes back when the buildings are sold at the end.
      const profit = (yields[level] - flow) * this.#rivalTurns - outlay / 2 - redeeming;
      if (outlay <= 0 || profit <= 0) continue;
      ample = Math.max(ample, profit * Math.min(1, (AMPLE_FUNDS * survey.stake) / outlay));
      modest = Math.max(modest, profit * Math.min(1, (MODEST_FUNDS * survey.stake) / outlay));
    }
    this.#ample[tiles[0]] = ample;
    this.#modest[tiles[0]] = modest;
  }
}

/** All that can change about an owned property but its owner, as bits. */
function conditionOf(view: View, tile: number): number {
  const festivalTurns = view.festivalTurnsOf(tile);
  const festival = festivalTurns === 0 ? 0 : festivalTurns | (view.multiplierOf(tile) << 8);
  const idle = (view.isMortgaged(tile) ? 1 : 0) | (view.frozenBy(tile) === undefined ? 0 : 2);
  return view.levelOf(tile) | (idle << 3) | (festival << 5);
}
