import stringWidth from 'string-width';
import { printable } from './text.js';

/** Rows as aligned lines of text. `align` has a letter for each column, `l` or `r`; the default is `l`. */
export function formatTable(rows: readonly (readonly string[])[], align = ''): string {
  const cells = rows.map((row) => row.map(printable));
  const widths: number[] = [];
  for (const row of cells) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
    });
  }
  const pad = (cell: string, column: number): string => {
    const gap = ' '.repeat(widths[column] - stringWidth(cell));
    return align[column] === 'r' ? gap + cell : cell + gap;
  };
  return cells.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
