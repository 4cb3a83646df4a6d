import type { NumberParameter, Parameters, ValuesOf } from '../parameters.js';

function whole(value: number, min: number, max: number, about: string): NumberParameter {
  return { default: value, min, max, integer: true, about };
}

const MILLION = 1_000_000;

export const SETTINGS = {
  startingCash: whole(1500, 0, MILLION, 'what each player starts with'),
  salary: whole(200, 0, MILLION, 'paid for passing or reaching Start'),
  bail: whole(50, 0, MILLION, 'the price of leaving jail'),
  wealthTax: whole(200, 0, MILLION, 'the wealth tax'),
  incomeTax: whole(200, 0, MILLION, 'the flat income tax'),
  incomeTaxPercent: whole(10, 0, 100, 'income tax as a percentage of fortune'),
  monopoliesToWin: whole(2, 1, 8, 'how many whole colours win the game'),
  roundCap: whole(1000, 1, MILLION, 'rounds after which an unattended game is stopped'),
} satisfies Parameters;

export type Settings = ValuesOf<typeof SETTINGS>;
