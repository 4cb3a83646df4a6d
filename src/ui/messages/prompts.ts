import type { Catalogue } from './language.js';

/** The most characters in a player's name. */
export const LONGEST_NAME = 40;

const en = {
  yesOrNo: 'Answer y or n.',
  cancel: 'Cancel',
  number: 'Number',
  warning: 'warning',
  goodbye: 'Goodbye.',
  hide: 'Press Enter to hide this.',
  badName: `A name has 1 to ${LONGEST_NAME} characters, and no control characters.`,
  didYouMean: (guess: string): string => `Did you mean ${guess}?`,
  numberFrom: (least: number, most: number): string => `Type a number from ${least} to ${most}.`,
  lineTooLong: (limit: number): string => `That line is over ${limit} characters long, and was ignored.`,
};

const id: typeof en = {
  yesOrNo: 'Jawab y (ya) atau n (tidak).',
  cancel: 'Batal',
  number: 'Nomor',
  warning: 'peringatan',
  goodbye: 'Sampai jumpa.',
  hide: 'Tekan Enter untuk menyembunyikannya.',
  badName: `Nama terdiri atas 1 sampai ${LONGEST_NAME} karakter, tanpa karakter kendali.`,
  didYouMean: (guess) => `Mungkin maksudmu ${guess}?`,
  numberFrom: (least, most) => `Ketik angka dari ${least} sampai ${most}.`,
  lineTooLong: (limit) => `Baris itu lebih dari ${limit} karakter, jadi diabaikan.`,
};

/** What the questions of every game say. */
export const PROMPTS: Catalogue<typeof en> = { en, id };

const commandsEn = {
  helpTip: 'Type help for the commands, or board to see the board.',
  unknownCommand: (word: string): string => `Unknown command ${word}.`,
  usage: (form: string): string => `Type it as: ${form}`,
  badDice: (form: string): string => `Give two dice, each from 1 to 6, as in: ${form} 3 4`,
  blanks: { CODE: 'CODE', FILE: 'FILE', TILE: 'TILE', AMOUNT: 'AMOUNT' },
};

const commandsId: typeof commandsEn = {
  helpTip: 'Ketik BANTUAN untuk daftar perintah, atau CETAK_PAPAN untuk melihat papan.',
  unknownCommand: (word) => `Perintah ${word} tidak dikenal.`,
  usage: (form) => `Cara mengetiknya: ${form}`,
  badDice: (form) => `Sebutkan dua dadu, masing-masing 1 sampai 6, misalnya: ${form} 3 4`,
  blanks: { CODE: 'KODE', FILE: 'BERKAS', TILE: 'PETAK', AMOUNT: 'JUMLAH' },
};

/** What the board games say about a typed command. */
export const COMMAND_TEXT: Catalogue<typeof commandsEn> = { en: commandsEn, id: commandsId };
