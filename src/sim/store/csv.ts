import { loadLibrary } from '../../support/package.js';
import type { CsvTable } from '../stats/tables.js';
import { writeResult } from './disk.js';

/** A spreadsheet would run a cell that starts so as a formula. An apostrophe before it keeps it text. */
export function guardFormula(text: string): string {
  return /^\s*[=+\-@]|^[\t\r]/.test(text) ? `'${text}` : text;
}

/** Text is guarded against formulas, so give numbers as numbers. */
async function formatCsv({ header, rows }: CsvTable): Promise<string> {
  const { writeToString } = loadLibrary<typeof import('fast-csv')>('fast-csv');
  const guarded = [header, ...rows].map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  return writeToString(guarded, { includeEndRowDelimiter: true });
}

export async function writeCsv(path: string, table: CsvTable): Promise<void> {
  writeResult(path, await formatCsv(table));
}

/** Each text as it stands in a row. None may hold a line break. */
export async function cellsOf(texts: readonly string[]): Promise<string[]> {
  const lines = await formatCsv({ header: ['text'], rows: texts.map((text) => [text]) });
  return lines.split('\n').slice(1, -1);
}
