/** 81 digits, row by row, with 0 for a blank. A cell is a place in it, from 0 to 80. */
export type Grid = readonly number[];

/** A set of digits: bit 0 stands for 1, and bit 8 for 9. */
export type Digits = number;

export const SIDE = 9;
export const BLANK = 0;
export const ALL_DIGITS: Digits = 0x1ff;

export const CELLS: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);

export const rowOf = (cell: number): number => Math.floor(cell / SIDE);
export const columnOf = (cell: number): number => cell % SIDE;
const boxOf = (cell: number): number => 3 * Math.floor(rowOf(cell) / 3) + Math.floor(columnOf(cell) / 3);

/** A unit is nine cells that must hold each digit once. The rows are units 0 to 8, then come columns, then boxes. */
export const ROW_UNIT = Uint8Array.from(CELLS, rowOf);
export const COLUMN_UNIT = Uint8Array.from(CELLS, (cell) => SIDE + columnOf(cell));
export const BOX_UNIT = Uint8Array.from(CELLS, (cell) => 2 * SIDE + boxOf(cell));

export const UNITS: readonly (readonly number[])[] = Array.from({ length: 3 * SIDE }, (_, unit) =>
  CELLS.filter((cell) => ROW_UNIT[cell] === unit || COLUMN_UNIT[cell] === unit || BOX_UNIT[cell] === unit),
);

/** For each cell, the twenty others in its row, column and box. */
const PEERS: readonly (readonly number[])[] = CELLS.map((cell) => {
  const peers = new Set([...UNITS[ROW_UNIT[cell]], ...UNITS[COLUMN_UNIT[cell]], ...UNITS[BOX_UNIT[cell]]]);
  peers.delete(cell);
  return [...peers].sort((a, b) => a - b);
});

export function isCell(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < CELLS.length;
}

export function isDigitOrBlank(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= BLANK && (value as number) <= SIDE;
}

/** The set of just this digit. A blank gives the empty set. */
export function only(digit: number): Digits {
  return (1 << digit) >> 1;
}

export function highestOf(digits: Digits): number {
  return 32 - Math.clz32(digits);
}

export function listOf(digits: Digits): number[] {
  const list: number[] = [];
  for (let digit = 1; digit <= SIDE; digit++) if (digits & only(digit)) list.push(digit);
  return list;
}

/** The digits that no other cell of this one's row, column or box holds. */
export function optionsAt(grid: Grid, cell: number): Digits {
  let seen = 0;
  for (const peer of PEERS[cell]) seen |= only(grid[peer]);
  return ALL_DIGITS & ~seen;
}

/** The other cells of this one's row, column and box that hold the same digit. */
export function clashesAt(grid: Grid, cell: number): number[] {
  return grid[cell] === BLANK ? [] : PEERS[cell].filter((peer) => grid[peer] === grid[cell]);
}

/** Whether the cell holds a digit that clashes with none. */
export function fitsAt(grid: Grid, cell: number): boolean {
  return (optionsAt(grid, cell) & only(grid[cell])) !== 0;
}

const [DOT, ZERO] = Array.from('.0', (mark) => mark.charCodeAt(0));

/** 81 characters, with a dot for a blank. */
export function textOf(grid: Grid): string {
  return String.fromCharCode(...grid.map((digit) => (digit === BLANK ? DOT : ZERO + digit)));
}

/** From 81 digits and dots. */
export function gridOf(text: string): number[] {
  return CELLS.map((cell) => (text.charCodeAt(cell) > ZERO ? text.charCodeAt(cell) - ZERO : BLANK));
}
