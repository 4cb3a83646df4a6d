import type { Setup } from '../game.js';
import { NO_TILE, TileSet } from '../tile-set.js';
import { ACTION_TYPES, type Board, isProperty, PROPERTY_TYPES, type Tile } from './board.js';
import { CARDS, type CardDefinition, deckOf } from './cards.js';
import type { Position } from './position.js';
import type { Settings } from './settings.js';

export interface NimonspoliSetup extends Setup {
  readonly settings: Settings;
  readonly board: Board;
  readonly position?: Position;
}

/** A board and its settings, with all that can be worked out from them before a match. Matches share it. */
export class Rules {
  /** Frozen throughout, so that views can hand it out. */
  declare readonly board: Board;
  declare readonly settings: Settings;
  /** The board's tiles again, since V8 reads a frozen array slowly. */
  declare readonly tiles: readonly Tile[];
  declare readonly everywhere: TileSet;
  declare readonly properties: TileSet;
  /** For each property, its colour's streets, or all railroads, or all utilities. */
  declare readonly groups: readonly TileSet[];
  /** For each property, its rents by level, or by how many of its group are held. A utility's multiply the dice. */
  declare readonly rents: readonly (readonly number[])[];
  /** For each tile, the next railroad going forward, or `NO_TILE`. */
  declare readonly nextRailroad: readonly number[];
  /** A street's whole price, or twice the mortgage value of a railroad or utility. */
  declare readonly redeemPrices: readonly number[];
  /** All the skill cards, before they are shuffled. */
  declare readonly deck: readonly CardDefinition[];
  declare readonly jail: number;
  /** The round after which the game stops: its limit, its cap, or `Infinity`. */
  declare readonly lastRound: number;

  constructor({ board, settings, attended }: NimonspoliSetup) {
    const tiles = board.tiles.map(frozenTile);
    const where = (test: (tile: Tile) => boolean): TileSet =>
      TileSet.of(tiles.flatMap((tile, index) => (test(tile) ? [index] : [])));
    const railroads = where((tile) => tile.type === 'railroad').toArray();

    this.board = Object.freeze({
      tiles: Object.freeze([...tiles]),
      railroadRents: Object.freeze([...board.railroadRents]),
      utilityFactors: Object.freeze([...board.utilityFactors]),
    });
    this.settings = Object.freeze({ ...settings });
    this.tiles = tiles;
    this.everywhere = where(() => true);
    this.properties = where(isProperty);
    this.groups = tiles.map((tile) => where((other) => sameGroup(tile, other)));
    this.rents = tiles.map((tile) => [...rentsOf(tile, board)]);
    this.nextRailroad = tiles.map((_, at) => railroads.find((tile) => tile > at) ?? railroads.at(0) ?? NO_TILE);
    this.redeemPrices = tiles.map(redeemPrice);
    this.deck = deckOf(this.settings).map((kind) => CARDS[kind]);
    this.jail = tiles.findIndex((tile) => tile.type === 'jail');
    this.lastRound = settings.MAX_TURN >= 1 ? settings.MAX_TURN : attended ? Infinity : settings.roundCap;
  }
}

function rentsOf({ type, rents }: Tile, board: Board): readonly number[] {
  if (type === 'railroad') return board.railroadRents;
  return type === 'utility' ? board.utilityFactors : rents;
}

function sameGroup(a: Tile, b: Tile): boolean {
  return isProperty(a) && a.type === b.type && (a.type !== 'street' || a.colour === b.colour);
}

/** Every tile gets one shape, and its type is replaced by the equal literal, which V8 compares by address. */
function frozenTile({ code, name, type, colour, price, mortgage, houseCost, hotelCost, rents }: Tile): Tile {
  return Object.freeze({
    code,
    name,
    type: [...PROPERTY_TYPES, ...ACTION_TYPES].find((known) => known === type) ?? type,
    colour,
    price,
    mortgage,
    houseCost,
    hotelCost,
    rents: Object.freeze([...rents]),
  });
}

export function redeemPrice({ type, price, mortgage }: Tile): number {
  return type === 'street' ? price : 2 * mortgage;
}
