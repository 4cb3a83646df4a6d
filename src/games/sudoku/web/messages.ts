import type { Catalogue } from '../../../ui/messages/language.js';
import { WEB } from '../../../ui/web/messages.js';

const en = {
  ...WEB.en,
  tab: 'Sudoku',
  level: 'Level',
  grid: 'Sudoku grid',
  cells: { blank: 'empty', given: 'given', right: 'right', wrong: 'wrong' },
  clashes: 'clashes',
  rubOut: 'Rub out',
  time: 'Time',
  record: 'Enter my time',
  loseEntries: (command: string): string => `${command}, and lose your entries?`,
  loseTime: (command: string): string => `${command}, and lose your time, which is not yet among the high scores?`,
  sudokuHelp:
    'Choose a cell, by clicking or with the arrow keys, and type a digit. 0 or Delete rubs it out. ' +
    'A tick marks a right entry, a cross a wrong one, and a ring the digits that clash with your latest.',
};

const id: typeof en = {
  ...WEB.id,
  tab: 'Sudoku',
  level: 'Tingkat',
  grid: 'Papan Sudoku',
  cells: { blank: 'kosong', given: 'bawaan', right: 'benar', wrong: 'salah' },
  clashes: 'bentrok',
  rubOut: 'Hapus',
  time: 'Waktu',
  record: 'Catat waktuku',
  loseEntries: (command) => `${command}, dan buang semua isianmu?`,
  loseTime: (command) => `${command}, dan buang waktumu yang belum dicatat?`,
  sudokuHelp:
    'Pilih sel, dengan klik atau tombol panah, lalu ketik angka. 0 atau Delete menghapusnya. ' +
    'Centang menandai isian benar, silang isian salah, dan lingkaran angka yang bentrok dengan isian terakhirmu.',
};

/** What only the browser's Sudoku says. */
export const SUDOKU_PAGE: Catalogue<typeof en> = { en, id };
