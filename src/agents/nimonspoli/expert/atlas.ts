import { type Board, HOTEL, isProperty, type Tile, type TileType } from '../../../engine/nimonspoli/board.js';
import { BIRTHDAY_GIFT, DOCTOR_FEE, ELECTION_GIFT } from '../../../engine/nimonspoli/chest.js';
import type { Settings } from '../../../engine/nimonspoli/settings.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { exitsOf, LONGEST_ROLL, ROLL_CHANCES, reachOfTurn, trafficOf } from './traffic.js';

/** Beyond this many rolls, where a player stands now makes no further difference. */
export const FORESIGHT = 8;

/** A tile, with what follows from its place on the board. */
export interface Site {
  readonly tile: number;
  readonly type: TileType;
  readonly price: number;
  readonly mortgage: number;
  /** Stops on it in one player's turn. */
  readonly traffic: number;
  /** Its colour, or all railroads, or all utilities. */
  readonly group: Group;
  /** A street's by level, with the doubling for a full colour. Any other's by the number held, less one. */
  readonly rents: Float64Array;
  /** What a street's buildings cost in all, by level. */
  readonly outlays: Float64Array;
  /** Where a stop here may leave a player, each as likely. */
  readonly exits: readonly number[];
}

export interface Group {
  readonly sites: Site[];
  /** For a full colour, by level: the rent from one rival's turn, and the cost of the buildings. */
  readonly yields: Float64Array;
  readonly outlays: Float64Array;
}

/** Pure facts of a board and its settings, in tables that are quick to read. */
export class Atlas {
  readonly sites: readonly Site[];
  readonly properties: readonly Site[];
  readonly colours: readonly Group[];
  readonly jail: number;
  /** The mean price of a street. */
  readonly stake: number;
  /** The chance that a turn has a stop at each distance. */
  readonly reach: Float64Array;
  /** By rolls to come and by tile: the salary, less the taxes and card payments, that they should bring. */
  readonly prospects: readonly Float64Array[];

  constructor(view: View) {
    const { tiles } = view.board;
    this.sites = sitesOf(view);
    this.properties = this.sites.filter(({ tile }) => isProperty(tiles[tile]));
    const streets = this.sites.filter(({ type }) => type === 'street');
    this.colours = [...new Set(streets.map(({ group }) => group))];
    this.jail = tiles.findIndex(({ type }) => type === 'jail');
    this.stake = Math.max(1, streets.reduce((sum, { price }) => sum + price, 0) / Math.max(1, streets.length));
    this.reach = reachOfTurn(tiles.length);
    this.prospects = prospectsOf(this.sites, view.settings);
  }
}

const atlases = new WeakMap<Board, Atlas>();

/** Matches share a board object only if they share their settings too. */
export function atlasOf(view: View): Atlas {
  const atlas = atlases.get(view.board) ?? new Atlas(view);
  atlases.set(view.board, atlas);
  return atlas;
}

function sitesOf(view: View): Site[] {
  const { board } = view;
  const traffic = trafficOf(board.tiles);
  const sites: Site[] = [];
  board.tiles.forEach((printed, tile) => {
    const { type, price, mortgage, houseCost, hotelCost } = printed;
    const members = view.groupOf(tile);
    const group = sites[members[0]]?.group ?? { sites: [], yields: byLevel(() => 0), outlays: byLevel(() => 0) };
    const rents = rentsOf(board, printed, members.length);
    const outlays = byLevel((level) => (level === HOTEL ? (HOTEL - 1) * houseCost + hotelCost : level * houseCost));
    const exits = exitsOf(board.tiles, tile);
    const site = { tile, type, price, mortgage, traffic: traffic[tile], group, rents, outlays, exits };
    sites.push(site);
    group.sites.push(site);
    for (let level = 0; type === 'street' && level <= HOTEL; level++) {
      group.yields[level] += site.traffic * rents[level];
      group.outlays[level] += outlays[level];
    }
  });
  return sites;
}

function byLevel(valueAt: (level: number) => number): Float64Array {
  return Float64Array.from({ length: HOTEL + 1 }, (_, level) => valueAt(level));
}

function rentsOf(board: Board, { type, rents }: Tile, members: number): Float64Array {
  if (type === 'street') return byLevel((level) => (level === 0 ? 2 : 1) * rents[level]);
  const table = type === 'railroad' ? board.railroadRents : board.utilityFactors.map((factor) => 7 * factor);
  return Float64Array.from({ length: members }, (_, row) => table[Math.min(row, table.length - 1)]);
}

function prospectsOf(sites: readonly Site[], settings: Settings): Float64Array[] {
  const size = sites.length;
  const tolls: Partial<Record<TileType, number>> = {
    chest: (DOCTOR_FEE + 3 * (ELECTION_GIFT - BIRTHDAY_GIFT)) / 3,
    incomeTax: settings.PPH_FLAT,
    luxuryTax: settings.PBM_FLAT,
    goToJail: settings.JAIL_FINE,
  };
  const prospects = [new Float64Array(size)];
  for (let rolls = 1; rolls <= FORESIGHT; rolls++) {
    const later = prospects[rolls - 1];
    const arrivals = sites.map(
      ({ type, exits }) => exits.reduce((sum, exit) => sum + later[exit], 0) / exits.length - (tolls[type] ?? 0),
    );
    prospects[rolls] = later.map((_, from) => {
      let value = 0;
      for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
        value += ROLL_CHANCES[sum] * (arrivals[(from + sum) % size] + (from + sum >= size ? settings.GO_SALARY : 0));
      }
      return value;
    });
  }
  return prospects;
}
