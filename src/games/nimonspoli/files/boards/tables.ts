import { BOARD_SETTINGS } from '../../../../engine/nimonspoli/settings.js';
import type { Values } from '../../../../engine/parameters.js';
import type { Findings } from '../../../../support/file-faults.js';
import { type BoardFile, inOrder, isNumeric, numberAt, type Row, tableOf } from './rows.js';

type Column = keyof typeof BOARD_SETTINGS;

/** The files that hold one row of settings, and their columns. */
export const SETTING_FILES = {
  'tax.txt': ['PPH_FLAT', 'PPH_PERSENTASE', 'PBM_FLAT'],
  'special.txt': ['GO_SALARY', 'JAIL_FINE'],
  'misc.txt': ['MAX_TURN', 'SALDO_AWAL'],
} as const satisfies Record<string, readonly Column[]>;

export function readSettings(file: BoardFile, columns: readonly Column[], findings: Findings): Values {
  const [row, extra] = numberRows(file, columns, findings);
  if (row === undefined) {
    findings.fault(file, 'missing', `there is no row of numbers for ${columns.join(' ')}`);
    return {};
  }
  if (extra !== undefined) findings.fault(extra, 'badRow', `a second row, where one gives ${columns.join(' ')}`);
  return Object.fromEntries(
    columns.map((key, at) => [key, numberAt(row, at, key, findings, BOARD_SETTINGS[key]) ?? 0]),
  );
}

/** The value for holding one, two and so on, from a row for each count. */
export function readRentTable(file: BoardFile, columns: readonly [string, string], findings: Findings): number[] {
  const rows = numberRows(file, columns, findings).map((row) => ({
    row,
    id: numberAt(row, 0, columns[0], findings),
    value: numberAt(row, 1, columns[1], findings) ?? 0,
  }));
  // A row for holding none is allowed, but never used.
  return inOrder(rows, columns[0], findings).flatMap(({ id, value }) => (id === 0 ? [] : [value]));
}

function numberRows(file: BoardFile, columns: readonly string[], findings: Findings): Row[] {
  const rows = tableOf(file, columns, (cells) => cells.filter(isNumeric).length > cells.length / 2, findings);
  for (const row of rows) {
    if (row.cells.length <= columns.length) continue;
    findings.fault(row, 'badRow', `${row.cells.length} columns, where the file has ${columns.join(' ')}`);
  }
  return rows;
}
