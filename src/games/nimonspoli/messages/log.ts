import type { Board } from '../../../engine/nimonspoli/board.js';
import type { Charge, Event } from '../../../engine/nimonspoli/events.js';
import { printable } from '../../../support/text.js';

/** The assignment's words, in every language, since they go into saves. A turn's start is not logged. */
const TYPES: Record<Exclude<Event['type'], 'paid' | 'claimed'>, string | undefined> = {
  turn: undefined,
  drew: 'AMBIL_KARTU',
  discarded: 'BUANG_KARTU',
  usedCard: 'KARTU',
  rolled: 'DADU',
  double: 'DOUBLE',
  moved: 'GERAK',
  salary: 'GAJI',
  bought: 'BELI',
  declined: 'LELANG',
  cannotAfford: 'LELANG',
  auction: 'LELANG',
  bid: 'LELANG',
  passed: 'LELANG',
  auctionWon: 'LELANG',
  unsold: 'BELI',
  tookPot: 'PARKIR',
  frozen: 'KARTU',
  thawed: 'KARTU',
  rentDue: 'SEWA',
  noRent: 'SEWA',
  taxChosen: 'PAJAK',
  shielded: 'KARTU',
  inDebt: 'UTANG',
  bankrupt: 'BANGKRUT',
  built: 'BANGUN',
  soldBuildings: 'JUAL',
  sold: 'JUAL',
  mortgaged: 'GADAI',
  redeemed: 'TEBUS',
  demolished: 'KARTU',
  festival: 'FESTIVAL',
  festivalEnded: 'FESTIVAL',
  noFestival: 'FESTIVAL',
  chance: 'KESEMPATAN',
  chest: 'DANA_UMUM',
  jailed: 'PENJARA',
  stayedInJail: 'PENJARA',
  freed: 'PENJARA',
  ended: 'SELESAI',
};

const PAYMENTS: Record<Charge, string> = {
  rent: 'SEWA',
  incomeTax: 'PAJAK',
  luxuryTax: 'PAJAK',
  fine: 'DENDA',
  birthday: 'DANA_UMUM',
  doctor: 'DANA_UMUM',
  election: 'DANA_UMUM',
};

/** The type that an event is logged under, if it is logged. */
export function logTypeOf(event: Event, { tiles }: Board): string | undefined {
  if (event.type === 'claimed') return tiles[event.tile].type.toUpperCase();
  return event.type === 'paid' ? PAYMENTS[event.charge] : TYPES[event.type];
}

/** The assignment fixes this form, so only the detail follows the language. */
export function formatEntry(entry: { round: number; player: string; type: string; detail: string }): string {
  return printable(`[Turn ${entry.round}] ${entry.player} | ${entry.type} | ${entry.detail}`);
}
