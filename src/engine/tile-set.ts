/** Stands where a tile would, when there is none. */
export const NO_TILE = -1;

/** Two words of 30 bits hold a board of 60 tiles, and each stays a small integer in every JavaScript engine. */
const BITS = 30;

/** A set of tiles as a bit mask. Walk it with `for (let t = set.first(); t !== NO_TILE; t = set.after(t))`. */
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
    return lowest(this.low, this.high);
  }

  /** The next tile in board order, or `NO_TILE`. */
  after(tile: number): number {
    return tile < BITS ? lowest(this.low & (-2 << tile), this.high) : lowest(0, this.high & (-2 << (tile - BITS)));
  }

  /** In board order. */
  toArray(): number[] {
    const tiles: number[] = [];
    for (let tile = this.first(); tile !== NO_TILE; tile = this.after(tile)) tiles.push(tile);
    return tiles;
  }

  copy(): TileSet {
    return new TileSet(this.low, this.high);
  }
}

function lowest(low: number, high: number): number {
  if (low !== 0) return 31 - Math.clz32(low & -low);
  return high === 0 ? NO_TILE : BITS + 31 - Math.clz32(high & -high);
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}
