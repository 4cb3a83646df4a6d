/** Stands where a tile would, when there is none. */
export const NO_TILE = -1;

/** Two words of 30 bits hold a board of 60 tiles, and each stays a small integer in every JavaScript engine. */
const BITS = 30;

/** A set of tiles as a bit mask. The quick way to walk one is to `takeFirst()` from a copy until it is empty. */
export class TileSet {
  // Declared only: a field that starts as `undefined` is never again known to hold a small integer.
  declare private low: number;
  declare private high: number;

  constructor(low = 0, high = 0) {
    this.low = low;
    this.high = high;
  }

  static of(tiles: Iterable<number>): TileSet {
    const set = new TileSet();
    for (const tile of tiles) set.add(tile);
    return set;
  }

  get size(): number {
    return countBits(this.low) + countBits(this.high);
  }

  get isEmpty(): boolean {
    return (this.low | this.high) === 0;
  }

  has(tile: number): boolean {
    return ((tile < BITS ? this.low >> tile : this.high >> (tile - BITS)) & 1) === 1;
  }

  add(tile: number): void {
    if (tile < BITS) this.low |= 1 << tile;
    else this.high |= 1 << (tile - BITS);
  }

  delete(tile: number): void {
    if (tile < BITS) this.low &= ~(1 << tile);
    else this.high &= ~(1 << (tile - BITS));
  }

  addAll(other: TileSet): void {
    this.low |= other.low;
    this.high |= other.high;
  }

  deleteAll(other: TileSet): void {
    this.low &= ~other.low;
    this.high &= ~other.high;
  }

  hasAll(other: TileSet): boolean {
    return ((other.low & ~this.low) | (other.high & ~this.high)) === 0;
  }

  hasAny(other: TileSet): boolean {
    return ((this.low & other.low) | (this.high & other.high)) !== 0;
  }

  /** A new set of the tiles that are in both. */
  and(other: TileSet): TileSet {
    return new TileSet(this.low & other.low, this.high & other.high);
  }

  /** A new set of the tiles that are not in the other. */
  without(other: TileSet): TileSet {
    return new TileSet(this.low & ~other.low, this.high & ~other.high);
  }

  /** The first tile in board order, or `NO_TILE`. */
  first(): number {
    return this.isEmpty ? NO_TILE : this.copy().takeFirst();
  }

  /** Removes the first tile of a set that is not empty, and returns it. */
  takeFirst(): number {
    const { low, high } = this;
    const word = low === 0 ? high : low;
    if (low === 0) this.high = word & (word - 1);
    else this.low = word & (word - 1);
    return (low === 0 ? BITS : 0) + lowestBit(word);
  }

  /** In board order. */
  toArray(): number[] {
    const tiles: number[] = new Array(this.size);
    let count = 0;
    for (let rest = this.low; rest !== 0; rest &= rest - 1) tiles[count++] = lowestBit(rest);
    for (let rest = this.high; rest !== 0; rest &= rest - 1) tiles[count++] = BITS + lowestBit(rest);
    return tiles;
  }

  copy(): TileSet {
    return new TileSet(this.low, this.high);
  }
}

function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** It adds the bits in pairs, then in fours, then in bytes, with no branch for the processor to guess. */
function countBits(word: number): number {
  const pairs = word - ((word >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
