import { type Board, GO, HOTEL, isProperty, type Tile, type TileType } from '../../../engine/nimonspoli/board.js';
import { deckOf } from '../../../engine/nimonspoli/cards.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { THROWS } from './falls.js';

/** The turns ahead for which a seat's place on the board still tells what it will earn. */
export const FORESIGHT = 6;

/** Times the board's size and the teleports' share of the deck, this is the chance that a turn starts with one to GO. */
const TELEPORT_RATE = 0.03;

/** A colour's streets, or all railroads, or all utilities. */
export interface Group {
  readonly tiles: readonly number[];
  readonly streets: boolean;
  /** By level, with the whole group held: the rent that a rival's turn brings, and what the buildings cost. */
  readonly yields: Float64Array;
  readonly outlays: Float64Array;
}

/** What follows from a board and its settings alone. A table by two tiles is indexed `from * size + to`. */
export class Survey {
  readonly size: number;
  readonly tiles: readonly Tile[];
  readonly properties: readonly number[];
  readonly groups: readonly Group[];
  /** For each property, the first tile of its group. */
  readonly firsts: readonly number[];
  readonly streets: number;
  /** For each property, its rent by level, or by how many others of its group are held. */
  readonly rents: readonly Float64Array[];
  /** The stops that a turn from one tile makes on another, and those that a turn from anywhere does. */
  readonly stops: Float64Array;
  readonly traffic: Float64Array;
  readonly chestTraffic: number;
  /** What a stop on each tile costs in tax and cards. */
  readonly fees: Float64Array;
  /** For each chance tile, where the card for the nearest station leads, counting on past GO. */
  readonly stations: readonly number[];
  readonly jail: number;
  /** For a turn from each tile: those costs, the chance of jail, of the doctor, and of free parking. */
  readonly feesAhead: Float64Array;
  readonly jailAhead: Float64Array;
  readonly chestAhead: Float64Array;
  readonly parkingAhead: Float64Array;
  /** By turns and then tile: the salary less the fees. */
  readonly prospects: Float64Array[];
  /** The same for one turn from anywhere. */
  readonly income: number;
  /** By turns: the best prospect that a teleport can reach, with what the stop itself brings. */
  readonly bestProspects: readonly number[];
  /** The chance that a turn's card is a lasso. */
  readonly lassoChance: number;
  /** The mean price of a street. */
  readonly stake: number;
  /** About how far luck moves a seat's money in a turn. */
  readonly swing: number;

  constructor(view: View) {
    const { board, settings } = view;
    const tiles = [...board.tiles];
    const size = tiles.length;
    const places = tiles.map((_, tile) => tile);
    const byTile = (valueAt: (tile: number) => number): Float64Array => Float64Array.from(places, valueAt);
    const sum = (valueAt: (tile: number) => number): number => places.reduce((total, at) => total + valueAt(at), 0);
    const railroads = places.filter((tile) => tiles[tile].type === 'railroad');
    this.stations = places.map((from) => railroads.find((tile) => tile > from) ?? (railroads[0] ?? from - size) + size);
    this.jail = tiles.findIndex(({ type }) => type === 'jail');
    const { stops, ends, laps, jailings } = turnsOn(tiles, this.stations, this.jail);
    const ahead = (valueAt: (tile: number) => number): Float64Array =>
      byTile((from) => sum((to) => stops[from * size + to] * valueAt(to)));

    // Teleports to GO and lassoes keep the tokens early on the board, which can treble the traffic there.
    const cards = Math.max(1, deckOf(settings).length);
    this.lassoChance = settings['cards.lasso'] / cards;
    const teleports = Math.min(0.5, (TELEPORT_RATE * size * settings['cards.teleport']) / cards);
    const teleported = byTile((tile) => teleports * Math.min(1, tile / 10));
    const lassoed = byTile((tile) => Math.min(0.3, (this.lassoChance * tile) / size));
    const startChance = (from: number, to: number): number => {
      if (to === from) return 1 - teleported[from] - lassoed[from];
      return to > from ? 0 : lassoed[from] / from + (to === GO ? teleported[from] : 0);
    };
    const starts = Float64Array.from({ length: size * size }, (_, at) => startChance(Math.floor(at / size), at % size));
    const onwards = (spread: Float64Array, moves: Float64Array): Float64Array =>
      byTile((to) => sum((from) => spread[from] * moves[from * size + to]));

    let starting = byTile(() => 1 / size);
    for (let turn = 0; turn < size / 2; turn++) starting = onwards(onwards(starting, ends), starts);
    const traffic = onwards(starting, stops);

    const payments: Partial<Record<TileType, number[]>> = {
      chest: [-3 * settings.birthday, settings.doctor, 3 * settings.election],
      incomeTax: [settings.PPH_FLAT],
      luxuryTax: [settings.PBM_FLAT],
    };
    const paymentsAt = (tile: number): number[] => payments[tiles[tile].type] ?? [0];
    const fees = byTile((tile) => mean(paymentsAt(tile)));
    const feesAhead = ahead((tile) => fees[tile]);
    const earned = byTile((at) => laps[at] * settings.GO_SALARY - feesAhead[at] - jailings[at] * settings.JAIL_FINE);
    const withCards = (prospect: Float64Array): Float64Array =>
      byTile((from) => teleported[from] * settings.GO_SALARY + sum((to) => starts[from * size + to] * prospect[to]));
    this.prospects = [byTile(() => 0)];
    for (let turns = 0; turns < FORESIGHT; turns++) {
      const later = turns === 0 ? this.prospects[0] : withCards(this.prospects[turns]);
      this.prospects.push(byTile((from) => earned[from] + sum((to) => ends[from * size + to] * later[to])));
    }

    const prices = tiles.filter(({ type }) => type === 'street').map(({ price }) => price);
    this.size = size;
    this.tiles = tiles;
    this.properties = places.filter((tile) => isProperty(tiles[tile]));
    this.firsts = places.map((tile) => view.groupOf(tile)[0] ?? tile);
    this.streets = prices.length;
    this.rents = tiles.map((tile, at) => rentsOf(board, tile, view.groupOf(at).length));
    this.groups = this.properties
      .filter((tile) => this.firsts[tile] === tile)
      .map((first) => this.#groupOf(view.groupOf(first), traffic));
    this.stops = stops;
    this.traffic = traffic;
    this.chestTraffic = sum((tile) => (tiles[tile].type === 'chest' ? traffic[tile] : 0));
    this.fees = fees;
    this.feesAhead = feesAhead;
    this.jailAhead = jailings;
    this.chestAhead = ahead((tile) => Number(tiles[tile].type === 'chest'));
    this.parkingAhead = ahead((tile) => Number(tiles[tile].type === 'parking'));
    const [resting, earnedWithCards] = [onwards(starting, ends), withCards(earned)];
    this.income = sum((tile) => resting[tile] * earnedWithCards[tile]);
    const calm = places.filter((tile) => tiles[tile].type !== 'goToJail' && tiles[tile].type !== 'chance');
    this.bestProspects = this.prospects.map((prospect) =>
      Math.max(...calm.map((tile) => prospect[tile] - fees[tile] + (tile === GO ? settings.GO_SALARY : 0))),
    );
    this.stake = Math.max(1, mean(prices));
    const feeVariance = sum((tile) => traffic[tile] * mean(paymentsAt(tile).map((amount) => amount * amount)));
    this.swing = Math.sqrt(feeVariance + (settings.GO_SALARY * settings.GO_SALARY + this.stake * this.stake) / 8);
  }

  #groupOf(tiles: number[], traffic: Float64Array): Group {
    const streets = this.tiles[tiles[0]].type === 'street';
    const byLevel = (valueAt: (tile: number, level: number) => number): Float64Array =>
      Float64Array.from({ length: streets ? HOTEL + 1 : 0 }, (_, level) =>
        tiles.reduce((total, tile) => total + valueAt(tile, level), 0),
      );
    return {
      tiles,
      streets,
      yields: byLevel((tile, level) => traffic[tile] * this.rents[tile][level] * (level === 0 ? 2 : 1)),
      outlays: byLevel((tile, level) => outlayOf(this.tiles[tile], level)),
    };
  }
}

export function outlayOf({ houseCost, hotelCost }: Tile, level: number): number {
  return level === HOTEL ? (HOTEL - 1) * houseCost + hotelCost : level * houseCost;
}

function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / Math.max(1, values.length);
}

function rentsOf(board: Board, { type, rents }: Tile, members: number): Float64Array {
  if (type === 'street') return Float64Array.from(rents);
  const table = type === 'railroad' ? board.railroadRents : board.utilityFactors.map((factor) => 7 * factor);
  return Float64Array.from({ length: members }, (_, others) => table[Math.min(others, table.length - 1)]);
}

/** Follows every way that a turn without a card can go, from each tile. */
function turnsOn(
  tiles: readonly Tile[],
  stations: readonly number[],
  jail: number,
): Record<'stops' | 'ends' | 'laps' | 'jailings', Float64Array> {
  const size = tiles.length;
  const [stops, ends] = [new Float64Array(size * size), new Float64Array(size * size)];
  const [laps, jailings] = [new Float64Array(size), new Float64Array(size)];

  for (let from = 0; from < size; from++) {
    // The chance of rolling from each tile now, and again after a double.
    let rolling = new Float64Array(size);
    let again = new Float64Array(size);
    const goToJail = (chance: number): void => {
      jailings[from] += chance;
      ends[from * size + jail] += chance;
    };
    const stop = (reached: number, chance: number, double: boolean, drawn = false): void => {
      const tile = reached % size;
      if (reached >= size) laps[from] += chance;
      stops[from * size + tile] += chance;
      if (tiles[tile].type === 'goToJail') goToJail(chance);
      else if (tiles[tile].type === 'chance' && !drawn) {
        stop(stations[tile], chance / 3, double, true);
        stop((tile + size - 3) % size, chance / 3, double, true);
        goToJail(chance / 3);
      } else if (double) again[tile] += chance;
      else ends[from * size + tile] += chance;
    };

    rolling[from] = 1;
    for (let doubles = 0; doubles < 3; doubles++) {
      rolling.forEach((reach, tile) => {
        for (const { sum, double, chance } of reach > 0 ? THROWS : []) {
          if (double && doubles === 2) goToJail(reach * chance);
          else stop(tile + sum, reach * chance, double);
        }
      });
      [rolling, again] = [again, new Float64Array(size)];
    }
  }
  return { stops, ends, laps, jailings };
}
