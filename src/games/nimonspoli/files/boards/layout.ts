import type { Findings } from '../../../../support/file-faults.js';
import { quoted } from '../../../../support/text.js';
import { actionTypeOf } from './actions.js';
import { inOrder } from './numbering.js';
import { type BoardFile, isNumeric, numberAt, type Row, rowsOf } from './rows.js';
import { asWord, plainTile, type TileRow } from './tile.js';

const HEADER = /KODE|CODE|TILE|PETAK|BOARD|LAYOUT|PAPAN/i;

/** The tiles in the order of a layout, whose lines are `CODE` or `POS CODE NAME TYPE`. */
export function readLayout(file: BoardFile, defined: readonly TileRow[], findings: Findings): TileRow[] {
  const byCode = new Map(defined.toReversed().map((definition) => [definition.code, definition]));
  const rows = rowsOf(file).map((row) => lookUp(row, byCode));
  const isKnown = ({ code, tile }: TileRow): boolean => tile !== undefined || byCode.has(code);
  const first = Math.max(0, rows.findIndex(isKnown));
  // A layout that does not start at GO may start with a misspelt code, which must not pass for a title.
  const isTitle = ({ row }: TileRow): boolean =>
    !isNumbered(row) && (rows[first].tile?.type === 'go' || row.cells.length > 1 || HEADER.test(row.cells[0]));
  const places = rows.filter((place, at) => at >= first || !isTitle(place));

  for (const { row, code } of places.filter((place) => !isKnown(place))) {
    findings.fault(row, 'unknownName', `the code ${quoted(code)} is defined in neither property.txt nor aksi.txt`);
  }
  if (!places.some(({ row }) => isNumbered(row))) return places;
  const numbered = places.map((place) => ({ ...place, id: numberAt(place.row, 0, 'POS', findings) }));
  return inOrder(numbered, 'POS', findings);
}

function isNumbered({ cells }: Row): boolean {
  return cells.length > 1 && isNumeric(cells[0]);
}

function lookUp(row: Row, byCode: ReadonlyMap<string, TileRow>): TileRow {
  const [written, name = '', kind] = row.cells.slice(isNumbered(row) ? 1 : 0);
  const code = asWord(written);
  const definition = byCode.get(code);
  const type = actionTypeOf(code, kind);
  return { row, id: undefined, code, tile: definition ? definition.tile : type && plainTile(code, name, type) };
}
