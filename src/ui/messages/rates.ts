// Rates and their differences, as the terminal and the reports write them.
import type { Interval } from '../../sim/stats/interval.js';
import { percent } from '../../support/text.js';

/** A win rate and its interval, as two cells of a table. */
export function rateCells({ winRate, low, high }: { readonly winRate: number } & Interval): string[] {
  return [percent(winRate), `${percent(low)} to ${percent(high)}`];
}

/** A difference of two rates, in percentage points. */
export function points(difference: number, digits = 1): string {
  return (100 * difference).toFixed(digits);
}

export function signedPoints(difference: number, digits = 1): string {
  return `${difference > 0 ? '+' : ''}${points(difference, digits)}`;
}

/** A difference and its interval, as two cells of a table. */
export function differenceCells(difference: number, { low, high }: Interval, digits = 1): string[] {
  return [signedPoints(difference, digits), `${signedPoints(low, digits)} to ${signedPoints(high, digits)}`];
}
