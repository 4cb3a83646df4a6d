import { printable } from './text.js';

export type Rows = readonly (readonly string[])[];

/** Rows as aligned lines of text. `align` has a letter for each column, `l` or `r`; the default is `l`. */
export function alignColumns(rows: Rows, align: string, widthOf: (text: string) => number): string {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, widthOf(cell));
    });
  }
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - widthOf(cell));
    return align[column] === 'r' ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
