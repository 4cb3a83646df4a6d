import type { Tile, TileType } from '../../../../engine/nimonspoli/board.js';
import { printable } from '../../../../support/text.js';
import type { Numbered } from './numbering.js';

/** A row of one of the files that give the tiles. A row too faulty to tell what it is still holds its place. */
export interface TileRow extends Numbered {
  readonly code: string;
  readonly tile: Tile | undefined;
}

/** A code or a colour, in the one spelling that it is kept and compared in. */
export function asWord(cell: string): string {
  return printable(cell.normalize()).toUpperCase().replace(/\s/g, '_');
}

/** A tile with no numbers on it. */
export function plainTile(code: string, name: string, type: TileType, colour = ''): Tile {
  return {
    code: asWord(code),
    name: printable(name.normalize().replaceAll('_', ' ').trim() || code),
    type,
    colour: asWord(colour || 'DEFAULT'),
    price: 0,
    mortgage: 0,
    houseCost: 0,
    hotelCost: 0,
    rents: [],
  };
}
