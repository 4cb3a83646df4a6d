import { PROPERTIES, TILES } from '../../../engine/ufscar/board.js';
import { Vocabulary } from '../../../ui/terminal/vocabulary.js';
import type { Wording } from '../messages/wording.js';

export type Command = keyof Wording['screen']['about'];

/** Those that Nimonspoli also has are typed as they are there. */
export const COMMANDS = new Vocabulary<Command>({
  roll: { names: ['LEMPAR_DADU'] },
  dice: { names: ['ATUR_DADU'], takes: 'X Y' },
  bail: { names: ['BAYAR_DENDA', 'fine'] },
  build: { names: ['BANGUN'], takes: '[TILE]' },
  offer: { names: ['TAWAR'], takes: '[TILE [AMOUNT]]' },
  end: { names: ['SELESAI', 'AKHIRI_GILIRAN'] },
  board: { names: ['CETAK_PAPAN'] },
  properties: { names: ['CETAK_PROPERTI'] },
  deed: { names: ['CETAK_AKTA'], takes: '[TILE]' },
  help: { names: ['BANTUAN'] },
  quit: { names: ['KELUAR'] },
});

/** The tile with this number, or else each property whose name holds the text, whatever its accents and letter case. */
export function tilesCalled(text: string): number[] {
  if (/^\d+$/.test(text)) return Number(text) < TILES.length ? [Number(text)] : [];
  const wanted = plain(text);
  if (!/\p{L}/u.test(wanted)) return [];
  return PROPERTIES.toArray().filter((tile) => plain(TILES[tile].name).includes(wanted));
}

function plain(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();
}

/** `1500`, `$1,500` or `1.500`. Offers are whole dollars, so a mark before three digits can only group thousands. */
export function readAmount(text: string): number | undefined {
  return /^\$?(\d+|[1-9]\d{0,2}([.,]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : undefined;
}
