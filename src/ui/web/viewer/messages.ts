import type { FaultKind } from '../../../agents/fault.js';
import { DETAILS } from '../../messages/faults.js';
import type { Catalogue } from '../../messages/language.js';
import { WEB } from '../messages.js';

const FAULTS_IN_INDONESIAN: Record<FaultKind, string> = {
  threw: 'galat',
  illegal: 'langkah tidak sah',
  stalled: 'mengulur giliran',
  timeout: 'kehabisan waktu',
  exit: 'program berhenti',
  memory: 'kehabisan memori',
  protocol: 'melanggar protokol',
};

const en = {
  ...WEB.en,
  tab: 'Replays',
  runOf: (games: string, game: string): string => `${games} games of ${game}`,
  report: 'Report',
  studyReport: 'Report of the study',
  filters: {
    run: 'Run',
    agent: 'Agent',
    result: 'Its result',
    winner: 'Winner',
    end: 'Ending',
    fault: 'Fault',
    from: 'From game',
  },
  all: 'All',
  results: { won: 'won', lost: 'lost' },
  anyFault: 'Any fault',
  faultName: (kind: FaultKind): string => kind,
  gameColumns: ['Game', 'Seats, with their ranks', 'Rounds', 'Ending'],
  rankOf: (agent: string): string => `Rank of ${agent}`,
  rank: (rank: number): string => `${rank}${['st', 'nd', 'rd'][rank - 1] ?? 'th'}`,
  game: (number: string): string => `Game ${number}`,
  earlierGames: 'Previous games',
  laterGames: 'Next games',
  searching: (reached: string): string => `Searching, at game ${reached}…`,
  noGames: 'No game fits.',
  noSuchGame: (number: string): string => `The run has no game ${number}.`,
  tooLong: (rounds: string, command: string): string =>
    `This game has ${rounds} rounds, which is too long for a page. To read it: ${command}`,
  notShown: (cause: string): string => `This game cannot be shown: ${cause}`,
  busy: 'Too many games are being replayed at once. Try again in a moment.',
  allGames: 'All games',
  earlierGame: 'Previous game',
  laterGame: 'Next game',
  noMore: 'No other game fits in that direction.',
  replaying: 'Playing the game again…',
  forfeits: (who: string, kind: string, message: string, standIn: string): string =>
    `${who} forfeits (${kind}): ${message}. ${standIn} plays on in its place.`,
  forfeitAt: (who: string, step: string): string => `${who} forfeits at step ${step}, and so ranks last`,
  wonByForfeit: (winners: readonly string[]): string =>
    winners.length === 0 ? 'Nobody wins' : `Winner: ${winners.join(', ')}`,
  afterForfeit: 'A seat that forfeited ranks last, and the others keep their order.',
  moves: { first: 'First', backTurn: 'Turn back', back: 'Back', step: 'Step', turn: 'Next turn', last: 'Last' },
  play: 'Play',
  pause: 'Pause',
  position: 'Position in the game',
  stepOf: (step: string, steps: string): string => `Step ${step} of ${steps}`,
  narration: 'The game so far',
  cashChart: 'Cash through the game',
};

const id: typeof en = {
  ...WEB.id,
  tab: 'Tayangan ulang',
  runOf: (games, game) => `${games} permainan ${game}`,
  report: 'Laporan (bahasa Inggris)',
  studyReport: 'Laporan studi (bahasa Inggris)',
  filters: {
    run: 'Turnamen',
    agent: 'Agen',
    result: 'Hasilnya',
    winner: 'Pemenang',
    end: 'Akhir',
    fault: 'Kesalahan',
    from: 'Mulai permainan',
  },
  all: 'Semua',
  results: { won: 'menang', lost: 'kalah' },
  anyFault: 'Kesalahan apa pun',
  faultName: (kind) => FAULTS_IN_INDONESIAN[kind],
  gameColumns: ['Permainan', 'Kursi dan peringkatnya', 'Putaran', 'Akhir'],
  rankOf: (agent) => `Peringkat ${agent}`,
  rank: (rank) => `ke-${rank}`,
  game: (number) => `Permainan ${number}`,
  earlierGames: 'Halaman sebelumnya',
  laterGames: 'Halaman berikutnya',
  searching: (reached) => `Mencari, sampai permainan ${reached}…`,
  noGames: 'Tidak ada permainan yang cocok.',
  noSuchGame: (number) => `Turnamen ini tidak punya permainan ${number}.`,
  tooLong: (rounds, command) =>
    `Permainan ini ${rounds} putaran, terlalu panjang untuk satu halaman. Untuk membacanya: ${command}`,
  notShown: (cause) =>
    `Permainan ini tidak bisa ditayangkan, karena agen atau berkasnya belum diizinkan, hilang, atau berubah.${DETAILS}${cause}`,
  busy: 'Terlalu banyak permainan yang sedang diputar ulang. Coba lagi sebentar.',
  allGames: 'Semua permainan',
  earlierGame: 'Permainan sebelumnya',
  laterGame: 'Permainan berikutnya',
  noMore: 'Tidak ada lagi permainan yang cocok ke arah itu.',
  replaying: 'Memainkan ulang…',
  forfeits: (who, kind, message, standIn) => `${who} gugur (${kind}): ${message}. ${standIn} menggantikannya.`,
  forfeitAt: (who, step) => `${who} gugur di langkah ${step}, jadi peringkatnya terakhir`,
  wonByForfeit: (winners) => (winners.length === 0 ? 'Tidak ada pemenang' : `Pemenang: ${winners.join(', ')}`),
  afterForfeit: 'Kursi yang gugur berperingkat terakhir, dan urutan yang lain tetap.',
  moves: {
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
  narration: 'Jalannya permainan',
  cashChart: 'Uang sepanjang permainan',
};

export type ViewerMessages = typeof en;

/** What the viewer of a run says. */
export const VIEWER: Catalogue<typeof en> = { en, id };
