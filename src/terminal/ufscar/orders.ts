import { PROPERTIES, TILES } from '../../engine/ufscar/board.js';
import type { Language } from '../../messages/language.js';
import type { Wording } from '../../messages/ufscar/wording.js';
import { nearest } from '../../support/nearest.js';

export type Command = keyof Wording['screen']['about'];

/** Each command's Indonesian name, and then any others. Those that Nimonspoli also has are typed as they are there. */
const NAMES: Record<Command, readonly string[]> = {
  roll: ['LEMPAR_DADU'],
  dice: ['ATUR_DADU'],
  bail: ['BAYAR_DENDA', 'fine'],
  build: ['BANGUN'],
  offer: ['TAWAR'],
  end: ['SELESAI', 'AKHIRI_GILIRAN'],
  board: ['CETAK_PAPAN'],
  properties: ['CETAK_PROPERTI'],
  deed: ['CETAK_AKTA'],
  help: ['BANTUAN'],
  quit: ['KELUAR'],
};

export const COMMANDS = Object.keys(NAMES) as Command[];

export interface Order {
  readonly command: Command;
  readonly words: readonly string[];
}

export function readOrder(line: string): Order | undefined {
  const [first, ...words] = line.split(/\s+/);
  const isTyped = (name: string): boolean => name.toLowerCase() === first.toLowerCase();
  const command = COMMANDS.find((known) => isTyped(known) || NAMES[known].some(isTyped));
  return command && { command, words };
}

export function nearestCommand(line: string): string | undefined {
  return nearest(line.split(/\s/, 1)[0], [...COMMANDS, ...Object.values(NAMES).flat()]);
}

export function nameOf(command: Command, lang: Language): string {
  return lang === 'id' ? NAMES[command][0] : command;
}

/** What may follow the command's name. */
export function blanksOf(command: Command, { screen }: Wording): string | undefined {
  const { tile, amount } = screen.blanks;
  const blanks: Partial<Record<Command, string>> = {
    dice: 'X Y',
    build: `[${tile}]`,
    offer: `[${tile} [${amount}]]`,
    deed: `[${tile}]`,
  };
  return blanks[command];
}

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
