export const MIN_TILES = 20;
export const MAX_TILES = 60;
/** The largest number that a board or a setting may hold. */
export const MAX_AMOUNT = 1_000_000;

/** GO is always the first tile, since board order runs from it. */
export const GO = 0;
/** A street's level runs from 0 to 4 houses, and then this. */
export const HOTEL = 5;

export const PROPERTY_TYPES = ['street', 'railroad', 'utility'] as const;
export const ACTION_TYPES = [
  'go',
  'jail',
  'parking',
  'goToJail',
  'incomeTax',
  'luxuryTax',
  'festival',
  'chance',
  'chest',
] as const;

export type TileType = (typeof PROPERTY_TYPES)[number] | (typeof ACTION_TYPES)[number];

/** What is printed on a tile. A number that does not apply is 0. */
export interface Tile {
  readonly code: string;
  readonly name: string;
  readonly type: TileType;
  /** Streets that share this word are a colour. */
  readonly colour: string;
  readonly price: number;
  readonly mortgage: number;
  readonly houseCost: number;
  readonly hotelCost: number;
  /** A street's rent at each level from 0 to 5. Empty for any other tile. */
  readonly rents: readonly number[];
}

/** A loop of 20 to 60 tiles, GO first, with one jail. Everywhere else a tile is its index here. */
export interface Board {
  readonly tiles: readonly Tile[];
  /** The rent for holding one railroad, two, and so on. */
  readonly railroadRents: readonly number[];
  /** What the dice are multiplied by for holding one utility, two, and so on. */
  readonly utilityFactors: readonly number[];
  /** What all the rents above have already been multiplied by, if by anything. */
  readonly rentScale?: number;
}

export function isProperty({ type }: Tile): boolean {
  return type === 'street' || type === 'railroad' || type === 'utility';
}
