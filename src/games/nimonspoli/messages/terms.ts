import type { Charge } from '../../../engine/nimonspoli/events.js';
import { grouped, plural } from '../../../support/text.js';

const en = {
  money: (amount: number): string => `M${grouped(amount)}`,
  and: 'and',
  bank: 'the Bank',
  everyone: 'the other players',
  round: (round: number, last: number | undefined): string =>
    last === undefined ? `Round ${round} (no limit)` : `Round ${round} of ${last}`,
  turns: (turns: number): string => plural(turns, 'turn'),
  houses: (houses: number): string => plural(houses, 'house'),
  properties: (properties: number): string => `${properties} ${properties === 1 ? 'property' : 'properties'}`,
  cards: (cards: number): string => plural(cards, 'card'),
  hotel: 'a hotel',
  bare: 'no buildings',
  railroads: 'RAILROADS',
  utilities: 'UTILITIES',
  jailCard: 'get-out-of-jail card',
  tileNames: {
    go: 'Go',
    jail: 'Jail',
    parking: 'Free Parking',
    goToJail: 'Go to Jail',
    incomeTax: 'Income Tax',
    luxuryTax: 'Luxury Tax',
    festival: 'Festival',
    chance: 'Chance',
    chest: 'Community Chest',
  },
  /** A name and a two-letter tag for each colour of the boards that ship. */
  colours: {
    brown: ['BROWN', 'BR'],
    lightBlue: ['LIGHT BLUE', 'LB'],
    pink: ['PINK', 'PK'],
    orange: ['ORANGE', 'OR'],
    red: ['RED', 'RD'],
    yellow: ['YELLOW', 'YL'],
    green: ['GREEN', 'GN'],
    blue: ['DARK BLUE', 'DB'],
    purple: ['PURPLE', 'PU'],
    teal: ['TEAL', 'TL'],
    silver: ['SILVER', 'SV'],
    gold: ['GOLD', 'GD'],
  },
  charges: {
    rent: 'rent',
    incomeTax: 'income tax',
    luxuryTax: 'luxury tax',
    fine: 'the jail fine',
    birthday: 'a birthday gift',
    doctor: "the doctor's fee",
    election: 'the election',
  } satisfies Record<Charge, string>,
};

const id: typeof en = {
  money: (amount) => `M${grouped(amount, '.')}`,
  and: 'dan',
  bank: 'Bank',
  everyone: 'para pemain lain',
  round: (round, last) => (last === undefined ? `Putaran ${round} (tanpa batas)` : `Putaran ${round} dari ${last}`),
  turns: (turns) => `${turns} giliran`,
  houses: (houses) => `${houses} rumah`,
  properties: (properties) => `${properties} properti`,
  cards: (cards) => `${cards} kartu`,
  hotel: 'hotel',
  bare: 'tanpa bangunan',
  railroads: 'STASIUN',
  utilities: 'UTILITAS',
  jailCard: 'kartu bebas penjara',
  tileNames: {
    go: 'Petak Mulai',
    jail: 'Penjara',
    parking: 'Bebas Parkir',
    goToJail: 'Pergi ke Penjara',
    incomeTax: 'Pajak Penghasilan',
    luxuryTax: 'Pajak Barang Mewah',
    festival: 'Festival',
    chance: 'Kesempatan',
    chest: 'Dana Umum',
  },
  colours: {
    brown: ['COKLAT', 'CK'],
    lightBlue: ['BIRU MUDA', 'BM'],
    pink: ['MERAH MUDA', 'PK'],
    orange: ['ORANGE', 'OR'],
    red: ['MERAH', 'MR'],
    yellow: ['KUNING', 'KN'],
    green: ['HIJAU', 'HJ'],
    blue: ['BIRU TUA', 'BT'],
    purple: ['UNGU', 'UN'],
    teal: ['TOSKA', 'TS'],
    silver: ['PERAK', 'PR'],
    gold: ['EMAS', 'EM'],
  },
  charges: {
    rent: 'sewa',
    incomeTax: 'pajak penghasilan',
    luxuryTax: 'pajak barang mewah',
    fine: 'denda penjara',
    birthday: 'hadiah ulang tahun',
    doctor: 'biaya dokter',
    election: 'biaya kampanye',
  },
};

/** The game's nouns and numbers. */
export const TERMS = { en, id };

export type KnownColour = keyof typeof TERMS.en.colours;

/** The words that boards use for the usual colours, less their spaces and underscores. */
const COLOUR_WORDS: Record<KnownColour, readonly string[]> = {
  brown: ['COKLAT', 'COKELAT', 'BROWN'],
  lightBlue: ['BIRUMUDA', 'LIGHTBLUE'],
  pink: ['MERAHMUDA', 'PINK'],
  orange: ['ORANGE', 'ORANYE', 'JINGGA'],
  red: ['MERAH', 'RED'],
  yellow: ['KUNING', 'YELLOW'],
  green: ['HIJAU', 'GREEN'],
  blue: ['BIRUTUA', 'DARKBLUE'],
  purple: ['UNGU', 'PURPLE'],
  teal: ['TOSKA', 'TEAL'],
  silver: ['PERAK', 'SILVER'],
  gold: ['EMAS', 'GOLD'],
};

export function knownColour(word: string): KnownColour | undefined {
  const plain = word.toUpperCase().replace(/[ _]/g, '');
  return (Object.keys(COLOUR_WORDS) as KnownColour[]).find((colour) => COLOUR_WORDS[colour].includes(plain));
}
