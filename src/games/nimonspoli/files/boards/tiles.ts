import { isProperty, MAX_TILES, MIN_TILES, type Tile, type TileType } from '../../../../engine/nimonspoli/board.js';
import type { Findings, Place } from '../../../../support/file-faults.js';
import { plural, quoted } from '../../../../support/text.js';
import { actionTypeOf, readActions } from './actions.js';
import { readProperties } from './properties.js';
import {
  asWord,
  type BoardFile,
  inOrder,
  isNumeric,
  numberAt,
  otherPlace,
  plainTile,
  type Row,
  rowsOf,
  type TileRow,
} from './rows.js';

export interface TileFiles {
  readonly properties: BoardFile;
  readonly actions: BoardFile | undefined;
  readonly layout: BoardFile | undefined;
}

/** The tiles in board order, from GO. `defaults` reads the default board's, for what the files leave out. */
export function readTiles(files: TileFiles, defaults: () => readonly Tile[], findings: Findings): Tile[] {
  const placed = files.layout === undefined;
  const properties = readProperties(files.properties, placed, defaults, findings);
  const others = files.actions === undefined ? [] : readActions(files.actions, placed, findings);

  let rows: TileRow[];
  if (files.layout !== undefined) {
    checkCodes([...others, ...properties], findings);
    rows = readLayout(files.layout, [...properties, ...others], findings);
  } else if (files.actions !== undefined) {
    rows = inOrder([...properties, ...others], 'ID', findings);
  } else {
    rows = amongDefaults(properties, defaults(), files.properties, findings);
    if (rows.length === 0) return [];
  }
  checkCodes(rows, findings);
  checkSize(rows, files.layout ?? files.properties, findings);
  checkOnlyOne(rows, 'go', 'GO', files.layout ?? files.actions ?? files.properties, findings);
  checkOnlyOne(rows, 'jail', 'jail', files.layout ?? files.actions ?? files.properties, findings);

  const tiles = rows.flatMap(({ tile }) => tile ?? []);
  const go = tiles.findIndex((tile) => tile.type === 'go');
  return [...tiles.slice(go), ...tiles.slice(0, go)];
}

/** With no `aksi.txt`, the properties must stand where the default board has its own. */
function amongDefaults(properties: TileRow[], defaults: readonly Tile[], file: Place, findings: Findings): TileRow[] {
  const slots = defaults.flatMap((tile, at) => (isProperty(tile) ? [at] : []));
  const sorted = properties.toSorted((a, b) => (a.id ?? 0) - (b.id ?? 0));
  const fitsFrom = (firstId: number): boolean => slots.every((slot, at) => sorted[at].id === slot + firstId);
  if (sorted.length !== slots.length || !(fitsFrom(1) || fitsFrom(0))) {
    const cause = "there is no aksi.txt beside it, and its IDs do not fit among the default board's other tiles";
    findings.fault(file, 'missing', cause);
    return [];
  }
  findings.warn(file, "there is no aksi.txt beside it, so the other tiles are the default board's");
  return defaults.map((tile, at) => {
    const row = { source: 'the default board', line: at + 1, cells: [] };
    return sorted[slots.indexOf(at)] ?? { row, id: at, code: tile.code, tile };
  });
}

/** Commands and saves name a property by its code, so no other tile may have it. */
function checkCodes(rows: readonly TileRow[], findings: Findings): void {
  const seen = new Map<string, TileRow>();
  for (const next of rows) {
    const { row, code, tile } = next;
    if (tile === undefined) continue;
    const earlier = seen.get(code);
    if (code === '' || code.startsWith('#')) {
      findings.fault(row, 'badRow', `KODE cannot be empty or start with #, as ${quoted(code)} does`);
    } else if (earlier?.tile === undefined) {
      seen.set(code, next);
    } else if (isProperty(tile) || isProperty(earlier.tile)) {
      const cause = `the property code ${quoted(code)} is used twice; the other is at ${otherPlace(earlier.row)}`;
      findings.fault(row, 'repeated', cause);
    }
  }
}

function checkSize(rows: readonly TileRow[], file: Place, findings: Findings): void {
  if (rows.length >= MIN_TILES && rows.length <= MAX_TILES) return;
  const cause = `the board has ${plural(rows.length, 'tile')}, and must have ${MIN_TILES} to ${MAX_TILES}`;
  findings.fault(rows[MAX_TILES]?.row ?? file, 'badCount', cause);
}

function checkOnlyOne(rows: readonly TileRow[], type: TileType, label: string, file: Place, findings: Findings): void {
  const [first, ...extras] = rows.filter(({ tile }) => tile?.type === type);
  if (first === undefined) findings.fault(file, 'missing', `the board has no ${label} tile, and needs exactly one`);
  for (const { row, code } of extras) {
    const cause = `${quoted(code)} is a second ${label}, and a board has exactly one; the first is at ${otherPlace(first.row)}`;
    findings.fault(row, 'repeated', cause);
  }
}

const HEADER = /KODE|CODE|TILE|PETAK|BOARD|LAYOUT|PAPAN/i;

/** The tiles in the order of a layout, whose lines are `CODE` or `POS CODE NAME TYPE`. */
function readLayout(file: BoardFile, defined: readonly TileRow[], findings: Findings): TileRow[] {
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
  const type = actionTypeOf(code, kind, name);
  return { row, id: undefined, code, tile: definition ? definition.tile : type && plainTile(code, name, type) };
}
