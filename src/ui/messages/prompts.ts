import type { Catalogue } from './language.js';

const en = {
  yesOrNo: 'Answer y or n.',
  cancel: 'Cancel',
  number: 'Number',
  warning: 'warning',
  goodbye: 'Goodbye.',
  hide: 'Press Enter to hide this.',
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
  didYouMean: (guess) => `Mungkin maksudmu ${guess}?`,
  numberFrom: (least, most) => `Ketik angka dari ${least} sampai ${most}.`,
  lineTooLong: (limit) => `Baris itu lebih dari ${limit} karakter, jadi diabaikan.`,
};

/** What the questions of every game say. */
export const PROMPTS: Catalogue<typeof en> = { en, id };
