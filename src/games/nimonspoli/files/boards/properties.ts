import { HOTEL, PROPERTY_TYPES, type Tile, type TileType } from '../../../../engine/nimonspoli/board.js';
import type { Findings } from '../../../../support/file-faults.js';
import { quoted } from '../../../../support/text.js';
import { asWord, type BoardFile, isNumeric, numberAt, plainTile, type Row, type TileRow, tableOf } from './rows.js';

const COSTS = ['HARGA_LAHAN', 'NILAI_GADAI', 'UPG_RUMAH', 'UPG_HT'];
const RENTS = Array.from({ length: HOTEL + 1 }, (_, level) => `RENT_L${level}`);
const COLUMNS = ['ID', 'KODE', 'NAMA', 'JENIS', 'WARNA', ...COSTS, ...RENTS];
const KIND = COLUMNS.indexOf('JENIS');
const FIRST_NUMBER = COLUMNS.indexOf(COSTS[0]);
const FIRST_RENT = COLUMNS.indexOf(RENTS[0]);
const ELLIPSIS = /(…|\.{2,})/;

/**
 * With a layout, `placed` is false and the IDs mean nothing.
 * `defaults` gives the default board's tiles, which are read only if some rents are left out.
 */
export function readProperties(
  file: BoardFile,
  placed: boolean,
  defaults: () => readonly Tile[],
  findings: Findings,
): TileRow[] {
  const rows = tableOf(file, COLUMNS, isPropertyRow, findings);
  const elided = rows.find((row) => typeOf(row.cells) === 'street' && isElided(row));
  if (elided !== undefined) {
    const filling = "the default board's if the code and the written rents match, and otherwise a straight line";
    findings.warn(elided, `where rents are left out, they are ${filling}`);
  }
  const known = elided === undefined ? [] : defaults();
  return rows.map((row) => ({
    row,
    id: placed ? numberAt(row, 0, 'ID', findings) : undefined,
    code: asWord(row.cells[1] ?? ''),
    tile: readProperty(row, known, findings),
  }));
}

function typeOf(cells: readonly string[]): TileType | undefined {
  return PROPERTY_TYPES.find((type) => type === cells[KIND]?.toLowerCase());
}

function isPropertyRow(cells: readonly string[]): boolean {
  const numbers = cells.filter(isNumeric).length;
  return numbers > (typeOf(cells) === undefined ? COSTS.length : 0);
}

function readProperty(row: Row, known: readonly Tile[], findings: Findings): Tile | undefined {
  const [, code, name, kind, colour] = row.cells;
  const type = typeOf(row.cells);
  if (type === undefined) {
    const spaced = row.cells.slice(KIND).some((cell) => PROPERTY_TYPES.some((word) => word === cell.toLowerCase()));
    const advice = spaced ? '; write a space in a name as _' : '';
    findings.fault(row, 'unknownName', `JENIS must be STREET, RAILROAD or UTILITY, not ${quoted(kind ?? '')}${advice}`);
    return undefined;
  }
  const tile = plainTile(code, name, type, colour);
  if (type !== 'street') return { ...tile, ...readMortgage(row, findings) };

  const [price, mortgage, houseCost = 0, hotelCost = 0] = COSTS.map((label, at) =>
    numberAt(row, FIRST_NUMBER + at, label, findings),
  );
  const profit = price !== undefined && mortgage !== undefined && mortgageProfit({ ...tile, price, mortgage });
  if (profit) findings.warn(row, profit);
  const rents = readRents(row, tile.code, known, findings);
  return { ...tile, price: price ?? 0, mortgage: mortgage ?? 0, houseCost, hotelCost, rents };
}

/** The warning for a street that makes a profit each time that it is mortgaged and redeemed. */
export function mortgageProfit({ type, code, price, mortgage }: Tile): string | undefined {
  if (type !== 'street' || mortgage <= price) return undefined;
  return `${code} mortgages for M${mortgage} and is redeemed for M${price}, so it prints money`;
}

/** A railroad or utility has a price and a mortgage value, or the mortgage value alone. */
function readMortgage(row: Row, findings: Findings): Pick<Tile, 'price' | 'mortgage'> {
  const number = (at: number, label: string): number => numberAt(row, FIRST_NUMBER + at, label, findings) ?? 0;
  const [price, mortgage, ...padding] = row.cells.slice(FIRST_NUMBER);
  if (mortgage === undefined) return { price: 0, mortgage: number(0, COSTS[1]) };
  const unused = padding.flatMap((cell, at) =>
    cell === '' || cell === '-' || ELLIPSIS.test(cell) ? [] : [number(2 + at, 'a column after NILAI_GADAI')],
  );
  if (unused.some((value) => value !== 0)) {
    findings.warn(row, 'the numbers after NILAI_GADAI are ignored: this rent comes from railroad.txt or utility.txt');
  }
  return { price: price === '' ? 0 : number(0, COSTS[0]), mortgage: number(1, COSTS[1]) };
}

function isElided({ cells }: Row): boolean {
  return cells.slice(FIRST_RENT).some((cell) => ELLIPSIS.test(cell));
}

function readRents(row: Row, code: string, known: readonly Tile[], findings: Findings): number[] {
  const cells = isElided(row) ? placeRents(row.cells.slice(FIRST_RENT)) : row.cells.slice(FIRST_RENT);
  if (cells?.length !== RENTS.length) {
    const found = cells === undefined ? 'has … where it cannot be told which are left out' : `has ${cells.length}`;
    findings.fault(row, 'badCount', `a street has six rents, RENT_L0 to RENT_L5, but ${quoted(code)} ${found}`);
    return [];
  }
  const written = cells.map((cell, level) =>
    cell === undefined ? undefined : (numberAt({ ...row, cells: [cell] }, 0, RENTS[level], findings) ?? 0),
  );
  const same = known.find(
    (tile) => tile.code === code && written.every((rent, level) => (rent ?? tile.rents[level]) === tile.rents[level]),
  );
  return written.map((rent, level) => rent ?? same?.rents[level] ?? onStraightLine(written, level));
}

/** The cell of each level, with none where an ellipsis stands for it. RENT_L0 and RENT_L5 must be written. */
function placeRents(cells: readonly string[]): (string | undefined)[] | undefined {
  const parts = cells.flatMap((cell) => (cell === '' ? [cell] : cell.split(ELLIPSIS).filter(Boolean)));
  const written = parts.map((part) => (part === '' || ELLIPSIS.test(part) ? undefined : part.trim()));
  if (written[0] === undefined || written.at(-1) === undefined) return undefined;
  if (written.length === RENTS.length) return written;
  const [first, last] = [written.indexOf(undefined), written.lastIndexOf(undefined)];
  const [before, after] = [written.slice(0, first), written.slice(last + 1)];
  const left = RENTS.length - before.length - after.length;
  const isOneRun = written.slice(first, last).every((cell) => cell === undefined);
  return isOneRun && left >= 0 ? [...before, ...Array<undefined>(left).fill(undefined), ...after] : undefined;
}

function onStraightLine(rents: readonly (number | undefined)[], level: number): number {
  const from = rents.findLastIndex((rent, at) => at < level && rent !== undefined);
  const to = rents.findIndex((rent, at) => at > level && rent !== undefined);
  const [low = 0, high = 0] = [rents[from], rents[to]];
  return low + Math.floor(((high - low) * (level - from)) / (to - from));
}
