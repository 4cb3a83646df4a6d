import stringWidth from 'string-width';
import { alignColumns, type Rows } from './columns.js';

/** Aligned for a terminal, where some characters are two columns wide. */
export function formatTable(rows: Rows, align = ''): string {
  return alignColumns(rows, align, stringWidth);
}
