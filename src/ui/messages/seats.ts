import { DETAILS } from './faults.js';
import type { Catalogue } from './language.js';

const en = {
  howMany: (least: number, most: number): string => `How many players? (${least}-${most}): `,
  seatHelp: (usual: string, all: string): string =>
    `For each, type a name, or com for a computer player (${usual}), or com:STRATEGY.\nStrategies: ${all}.`,
  player: (number: number): string => `Player ${number}: `,
  order: (players: string): string => `Turn order: ${players}`,
  count: (least: number, most: number, given: number): string =>
    `--players takes ${least} to ${most} players, such as Ana,com, and has ${given}`,
  savedCount: (saved: number, given: number): string => `the save has ${saved} players, and --players has ${given}`,
  badName: (name: string, reason: string): string => `${name} cannot be a player's name: ${reason}`,
  problems: {
    empty: 'it is empty',
    control: 'it holds a control character',
    space: 'it holds a space (an underscore will do)',
    comment: 'it starts with #, which marks a comment in a save',
    reserved: 'BANK and SYSTEM are reserved',
    repeated: 'it is already taken by another player',
  },
  tooLong: (limit: number): string => `it is longer than ${limit} characters`,
  badAgent: (_strategy: string, details: string): string => details,
  notLoaded: (who: string, strategy: string, usual: string): string =>
    `${who} was played by ${strategy}, which is not a built-in agent, so ${usual} plays instead. A save cannot run a file or a program: to use one, name it in --players.`,
};

const id: typeof en = {
  howMany: (least, most) => `Berapa pemain? (${least}-${most}): `,
  seatHelp: (usual, all) =>
    `Untuk tiap pemain, ketik nama, atau com untuk komputer (${usual}), atau com:STRATEGI.\nStrategi: ${all}.`,
  player: (number) => `Pemain ${number}: `,
  order: (players) => `Urutan giliran: ${players}`,
  count: (least, most, given) =>
    `--players harus berisi ${least} sampai ${most} pemain, misalnya Ana,com, bukan ${given}`,
  savedCount: (saved, given) => `simpanan itu berisi ${saved} pemain, sedangkan --players berisi ${given}`,
  badName: (name, reason) => `${name} tidak bisa menjadi nama pemain: ${reason}`,
  problems: {
    empty: 'namanya kosong',
    control: 'ada karakter kendali di dalamnya',
    space: 'ada spasi di dalamnya (pakailah garis bawah)',
    comment: 'diawali #, yang menandai komentar dalam simpanan',
    reserved: 'BANK dan SYSTEM adalah nama khusus',
    repeated: 'sudah dipakai pemain lain',
  },
  tooLong: (limit) => `panjangnya lebih dari ${limit} karakter`,
  badAgent: (strategy, details) => `agen ${strategy} tidak bisa dimuat.${DETAILS}${details}`,
  notLoaded: (who, strategy, usual) =>
    `${who} tadinya dimainkan oleh ${strategy}, yang bukan agen bawaan, jadi ${usual} menggantikannya. Simpanan tidak boleh menjalankan berkas atau program: sebutkan di --players untuk memakainya.`,
};

/** Who may sit at a match. */
export const SEATS: Catalogue<typeof en> = { en, id };
