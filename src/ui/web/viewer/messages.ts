import type { Catalogue } from '../../messages/language.js';
import { WEB } from '../messages.js';

const en = {
  ...WEB.en,
  tab: 'Replays',
  runOf: (games: string, game: string): string => `${games} games of ${game}`,
  filters: { winner: 'Winner', end: 'Ending', fault: 'Fault', from: 'From game' },
  all: 'All',
  anyFault: 'Any fault',
  gameColumns: ['Game', 'Seats', 'Rounds', 'Ending'],
  game: (number: string): string => `Game ${number}`,
  won: 'won',
  more: 'Next games',
  searching: (reached: string): string => `Searching, at game ${reached}…`,
  noGames: 'No game fits.',
  otherGame: (game: string, command: string): string =>
    `The table shows only nimonspoli, and this is a run of ${game}. To read this game move by move: ${command}`,
  busy: 'Too many games are being replayed at once. Try again in a moment.',
  allGames: 'All games',
  replaying: 'Playing the game again…',
  mismatch: 'This replay does not end as games.csv says. An agent has changed, or is not deterministic (see --record).',
  forfeits: (who: string, kind: string, message: string, standIn: string): string =>
    `${who} forfeits (${kind}): ${message}. ${standIn} plays on in its place.`,
  reel: { first: 'First', backTurn: 'Turn back', back: 'Back', step: 'Step', turn: 'Next turn', last: 'Last' },
  play: 'Play',
  pause: 'Pause',
  position: 'Position in the game',
  stepOf: (step: string, steps: string): string => `Step ${step} of ${steps}`,
  cashChart: 'Cash through the game',
};

const id: typeof en = {
  ...WEB.id,
  tab: 'Tayangan ulang',
  runOf: (games, game) => `${games} permainan ${game}`,
  filters: { winner: 'Pemenang', end: 'Akhir', fault: 'Kesalahan', from: 'Mulai permainan' },
  all: 'Semua',
  anyFault: 'Kesalahan apa pun',
  gameColumns: ['Permainan', 'Kursi', 'Putaran', 'Akhir'],
  game: (number) => `Permainan ${number}`,
  won: 'menang',
  more: 'Permainan berikutnya',
  searching: (reached) => `Mencari, sampai permainan ${reached}…`,
  noGames: 'Tidak ada permainan yang cocok.',
  otherGame: (game, command) =>
    `Meja hanya menampilkan nimonspoli, sedangkan ini hasil ${game}. Untuk membacanya langkah demi langkah: ${command}`,
  busy: 'Terlalu banyak permainan yang sedang diputar ulang. Coba lagi sebentar.',
  allGames: 'Semua permainan',
  replaying: 'Memainkan ulang…',
  mismatch:
    'Akhir tayangan ini berbeda dari games.csv. Ada agen yang berubah atau tidak deterministik (lihat --record).',
  forfeits: (who, kind, message, standIn) => `${who} gugur (${kind}): ${message}. ${standIn} menggantikannya.`,
  reel: {
    first: 'Awal',
    backTurn: 'Giliran lalu',
    back: 'Mundur',
    step: 'Maju',
    turn: 'Giliran berikut',
    last: 'Akhir',
  },
  play: 'Putar',
  pause: 'Jeda',
  position: 'Posisi dalam permainan',
  stepOf: (step, steps) => `Langkah ${step} dari ${steps}`,
  cashChart: 'Uang sepanjang permainan',
};

export type ViewerMessages = typeof en;

/** What the viewer of a run says. */
export const VIEWER: Catalogue<typeof en> = { en, id };
