import textTable from 'text-table';
import { loadLibrary } from './package.js';
import { printable } from './text.js';

export type Rows = readonly (readonly string[])[];

/**
 * Rows as aligned lines. It lets colour through, so users' text must be `printable` already.
 * `align` has a letter for each column, `l` or `r`; the default is `l`.
 */
export function aligned(rows: Rows, align = ''): string[] {
  if (rows.length === 0) return [];
  // An ES module's default export comes out wrong when it is imported into the command's CommonJS bundle.
  const { default: stringWidth } = loadLibrary<typeof import('fast-string-width')>('fast-string-width');
  const options = { align: [...align] as ('l' | 'r')[], stringLength: (text: string) => stringWidth(text) };
  return textTable(rows as string[][], options).split('\n');
}

/** The same as one text, for cells that may hold anything. */
export function formatTable(rows: Rows, align = ''): string {
  return aligned(
    rows.map((row) => row.map(printable)),
    align,
  ).join('\n');
}
