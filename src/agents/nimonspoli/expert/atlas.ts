import { type Board, HOTEL, isProperty, type Tile, type TileType } from '../../../engine/nimonspoli/board.js';
import { CARDS, deckOf } from '../../../engine/nimonspoli/cards.js';
import { SETTINGS, type Settings } from '../../../engine/nimonspoli/settings.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { defaultsOf } from '../../../engine/parameters.js';

export const LONGEST_ROLL = 12;
export const DOUBLE_CHANCE = 1 / 6;

/** The chance of each sum of two dice. */
export const ROLL_CHANCES = Float64Array.from({ length: LONGEST_ROLL + 1 }, (_, sum) =>
  sum < 2 ? 0 : (6 - Math.abs(sum - 7)) / 36,
);

/** These are estimates. Doubles add about a fifth of a roll to a turn, and cards a few more stops. */
export const ROLLS_A_TURN = 1.2;
export const STOPS_A_TURN = 1.35;

/** Beyond this many rolls, where a player stands now is taken to make no difference. */
const FORESIGHT = 8;

const DEFAULT_DECK_SIZE = deckOf(defaultsOf(SETTINGS)).length;

/** A tile, with what follows from its place on the board. */
export interface Site {
  readonly tile: number;
  readonly type: TileType;
  readonly isProperty: boolean;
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

/** By tile: the salary, less taxes and card payments, that a player's later turns should bring. */
export interface Prospect {
  /** For one who ends this turn there. */
  readonly resting: Float64Array;
  /** For one who is about to roll from there. It has that roll's salary, but not what its stop costs. */
  readonly rolling: Float64Array;
}

/** What follows from a board and its settings alone, worked out once. */
export class Atlas {
  declare readonly sites: readonly Site[];
  /** Three laps of the sites, so that counting ahead needs no wrapping. */
  declare readonly threeLaps: readonly Site[];
  declare readonly properties: readonly Site[];
  /** The railroads and utilities. */
  declare readonly services: readonly Site[];
  declare readonly colours: readonly Group[];
  declare readonly jail: number;
  /** The mean price of a street. */
  declare readonly stake: number;
  /** The chance that a turn has a stop at each distance. */
  declare readonly reach: Float64Array;
  /** The demolition cards in the deck, and the danger from each, where the two of the default deck come to 1. */
  declare readonly demolitions: number;
  declare readonly demolitionThreat: number;
  /** Under `winBy=wealth`, a property counts at its price and a building at its cost, beside what they raise or earn. */
  declare readonly countsWealth: boolean;
  /** By the number of rolls in a player's later turns. */
  declare private readonly prospects: readonly Prospect[];

  constructor(view: View) {
    const { tiles } = view.board;
    this.sites = sitesOf(view);
    this.threeLaps = [...this.sites, ...this.sites, ...this.sites];
    this.properties = this.sites.filter((site) => site.isProperty);
    this.services = this.properties.filter(({ type }) => type !== 'street');
    const streets = this.sites.filter(({ type }) => type === 'street');
    this.colours = [...new Set(streets.map(({ group }) => group))];
    this.jail = tiles.findIndex(({ type }) => type === 'jail');
    this.stake = Math.max(1, streets.reduce((sum, { price }) => sum + price, 0) / Math.max(1, streets.length));
    this.reach = reachOfTurn(tiles.length);
    this.demolitions = view.settings['cards.demolition'];
    this.demolitionThreat = DEFAULT_DECK_SIZE / Math.max(1, deckOf(view.settings).length) / CARDS.demolition.copies;
    this.countsWealth = view.settings.winBy === 'wealth';
    this.prospects = prospectsOf(this.sites, view.settings);
  }

  prospectOf(laterTurns: number): Prospect {
    return this.prospects[Math.min(FORESIGHT, Math.round(laterTurns * STOPS_A_TURN))];
  }
}

const atlases = new WeakMap<Board, Atlas>();

/** Matches share a board object only if they share their settings too. */
export function atlasOf(view: View): Atlas {
  if (!atlases.has(view.board)) atlases.set(view.board, new Atlas(view));
  return atlases.get(view.board) as Atlas;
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
    const site = {
      tile,
      type,
      isProperty: isProperty(printed),
      price,
      mortgage,
      traffic: traffic[tile],
      group,
      rents,
      outlays,
      exits,
    };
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

function prospectsOf(sites: readonly Site[], settings: Settings): Prospect[] {
  const size = sites.length;
  const tolls: Partial<Record<TileType, number>> = {
    chest: (settings.doctor + 3 * (settings.election - settings.birthday)) / 3,
    incomeTax: settings.PPH_FLAT,
    luxuryTax: settings.PBM_FLAT,
    goToJail: settings.JAIL_FINE,
  };
  const afterRoll = (valueAt: (site: Site, lapped: boolean) => number): Float64Array =>
    Float64Array.from(sites, ({ tile }) =>
      ROLL_CHANCES.reduce(
        (mean, chance, sum) => mean + chance * valueAt(sites[(tile + sum) % size], tile + sum >= size),
        0,
      ),
    );
  const tollsAhead = afterRoll(({ type }) => tolls[type] ?? 0);

  const prospects: Prospect[] = [];
  let resting = new Float64Array(size);
  while (prospects.length <= FORESIGHT) {
    const rolling = afterRoll(
      ({ exits }, lapped) =>
        exits.reduce((sum, exit) => sum + resting[exit], 0) / exits.length + (lapped ? settings.GO_SALARY : 0),
    );
    prospects.push({ resting, rolling });
    resting = Float64Array.from(rolling, (value, tile) => value - tollsAhead[tile]);
  }
  return prospects;
}

/** The chance that a turn has a stop at each distance: one roll, and sometimes a second move after it. */
function reachOfTurn(size: number): Float64Array {
  const reach = new Float64Array(size);
  ROLL_CHANCES.forEach((chance, first) => {
    reach[first % size] += chance;
    ROLL_CHANCES.forEach((next, second) => {
      reach[(first + second) % size] += chance * next * (STOPS_A_TURN - 1);
    });
  });
  return reach;
}

/** Where a stop on the tile may leave a player, each as likely. */
function exitsOf(tiles: readonly Tile[], tile: number): number[] {
  const size = tiles.length;
  const jail = tiles.findIndex(({ type }) => type === 'jail');
  if (tiles[tile].type === 'goToJail') return [jail];
  if (tiles[tile].type !== 'chance') return [tile];
  const ahead = tiles.map((_, steps) => (tile + steps) % size);
  return [ahead.find((next) => tiles[next].type === 'railroad') ?? tile, (tile - 3 + size) % size, jail];
}

/** How often a player stops on each tile in a turn, in the long run. */
function trafficOf(tiles: readonly Tile[]): Float64Array {
  const size = tiles.length;
  const exits = tiles.map((_, tile) => exitsOf(tiles, tile));
  let shares = new Float64Array(size).fill(STOPS_A_TURN / size);
  for (let step = 0; step < size; step++) {
    const next = new Float64Array(size);
    for (let from = 0; from < size; from++) {
      for (let sum = 2; sum <= LONGEST_ROLL; sum++) {
        const ends = exits[(from + sum) % size];
        for (const end of ends) next[end] += (shares[from] * ROLL_CHANCES[sum]) / ends.length;
      }
    }
    shares = next;
  }
  return shares;
}
