import { loadLibrary } from '../../support/package.js';
import { type Sample, scaled } from './sums.js';

export interface Interval {
  readonly low: number;
  readonly high: number;
}

interface Distribution {
  cdf(x: number, first: number, second: number): number;
  inv(chance: number, first: number, second: number): number;
}

/** The package has no types; these are the parts that we use. */
interface JStat {
  beta: Distribution;
  normal: Distribution;
  studentt: { inv(chance: number, freedom: number): number };
  inv(matrix: number[][]): number[][];
}

let loaded: JStat | undefined;

/** Loaded at first use, so that no run waits for it to start. */
export function jStat(): JStat {
  loaded ??= loadLibrary<JStat>('jstat');
  return loaded;
}

/** The share of intervals that may miss, and of tests that may find a difference where there is none. */
export const ALPHA = 0.05;

/** Scatter that is assumed beyond what was seen, in games: blocks that all agree so far do not prove that all will. */
const UNSEEN_GAMES = 1.5;

/** More is assumed in whole blocks, won or lost by luck alone. This doubt fades as wins and losses both pile up. */
const UNSEEN_SWEEPS = 2;
const FADING = 3;

/** Puts the bounds between Clopper and Pearson's (0), which are too wide, and Jeffreys' (0.5), which miss too often. */
const SOFTENING = 0.15;

/** Beyond this jStat's quantile drifts, and the true one no longer moves. */
const MAX_FREEDOM = 1e6;

/**
 * jStat sums the beta distribution in at most 100 steps, which are too few where both of its parameters are large.
 * Beyond this the distribution is normal, to three thousandths of its standard deviation.
 */
const NORMAL_BETA = 1e5;

export function normalQuantile(alpha = ALPHA): number {
  return jStat().normal.inv(1 - alpha / 2, 0, 1);
}

export function studentQuantile(blocks: number, alpha = ALPHA): number {
  return blocks < 2 ? Infinity : jStat().studentt.inv(1 - alpha / 2, Math.min(blocks - 1, MAX_FREEDOM));
}

/** Bounds the mean of a share from 0 to 1, each block's being the mean of `games` games. See docs/statistics.md. */
export function shareInterval(share: Sample, games: number, alpha = ALPHA): Interval {
  const trials = effectiveTrials(share, games, alpha);
  const lowerBound = (rate: number): number =>
    rate <= 0 || trials === 0 ? 0 : Math.min(rate, betaOf(rate, trials).quantile(alpha / 2));
  return { low: lowerBound(share.mean), high: 1 - lowerBound(1 - share.mean) };
}

/** Bounds the mean of a paired difference between two shares, each of `games` games a block. */
export function differenceInterval(difference: Sample, games: number, alpha = ALPHA): Interval {
  const { low, high } = shareInterval(scaled(difference, 0.5, 0.5), 2 * games, alpha);
  return { low: 2 * low - 1, high: 2 * high - 1 };
}

/** The two-sided p-value for a true difference of 0. It is under 5% just when the 95% interval leaves 0 out. */
export function differenceP(difference: Sample, games: number): number {
  if (difference.mean === 0) return 1;
  const share = scaled(difference, 0.5 * Math.sign(difference.mean), 0.5);
  const trials = effectiveTrials(share, 2 * games, ALPHA);
  return Math.min(1, 2 * betaOf(share.mean, trials).cdf(0.5));
}

/** How many tosses of a coin would say as much as these blocks do. A block is worth one at least. */
function effectiveTrials({ blocks, mean, scatter }: Sample, games: number, alpha: number): number {
  const mostScatter = blocks * mean * (1 - mean);
  const unseen = UNSEEN_GAMES / games + UNSEEN_SWEEPS * Math.exp(-mostScatter / FADING);
  const worth = (mostScatter + unseen) / (scatter + unseen);
  const doubt = (normalQuantile(alpha) / studentQuantile(blocks, alpha)) ** 2;
  return Math.max(blocks, (blocks - 1) * worth * doubt);
}

/** The distribution whose low quantiles bound a rate from below. */
function betaOf(rate: number, trials: number): { cdf(x: number): number; quantile(chance: number): number } {
  const [a, b] = [rate * trials + SOFTENING, (1 - rate) * trials + 1 - SOFTENING];
  const mean = a / (a + b);
  const [{ cdf, inv }, first, second] =
    Math.min(a, b) < NORMAL_BETA
      ? [jStat().beta, a, b]
      : [jStat().normal, mean, Math.sqrt((mean * (1 - mean)) / (a + b + 1))];
  return { cdf: (x) => cdf(x, first, second), quantile: (chance) => inv(chance, first, second) };
}

/** Holm's correction: p-values that may each be held against one level, however many there are. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  [...ps.keys()]
    .sort((a, b) => ps[a] - ps[b])
    .forEach((at, smaller) => {
      floor = Math.max(floor, Math.min(1, ps[at] * (ps.length - smaller)));
      adjusted[at] = floor;
    });
  return adjusted;
}
