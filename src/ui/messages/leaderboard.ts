import { type Catalogue, DECIMAL_MARK, type Language, percentIn } from './language.js';

/** A person or a COM's strategy, at one game. */
export interface Profile {
  readonly game: string;
  readonly name: string;
  readonly com: boolean;
  /** Seats played, so a strategy that takes two at one table has two. */
  readonly games: number;
  /** Each of k joint winners has 1/k. */
  readonly wins: number;
  readonly rating: number;
}

const en = {
  tab: 'Leaderboard',
  title: 'Leaderboard',
  columns: ['Rank', 'Player', 'Kind', 'Rating', 'Games', 'Wins', 'Win rate'],
  person: 'person',
  empty: 'No match has counted yet. Finish one with no set dice or hints, in the terminal or the browser.',
  counted: 'This match counts for the leaderboard.',
  repeated: 'This match has been finished before, and counts for the leaderboard only once.',
  notCounted: (cause: string): string => `This match could not be put on the leaderboard: ${cause}`,
  damaged: (path: string, keptAs: string): string =>
    `${path} is damaged. It is kept as ${keptAs}, and the leaderboard starts again.`,
};

const id: typeof en = {
  tab: 'Peringkat',
  title: 'Papan peringkat',
  columns: ['Urutan', 'Pemain', 'Jenis', 'Rating', 'Main', 'Menang', 'Rasio menang'],
  person: 'orang',
  empty:
    'Belum ada permainan yang dihitung. Selesaikan satu tanpa mengatur dadu atau saran, di terminal atau peramban.',
  counted: 'Permainan ini dihitung di papan peringkat.',
  repeated: 'Permainan ini sudah pernah diselesaikan, dan hanya dihitung sekali di papan peringkat.',
  notCounted: (cause) => `Permainan ini gagal dicatat di papan peringkat: ${cause}`,
  damaged: (path, keptAs) =>
    `${path} rusak. Berkas itu disimpan sebagai ${keptAs}, dan papan peringkat dimulai dari awal.`,
};

export const LEADERBOARD: Catalogue<typeof en> = { en, id };

/** The cells under `columns`, a row for each profile. */
export function leaderboardRows(profiles: readonly Profile[], lang: Language): string[][] {
  const { person } = LEADERBOARD[lang];
  return profiles.map(({ name, com, rating, games, wins }, at) => [
    String(at + 1),
    name,
    com ? 'COM' : person,
    rating.toFixed(0),
    String(games),
    String(Number(wins.toFixed(2))).replace('.', DECIMAL_MARK[lang]),
    percentIn(wins / games, lang),
  ]);
}
