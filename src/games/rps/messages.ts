import type { Hand } from '../../engine/rps/rules.js';
import type { Catalogue } from '../../ui/messages/language.js';

const en = {
  title: 'Gunting Kertas Batu (scissors, paper, rock)',
  hands: { scissors: 'scissors', paper: 'paper', rock: 'rock' } satisfies Record<Hand, string>,
  random: 'random',
  computer: 'Computer',
  player: (number: number): string => `Player ${number}`,

  start: 'Start',
  scores: 'Scores',
  reset: 'Reset the scores',
  exit: 'Exit',
  againstComputer: (agent: string): string => `Against the computer (${agent})`,
  twoPlayers: 'Two players',
  back: 'Back',

  nameOf: (player: string): string => `${player}, your name`,
  nameTaken: (name: string): string => `${name} is the other side's name. Choose another.`,
  yourThrow: (name: string, choices: string): string => `${name}, your throw (${choices})`,
  hiddenThrows: 'What you type is not shown, so that the other player cannot see it.',
  goOn: 'Throw again?',
  confirmReset: 'Set all the scores to 0?',
  wasReset: 'The scores are reset.',
  computerFailed: (cause: string): string =>
    `The computer's agent has failed, and it throws at random from now on: ${cause}`,

  thrown: (round: number, first: string, firstHand: string, second: string, secondHand: string): string =>
    `Throw ${round}: ${first} shows ${firstHand}, and ${second} shows ${secondHand}.`,
  takes: (name: string): string => `${name} wins the throw.`,
  tie: 'It is a tie.',
  score: (score: string): string => `Score: ${score}.`,
  wins: (name: string, more: number, fewer: number): string => `${name} wins the match, ${more} to ${fewer}.`,
  drawn: (each: number): string => `The match is drawn, ${each} to ${each}.`,
};

const id: typeof en = {
  title: 'Gunting Kertas Batu',
  hands: { scissors: 'gunting', paper: 'kertas', rock: 'batu' },
  random: 'acak',
  computer: 'Komputer',
  player: (number) => `Pemain ${number}`,

  start: 'Mulai',
  scores: 'Skor',
  reset: 'Atur ulang skor',
  exit: 'Keluar',
  againstComputer: (agent) => `Lawan komputer (${agent})`,
  twoPlayers: 'Dua pemain',
  back: 'Kembali',

  nameOf: (player) => `${player}, namamu`,
  nameTaken: (name) => `${name} sudah dipakai lawanmu. Pilih nama lain.`,
  yourThrow: (name, choices) => `${name}, pilihanmu (${choices})`,
  hiddenThrows: 'Ketikanmu tidak ditampilkan, supaya tidak terlihat oleh lawan.',
  goOn: 'Main lagi?',
  confirmReset: 'Kembalikan semua skor ke 0?',
  wasReset: 'Skor sudah diatur ulang.',
  computerFailed: (cause) => `Agen komputer gagal, dan mulai sekarang ia memilih secara acak: ${cause}`,

  thrown: (round, first, firstHand, second, secondHand) =>
    `Ronde ${round}: ${first} memilih ${firstHand}, dan ${second} memilih ${secondHand}.`,
  takes: (name) => `${name} memenangi ronde ini.`,
  tie: 'Seri.',
  score: (score) => `Skor: ${score}.`,
  wins: (name, more, fewer) => `${name} memenangi pertandingan, ${more} lawan ${fewer}.`,
  drawn: (each) => `Pertandingan berakhir seri, ${each} lawan ${each}.`,
};

export type RpsMessages = typeof en;

export const RPS: Catalogue<RpsMessages> = { en, id };
