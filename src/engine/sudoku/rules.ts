import type { Observer, Outcome } from '../game.js';
import type { Luck } from '../luck.js';
import type { Parameters } from '../parameters.js';
import { LEVELS } from './generator.js';
import { BLANK, CELLS, fitsAt, type Grid, isCell, isDigitOrBlank, listOf, optionsAt } from './grid.js';

export const SETTINGS = {
  level: { default: 'easy', choices: LEVELS, about: 'shows 36, 18 or 9 givens' },
  moves: { default: 200, min: 1, max: 100_000, integer: true, about: 'how many entries an agent may make' },
} as const satisfies Parameters;

export const ENDINGS = ['solved', 'limit'] as const;
export type Ending = (typeof ENDINGS)[number];

export const MEASURES = ['entries', 'unsolved'] as const;

/** A digit for a cell, in place of any earlier entry there. The digit 0 rubs the cell out. */
export interface Entry {
  readonly cell: number;
  readonly digit: number;
}

export interface Action extends Entry {
  readonly type: 'enter';
}

export type Refusal = 'over' | 'notAnEntry' | 'noSuchCell' | 'noSuchDigit' | 'given';

export type Event =
  | { readonly type: 'dealt'; readonly givens: Grid }
  | { readonly type: 'entered'; readonly move: number; readonly cell: number; readonly digit: number }
  | { readonly type: 'ended'; readonly end: Ending; readonly entries: number; readonly grid: Grid };

/** It holds no solution, so nothing can give one away: a grid is solved when it is full and nothing clashes. */
export interface State {
  readonly givens: Grid;
  readonly grid: number[];
  /** How many entries may be made, and how many have been. */
  readonly moves: number;
  entries: number;
  end: Ending | undefined;
  readonly luck: Luck;
  readonly observer: Observer<Event> | undefined;
}

export function copyState(state: State, luck: Luck): State {
  return { ...state, grid: [...state.grid], luck, observer: undefined };
}

export function enter(cell: number, digit: number): Action {
  return { type: 'enter', cell, digit };
}

/** Each digit that fits a blank cell or, if none does, the rubbing out of each entry. */
export function candidatesOf({ givens, grid, end }: State): Action[] {
  if (end !== undefined) return [];
  const fitting: Action[] = [];
  for (const cell of CELLS) {
    if (grid[cell] === BLANK) for (const digit of listOf(optionsAt(grid, cell))) fitting.push(enter(cell, digit));
  }
  if (fitting.length > 0) return fitting;
  return CELLS.filter((cell) => grid[cell] !== givens[cell]).map((cell) => enter(cell, BLANK));
}

/** A wrong digit is legal, even one that clashes: a refusal would tell the player that it is wrong. */
export function apply(state: State, action: Action): Refusal | undefined {
  if (state.end !== undefined) return 'over';
  if (action?.type !== 'enter') return 'notAnEntry';
  const { cell, digit } = action;
  if (!isCell(cell)) return 'noSuchCell';
  if (!isDigitOrBlank(digit)) return 'noSuchDigit';
  if (state.givens[cell] !== BLANK) return 'given';

  state.grid[cell] = digit;
  state.entries++;
  state.observer?.({ type: 'entered', move: state.entries, cell, digit });
  if (!state.grid.includes(BLANK) && unsolvedOf(state) === 0) finish(state, 'solved');
  else if (state.entries === state.moves) finish(state, 'limit');
  return undefined;
}

function finish(state: State, end: Ending): void {
  state.end = end;
  state.observer?.({ type: 'ended', end, entries: state.entries, grid: [...state.grid] });
}

/** How many cells are blank, or hold an entry that clashes. The player can count these too, so nothing is given away. */
function unsolvedOf({ givens, grid }: State): number {
  return CELLS.filter((cell) => givens[cell] === BLANK && !fitsAt(grid, cell)).length;
}

export function outcomeOf(state: State): Outcome {
  const { end, entries } = state;
  const unsolved = unsolvedOf(state);
  const seat = { rank: 1, won: end === 'solved', score: CELLS.length - unsolved, measures: [entries, unsolved] };
  return { end, rounds: entries, seats: [seat] };
}
