import { ROLLS } from '../../../engine/dice.js';
import { GO, MAX_TILES } from '../../../engine/nimonspoli/board.js';
import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import { LONGEST_ROLL, type Prospect, ROLL_CHANCES, ROLLS_A_TURN, type Site, STOPS_A_TURN } from './atlas.js';
import type { Outlook } from './outlook.js';
import { worthOf } from './worth.js';

/** Copying this is quicker than growing a list. The halves make V8 store it as doubles from the start. */
const BLANK_VALUES: readonly number[] = Array.from({ length: MAX_TILES + LONGEST_ROLL + 1 }, (_, steps) =>
  steps === 0 ? 0 : 0.5,
);

/** What it is worth to stop on a tile or to roll from it, in this turn. It values only the tiles that it must. */
export class Travel {
  declare private readonly outlook: Outlook;
  declare private readonly sites: readonly Site[];
  declare private readonly threeLaps: readonly Site[];
  /** By steps ahead of the seat, as far as has been valued. It may run on for more than a lap. */
  private readonly stops = BLANK_VALUES.slice();
  /** Running totals of the running totals of the stops. Three of them give the mean over a roll of two dice. */
  private readonly totals = BLANK_VALUES.slice();
  private valued = 0;
  private here = 0;
  private wealth = 0;
  private festival: number | undefined = undefined;
  declare private prospect: Prospect;

  constructor(outlook: Outlook) {
    this.outlook = outlook;
    this.sites = outlook.atlas.sites;
    this.threeLaps = outlook.atlas.threeLaps;
    this.prospect = outlook.atlas.prospectOf(0);
  }

  update(): this {
    const { atlas, turns, view } = this.outlook;
    this.valued = 0;
    this.festival = undefined;
    this.here = view.position;
    this.prospect = atlas.prospectOf(turns);
    return this;
  }

  siteAt(steps: number): Site {
    return this.threeLaps[this.here + steps];
  }

  /** The turn's roll from so many steps ahead, and all turns after it. */
  roll(steps = 0): number {
    this.valueUpTo(steps + LONGEST_ROLL);
    return this.rollFrom(steps, this.siteAt(steps).tile);
  }

  /** A stop so many steps ahead by a card, without the salary for passing GO, and then the turn's roll. */
  jump(steps: number): number {
    this.valueUpTo(steps + LONGEST_ROLL);
    return this.jumpTo(steps);
  }

  /** How far ahead the best tile to jump to is. */
  bestJump(): number {
    const size = this.sites.length;
    this.valueUpTo(size - 1 + LONGEST_ROLL);
    let best = 1;
    let most = -Infinity;
    for (let steps = 1; steps < size; steps++) {
      const value = this.jumpTo(steps);
      if (value > most) {
        best = steps;
        most = value;
      }
    }
    return best;
  }

  /** What this turn's rolls should cost, which a shield would save. */
  danger(): number {
    this.valueUpTo(LONGEST_ROLL);
    let danger = 0;
    for (let sum = 2; sum <= LONGEST_ROLL; sum++) danger -= ROLL_CHANCES[sum] * Math.min(0, this.stops[sum]);
    return danger * ROLLS_A_TURN;
  }

  /** The value of an average turn, wherever it begins. */
  meanTurn(): number {
    const size = this.sites.length;
    this.valueUpTo(size);
    let value = (this.outlook.view.settings.GO_SALARY * 7 * STOPS_A_TURN) / size;
    for (let steps = 1; steps <= size; steps++) value += this.siteAt(steps).traffic * this.stops[steps];
    return value;
  }

  private rollFrom(steps: number, tile: number): number {
    const totals = this.totals;
    const stops = totals[steps + 12] - 2 * totals[steps + 6] + totals[steps];
    return Math.trunc(stops / ROLLS + this.prospect.rolling[tile]);
  }

  private jumpTo(steps: number): number {
    const { tile, type, exits } = this.siteAt(steps);
    const { rolling, resting } = this.prospect;
    let value = this.rollFrom(steps, tile);
    if (type === 'goToJail') value = resting[exits[0]];
    else if (type === 'chance') {
      // Two cards in three move the seat a little way, where the stops ahead are taken to be much the same.
      value = (rolling[exits[0]] + rolling[exits[1]] + 2 * (value - rolling[tile]) + resting[exits[2]]) / 3;
    }
    return value + this.stops[steps] + (tile === GO ? this.outlook.view.settings.GO_SALARY : 0);
  }

  private valueUpTo(steps: number): void {
    const from = this.valued;
    if (steps <= from) return;
    const { view, seat } = this.outlook;
    if (from === 0) this.wealth = 1 + view.wealthOf(seat);
    const size = this.sites.length;
    const stops = this.stops;
    const totals = this.totals;
    let total = totals[from];
    let sum = from === 0 ? 0 : total - totals[from - 1];
    for (let next = from + 1; next <= steps; next++) {
      const stop = next > size ? stops[next - size] : this.stopOn(this.siteAt(next));
      stops[next] = stop;
      sum += stop;
      total += sum;
      totals[next] = total;
    }
    this.valued = steps;
  }

  /** In whole money, which V8 hands from function to function without allocating. */
  private stopOn(site: Site): number {
    if (site.isProperty) return this.stopOnProperty(site);
    return site.type === 'chance' ? this.stopOnChance(site) : Math.trunc(this.stopOnOther(site));
  }

  private stopOnProperty(site: Site): number {
    const { view, atlas, params, seat, rivalWeight } = this.outlook;
    const owner = view.ownerOf(site.tile);
    if (owner === seat) return 0;
    if (owner === BANK) {
      return site.type === 'street' ? Math.trunc(params.opening * atlas.stake) : worthOf(this.outlook, site);
    }
    const rent = view.rentOf(site.tile);
    return 0 - Math.trunc(this.costOfDebt(rent) + rent * rivalWeight);
  }

  /** A chance tile that leads to another counts for nothing, so that this ends. */
  private stopOnChance({ exits }: Site): number {
    let value = 0 - this.outlook.view.settings.JAIL_FINE;
    for (let at = 0; at < exits.length; at++) {
      const exit = this.sites[exits[at]];
      value += exit.isProperty ? this.stopOnProperty(exit) : Math.trunc(this.stopOnOther(exit));
    }
    return Math.trunc(value / exits.length);
  }

  private stopOnOther({ type }: Site): number {
    const { view, rivals, rivalWeight } = this.outlook;
    const { settings } = view;
    switch (type) {
      case 'chest': {
        const gifts = rivals * (settings.birthday * (1 + rivalWeight) - settings.election * rivalWeight);
        return (gifts - this.costOfDebt(settings.doctor) - this.costOfDebt(rivals * settings.election)) / 3;
      }
      case 'festival':
        this.festival ??= Math.trunc(festivalGain(this.outlook));
        return this.festival;
      case 'incomeTax':
        return 0 - Math.min(settings.PPH_FLAT, (this.wealth * settings.PPH_PERSENTASE) / 100);
      case 'luxuryTax':
        return 0 - this.costOfDebt(settings.PBM_FLAT);
      case 'parking':
        return view.pot;
      case 'goToJail':
        return 0 - settings.JAIL_FINE;
      default:
        return 0;
    }
  }

  /** A debt hurts more than its amount as it nears all that the seat has. */
  private costOfDebt(debt: number): number {
    return debt * (1 + this.outlook.params.fear * Math.min(1, debt / this.wealth));
  }
}

/** The seat's property that a festival would add the most rent to, from where the rivals stand. */
export function bestFestival(outlook: Outlook): number {
  const { view, atlas } = outlook;
  let best = NO_TILE;
  let most = -Infinity;
  for (const tile of view.properties()) {
    const site = atlas.sites[tile];
    const multiplier = view.multiplierOf(tile);
    const before = multiplier === 1 ? 0 : (multiplier - 1) * outlook.visitsWithin(site, view.festivalTurnsOf(tile));
    const after = (Math.min(2 * multiplier, MAX_MULTIPLIER) - 1) * outlook.visitsWithin(site, FESTIVAL_TURNS);
    const gain = (view.rentOf(tile) / multiplier) * (after - before);
    if (gain > most) {
      best = tile;
      most = gain;
    }
  }
  return best;
}

/** A quick estimate of what a festival would be worth to the seat. */
function festivalGain({ view, atlas, rivals, rivalTurns, rivalWeight }: Outlook): number {
  let most = 0;
  for (const tile of view.properties()) most = Math.max(most, view.rentOf(tile) * atlas.sites[tile].traffic);
  return most * Math.min(rivalTurns, FESTIVAL_TURNS * rivals) * (1 + rivalWeight);
}
