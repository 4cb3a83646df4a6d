/** The grid whose edge holds a board's tiles, in boxes. An odd number of tiles leaves the last box empty. */
export interface RingShape {
  readonly across: number;
  readonly down: number;
}

/** Rows and columns count from 0, at the top left. A corner belongs to the top or the bottom side. */
export interface RingPlace {
  readonly row: number;
  readonly column: number;
  readonly side: 'bottom' | 'left' | 'top' | 'right';
}

/** As square as can be. Where there is room for only `mostAcross` boxes, the ring grows taller. */
export function ringShape(tiles: number, mostAcross = Infinity): RingShape {
  const across = Math.min(Math.ceil(tiles / 4) + 1, mostAcross);
  return { across, down: Math.ceil(tiles / 2) + 2 - across };
}

/** Tiles run clockwise from the bottom right. */
export function ringPlace(tile: number, { across, down }: RingShape): RingPlace {
  const [right, bottom] = [across - 1, down - 1];
  if (tile <= right) return { row: bottom, column: right - tile, side: 'bottom' };
  if (tile < right + bottom) return { row: right + bottom - tile, column: 0, side: 'left' };
  if (tile <= 2 * right + bottom) return { row: 0, column: tile - right - bottom, side: 'top' };
  return { row: tile - 2 * right - bottom, column: right, side: 'right' };
}
