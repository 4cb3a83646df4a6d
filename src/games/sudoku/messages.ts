import { GIVENS, type Level } from '../../engine/sudoku/generator.js';
import { columnOf, rowOf } from '../../engine/sudoku/grid.js';
import type { Refusal } from '../../engine/sudoku/rules.js';
import type { Catalogue } from '../../ui/messages/language.js';
import { PROMPTS } from '../../ui/messages/prompts.js';

export type SessionRefusal = Refusal | 'paused' | 'notPaused' | 'notSolved' | 'recorded' | 'badName';

const en = {
  levels: { easy: 'easy', medium: 'medium', hard: 'hard' } satisfies Record<Level, string>,
  /** What a player can do besides entering a digit: a menu item's name, and what it does. */
  menu: {
    restart: ['Restart', 'a new puzzle, with the timer at zero'],
    clear: ['Clear', 'rub out all your entries; the timer runs on'],
    pause: ['Pause', 'stop the timer and cover the grid'],
    resume: ['Resume', 'go on after a pause'],
    scores: ['Scores', 'the fastest times of each level'],
    help: ['Help', 'how to play'],
    about: ['About', 'what this is'],
    exit: ['Exit', 'leave the game'],
  },
  refusals: {
    over: 'This puzzle is solved. Restart for a new one.',
    notAnEntry: 'An entry is a cell and a digit.',
    noSuchCell: 'There is no such cell. Rows are A to I, and columns 1 to 9.',
    noSuchDigit: 'A digit is 1 to 9, or 0 to rub the cell out.',
    given: 'That cell is a given, and cannot be changed.',
    paused: 'The game is paused. Resume it first.',
    notPaused: 'The game is not paused.',
    notSolved: 'The puzzle is not solved yet.',
    recorded: 'This time is already among the high scores.',
    badName: PROMPTS.en.badName,
  } satisfies Record<SessionRefusal, string>,

  rules: [
    'Fill the grid so that each row, column and box holds 1 to 9 once. The givens cannot be changed.',
    'An entry is right if the puzzle can still be finished with it and your other right entries.',
  ],
  about: (version: string): string[] => [
    `Sudoku, from nimonspoli ${version}. MIT licence.`,
    `Easy shows ${GIVENS.easy} digits and has one solution. Medium shows ${GIVENS.medium} and hard ${GIVENS.hard}, and any solution will do.`,
  ],
  heading: (level: string, time: string): string => `Sudoku, ${level}. Time ${time}`,
  right: (cell: string, digit: number): string => `${digit} at ${cell} is right.`,
  wrong: (cell: string, digit: number): string => `${digit} at ${cell} is wrong.`,
  erased: (cell: string): string => `${cell} is rubbed out.`,
  cleared: 'Your entries are rubbed out.',
  paused: (time: string): string => `Paused at ${time}.`,
  solved: (time: string): string => `Solved in ${time}!`,

  yourName: 'Your name, for the high scores',
  placed: (name: string, place: number, level: string): string => `${name} takes place ${place} in ${level}.`,
  highScores: (level: string): string => `High scores, ${level}`,
  noScores: 'None yet.',
  scoresDamaged: (path: string, keptAs: string): string =>
    `${path} is damaged. It is kept as ${keptAs}, and the high scores start again.`,
  scoresFailed: (cause: string): string => `The high scores are out of reach: ${cause}`,
  tryAgain: 'Try again?',

  howToEnter: 'Type a cell and a digit, such as B3 7, or B3 0 to rub it out. Type help for more.',
  marks: 'In the grid, 7+ is right, 7x is wrong, and [7] clashes with your latest entry.',
  restartAt: 'To change the level, name it: restart medium.',
  notUnderstood: (text: string): string =>
    `${text} is neither an entry, such as B3 7, nor a command. Type help for those.`,
  takesNothing: (command: string): string => `Nothing may follow ${command}.`,
  noSuchLevel: (levels: string): string => `The levels are ${levels}.`,

  agentFailed: (cause: string): string => `The agent has failed, and the rest is played at random: ${cause}`,
  dealt: (name: string, givens: number): string => `${name} gets a puzzle with ${givens} givens.`,
  enters: (name: string, cell: string, digit: number): string => `${name} enters ${digit} at ${cell}.`,
  erases: (name: string, cell: string): string => `${name} rubs out ${cell}.`,
  solves: (name: string, entries: number): string => `${name} solves it with entry ${entries}.`,
  runsOut: (name: string, entries: number): string =>
    `${name} has not solved it by entry ${entries}, the last allowed.`,
};

const id: typeof en = {
  levels: { easy: 'mudah', medium: 'sedang', hard: 'sulit' },
  menu: {
    restart: ['Ulang', 'teka-teki baru, dengan waktu dari nol'],
    clear: ['Bersihkan', 'hapus semua isianmu; waktu tetap berjalan'],
    pause: ['Jeda', 'hentikan waktu dan tutup papan'],
    resume: ['Lanjut', 'teruskan setelah jeda'],
    scores: ['Skor', 'waktu tercepat di tiap tingkat'],
    help: ['Bantuan', 'cara bermain'],
    about: ['Tentang', 'keterangan permainan ini'],
    exit: ['Keluar', 'tinggalkan permainan'],
  },
  refusals: {
    over: 'Teka-teki ini sudah selesai. Pilih ulang untuk yang baru.',
    notAnEntry: 'Isian terdiri atas sel dan angka.',
    noSuchCell: 'Sel itu tidak ada. Baris A sampai I, kolom 1 sampai 9.',
    noSuchDigit: 'Angkanya 1 sampai 9, atau 0 untuk menghapus isi sel.',
    given: 'Sel itu berisi angka bawaan dan tidak bisa diubah.',
    paused: 'Permainan sedang dijeda. Lanjutkan dulu.',
    notPaused: 'Permainan tidak sedang dijeda.',
    notSolved: 'Teka-teki ini belum selesai.',
    recorded: 'Waktu ini sudah tercatat di skor tertinggi.',
    badName: PROMPTS.id.badName,
  },

  rules: [
    'Isi papan sehingga tiap baris, kolom, dan kotak memuat 1 sampai 9 tepat sekali. Angka bawaan tidak bisa diubah.',
    'Sebuah isian benar jika teka-teki masih bisa diselesaikan dengannya dan dengan isian benar lainnya.',
  ],
  about: (version) => [
    `Sudoku, dari nimonspoli ${version}. Lisensi MIT.`,
    `Tingkat mudah membuka ${GIVENS.easy} angka dan punya satu solusi. Sedang membuka ${GIVENS.medium} dan sulit ${GIVENS.hard}; solusi mana pun diterima.`,
  ],
  heading: (level, time) => `Sudoku, ${level}. Waktu ${time}`,
  right: (cell, digit) => `${digit} di ${cell} benar.`,
  wrong: (cell, digit) => `${digit} di ${cell} salah.`,
  erased: (cell) => `Isi ${cell} dihapus.`,
  cleared: 'Semua isianmu dihapus.',
  paused: (time) => `Dijeda pada ${time}.`,
  solved: (time) => `Selesai dalam ${time}!`,

  yourName: 'Namamu, untuk skor tertinggi',
  placed: (name, place, level) => `${name} meraih peringkat ${place} di tingkat ${level}.`,
  highScores: (level) => `Skor tertinggi, ${level}`,
  noScores: 'Belum ada.',
  scoresDamaged: (path, keptAs) =>
    `${path} rusak. Berkas itu disimpan sebagai ${keptAs}, dan skor tertinggi dimulai dari awal.`,
  scoresFailed: (cause) => `Skor tertinggi tidak bisa diakses: ${cause}`,
  tryAgain: 'Coba lagi?',

  howToEnter: 'Ketik sel dan angka, misalnya B3 7, atau B3 0 untuk menghapusnya. Ketik bantuan untuk selengkapnya.',
  marks: 'Di papan, 7+ benar, 7x salah, dan [7] bentrok dengan isian terakhirmu.',
  restartAt: 'Untuk mengganti tingkat, sebutkan namanya: ulang sedang.',
  notUnderstood: (text) => `${text} bukan isian, seperti B3 7, dan bukan perintah. Ketik bantuan untuk daftarnya.`,
  takesNothing: (command) => `Perintah ${command} tidak diikuti apa pun.`,
  noSuchLevel: (levels) => `Tingkat yang ada: ${levels}.`,

  agentFailed: (cause) => `Agen gagal, dan sisanya dimainkan secara acak: ${cause}`,
  dealt: (name, givens) => `${name} mendapat teka-teki dengan ${givens} angka bawaan.`,
  enters: (name, cell, digit) => `${name} mengisi ${digit} di ${cell}.`,
  erases: (name, cell) => `${name} menghapus isi ${cell}.`,
  solves: (name, entries) => `${name} menyelesaikannya pada isian ke-${entries}.`,
  runsOut: (name, entries) => `${name} belum menyelesaikannya hingga isian ke-${entries}, yang terakhir diizinkan.`,
};

export type SudokuMessages = typeof en;
export type MenuItem = keyof SudokuMessages['menu'];

export const SUDOKU: Catalogue<SudokuMessages> = { en, id };

export const ROW_LETTERS = 'ABCDEFGHI';

/** A1 is at the top left, and A9 at the top right. */
export function cellName(cell: number): string {
  return `${ROW_LETTERS[rowOf(cell)]}${columnOf(cell) + 1}`;
}

/** 4:05, or 1:04:05 from an hour on. */
export function timeText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`}:${twoDigits(seconds)}`;
}
