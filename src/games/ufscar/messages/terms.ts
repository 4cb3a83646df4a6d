import type { Colour, TileType } from '../../../engine/ufscar/board.js';
import type { Charge } from '../../../engine/ufscar/events.js';
import type { Catalogue } from '../../../ui/messages/language.js';

const en = {
  bank: 'the bank',
  buildings: { none: '', house: 'a house', hotel: 'a hotel' },
  tiles: {
    lot: 'lot',
    station: 'station',
    utility: 'utility',
    start: 'Start',
    incomeTax: 'Income tax',
    wealthTax: 'Wealth tax',
    jail: 'Jail',
    goToJail: 'Go to jail',
    parking: 'Parking',
    chest: 'Chest',
    chance: 'Chance',
  } satisfies Record<TileType, string>,
  /** A name, and a tag for a board that is shown without colour. */
  colours: {
    brown: ['brown', 'BR'],
    lightBlue: ['light blue', 'LB'],
    pink: ['pink', 'PK'],
    orange: ['orange', 'OR'],
    red: ['red', 'RD'],
    yellow: ['yellow', 'YL'],
    green: ['green', 'GN'],
    blue: ['blue', 'BL'],
  } satisfies Record<Colour, string[]>,
  charges: {
    rent: 'rent',
    incomeTax: 'income tax',
    wealthTax: 'wealth tax',
    bail: 'bail',
    card: 'the card',
  } satisfies Record<Charge, string>,
};

const id: typeof en = {
  bank: 'bank',
  buildings: { none: '', house: 'rumah', hotel: 'hotel' },
  tiles: {
    lot: 'lahan',
    station: 'stasiun',
    utility: 'utilitas',
    start: 'Mulai',
    incomeTax: 'Pajak penghasilan',
    wealthTax: 'Pajak kekayaan',
    jail: 'Penjara',
    goToJail: 'Masuk penjara',
    parking: 'Parkir',
    chest: 'Dana umum',
    chance: 'Kesempatan',
  },
  colours: {
    brown: ['cokelat', 'CK'],
    lightBlue: ['biru muda', 'BM'],
    pink: ['merah muda', 'MM'],
    orange: ['oranye', 'OR'],
    red: ['merah', 'MR'],
    yellow: ['kuning', 'KN'],
    green: ['hijau', 'HJ'],
    blue: ['biru', 'BI'],
  },
  charges: {
    rent: 'sewa',
    incomeTax: 'pajak penghasilan',
    wealthTax: 'pajak kekayaan',
    bail: 'uang jaminan',
    card: 'kartu itu',
  },
};

export const TERMS: Catalogue<typeof en> = { en, id };
