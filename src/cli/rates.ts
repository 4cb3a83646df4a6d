import type { Score } from '../sim/experiments/contest.js';
import { percent } from '../support/text.js';

/** A win rate and its interval, as two cells of a table. */
export function rateCells({ winRate, low, high }: Omit<Score, 'agent'>): string[] {
  return [percent(winRate), `${percent(low)} to ${percent(high)}`];
}

/** A difference of two rates, in percentage points. */
export function points(difference: number, digits = 1): string {
  return (100 * difference).toFixed(digits);
}

export function signedPoints(difference: number, digits = 1): string {
  return `${difference > 0 ? '+' : ''}${points(difference, digits)}`;
}
