import { readFileSync } from 'node:fs';
import { join } from 'node:path';

// The kinds of tile. The first three are properties.
export const [
  STREET,
  RAILROAD,
  UTILITY,
  GO,
  JAIL,
  PARKING,
  GO_TO_JAIL,
  INCOME_TAX,
  LUXURY_TAX,
  FESTIVAL,
  CHANCE,
  CHEST,
] = Array(12).keys();

const PROPERTY_KINDS = { STREET, RAILROAD, UTILITY };
const KINDS_BY_CODE = {
  GO,
  PEN: JAIL,
  BBP: PARKING,
  PPJ: GO_TO_JAIL,
  PPH: INCOME_TAX,
  PBM: LUXURY_TAX,
  FES: FESTIVAL,
  KSP: CHANCE,
  DNU: CHEST,
};

/** Reads a tidy board folder. With `maxTurn`, that is the limit on rounds in place of the board's own. */
export function loadBoard(folder, maxTurn) {
  const rowsOf = (name) =>
    readFileSync(join(folder, `${name}.txt`), 'utf8')
      .split('\n')
      .filter((line) => /^-?\d/.test(line))
      .map((line) => line.trim().split(/\s+/));
  const numbersOf = (name) => rowsOf(name)[0].map(Number);
  const secondColumnOf = (name) => rowsOf(name).map((row) => Number(row[1]));

  const tiles = [];
  for (const [id, , , kind, ...deed] of rowsOf('property')) tiles[id - 1] = tileOf(PROPERTY_KINDS[kind], deed);
  for (const [id, code] of rowsOf('aksi')) tiles[id - 1] = tileOf(KINDS_BY_CODE[code], []);
  const properties = tiles.flatMap(({ kind }, at) => (kind <= UTILITY ? [at] : []));
  for (const tile of properties.map((at) => tiles[at])) {
    const isAlike = ({ kind, colour }) => kind === tile.kind && (kind !== STREET || colour === tile.colour);
    tile.group = properties.filter((other) => isAlike(tiles[other]));
    tile.groupId = tile.group[0];
  }

  const [flatTax, taxPercent, luxuryTax] = numbersOf('tax');
  const [salary, fine] = numbersOf('special');
  const [limit, startingCash] = numbersOf('misc');
  return {
    tiles,
    properties,
    size: tiles.length,
    jail: tiles.findIndex(({ kind }) => kind === JAIL),
    flatTax,
    taxPercent,
    luxuryTax,
    salary,
    fine,
    startingCash,
    limit: maxTurn ?? limit,
    railroadRents: secondColumnOf('railroad'),
    utilityFactors: secondColumnOf('utility'),
  };
}

function tileOf(kind, [colour = '', ...numbers]) {
  const [price = 0, mortgage = 0, house = 0, hotel = 0, ...rents] = numbers.map(Number);
  return { kind, colour, price, mortgage, house, hotel, rents, group: [], groupId: 0 };
}
