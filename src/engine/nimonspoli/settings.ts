import type { NumberParameter, Parameters, ValuesOf } from '../parameters.js';
import { MAX_AMOUNT } from './board.js';
import { CARD_KINDS, CARDS, type CardKind, HAND_LIMIT } from './cards.js';

/** The most copies of one kind of skill card in a deck. */
export const MAX_COPIES = 20;

function whole(value: number, about: string, min = 0, max = MAX_AMOUNT): NumberParameter {
  return { default: value, min, max, integer: true, about };
}

/** The settings of a board's files, under their column names. */
export const BOARD_SETTINGS = {
  MAX_TURN: whole(15, 'rounds in a game; below 1 there is no limit', -MAX_AMOUNT),
  SALDO_AWAL: whole(1000, 'starting cash'),
  GO_SALARY: whole(200, 'salary for reaching GO'),
  JAIL_FINE: whole(50, 'fine to leave jail'),
  PPH_FLAT: whole(150, 'flat income tax'),
  PPH_PERSENTASE: whole(10, 'income tax as a percentage of wealth', 0, 100),
  PBM_FLAT: whole(200, 'luxury tax'),
} satisfies Parameters;

const COPIES = Object.fromEntries(
  CARD_KINDS.map((kind) => [`cards.${kind}`, whole(CARDS[kind].copies, `${kind} cards in the deck`, 0, MAX_COPIES)]),
) as Record<`cards.${CardKind}`, NumberParameter>;

export const RULE_OPTIONS = {
  jailFreeCard: { default: false, about: 'adds a get-out-of-jail card to the chance deck' },
  roundCap: whole(1000, 'rounds after which an unattended game with no limit is stopped', 1),
  auctions: { default: true, about: 'what is not bought is auctioned; otherwise it stays with the Bank' },
  winBy: { default: 'cash', choices: ['cash', 'wealth'] as const, about: 'what the winner has the most of at the end' },
  parkingPot: { default: false, about: "taxes, fines and the doctor's fee go to whoever next stops on free parking" },
  handLimit: whole(HAND_LIMIT, 'skill cards that a hand may keep', 1, HAND_LIMIT),
  ...COPIES,
  birthday: whole(100, 'what each other player gives on a birthday'),
  doctor: whole(700, "the doctor's fee"),
  election: whole(200, 'what an election pays to each other player'),
} satisfies Parameters;

export const SETTINGS = { ...BOARD_SETTINGS, ...RULE_OPTIONS };

export type Settings = ValuesOf<typeof SETTINGS>;
