import type { Catalogue } from '../messages/language.js';

const en = {
  language: 'Language',
  close: 'Close',
  yes: 'Yes',
  no: 'No',
  loading: 'Loading…',
  retry: 'Try again',
  unreachable: 'The server does not answer. Is it still running?',
  stale: 'The game has moved on since this page last saw it, so nothing was done.',
  seeTerminal: "see the server's terminal",
  detailsInTerminal: "The server's terminal has the details.",
  badRequest: (part: string): string => `The server cannot use what the page sent (${part}).`,
  moreBelow: 'More below',
  start: 'Start',
  pace: 'Pace',
  paces: { paused: 'Paused', slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' },
};

const id: typeof en = {
  language: 'Bahasa',
  close: 'Tutup',
  yes: 'Ya',
  no: 'Tidak',
  loading: 'Memuat…',
  retry: 'Coba lagi',
  unreachable: 'Server tidak menjawab. Apakah masih berjalan?',
  stale: 'Permainan sudah berlanjut sejak terakhir dilihat halaman ini, jadi tidak ada yang dilakukan.',
  seeTerminal: 'lihat terminal server',
  detailsInTerminal: 'Rinciannya ada di terminal server.',
  badRequest: (part) => `Server tidak bisa memakai kiriman halaman ini (${part}).`,
  moreBelow: 'Masih ada di bawah',
  start: 'Mulai',
  pace: 'Tempo',
  paces: { paused: 'Jeda', slow: 'Lambat', normal: 'Sedang', fast: 'Cepat', instant: 'Seketika' },
};

/** What every part of the page may say. */
export const WEB: Catalogue<typeof en> = { en, id };
