import type { NumberParameter, Parameters, ValuesOf } from '../parameters.js';
import { MAX_AMOUNT } from './board.js';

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

export const RULE_OPTIONS = {
  jailFreeCard: { default: false, about: 'adds a get-out-of-jail card to the chance deck' },
  roundCap: whole(1000, 'rounds after which an unattended game with no limit is stopped', 1),
} satisfies Parameters;

export const SETTINGS = { ...BOARD_SETTINGS, ...RULE_OPTIONS };

export type Settings = ValuesOf<typeof SETTINGS>;
