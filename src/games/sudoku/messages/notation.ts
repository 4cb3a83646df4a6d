import { columnOf, rowOf } from '../../../engine/sudoku/grid.js';

export const ROW_LETTERS = 'ABCDEFGHI';

/** A1 is at the top left, and A9 at the top right. */
export function cellName(cell: number): string {
  return `${ROW_LETTERS[rowOf(cell)]}${columnOf(cell) + 1}`;
}

/** 4:05, or 1:04:05 from an hour on. */
export function timeText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}
