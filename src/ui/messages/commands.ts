import type { Catalogue } from './language.js';

const en = {
  helpTip: 'Type help for the commands, or board to see the board.',
  unknownCommand: (word: string): string => `Unknown command ${word}.`,
  usage: (form: string): string => `Type it as: ${form}`,
  badDice: (form: string): string => `Give two dice, each from 1 to 6, as in: ${form} 3 4`,
  blanks: { CODE: 'CODE', FILE: 'FILE', TILE: 'TILE', AMOUNT: 'AMOUNT' },
};

const id: typeof en = {
  helpTip: 'Ketik BANTUAN untuk daftar perintah, atau CETAK_PAPAN untuk melihat papan.',
  unknownCommand: (word) => `Perintah ${word} tidak dikenal.`,
  usage: (form) => `Cara mengetiknya: ${form}`,
  badDice: (form) => `Sebutkan dua dadu, masing-masing 1 sampai 6, misalnya: ${form} 3 4`,
  blanks: { CODE: 'KODE', FILE: 'BERKAS', TILE: 'PETAK', AMOUNT: 'JUMLAH' },
};

/** What the board games say about a typed command. */
export const COMMAND_TEXT: Catalogue<typeof en> = { en, id };
