import type { Sample } from './sums.js';

/** `a` or `b` is the better one, or they are `level`: less than the margin apart. */
export type Finding = 'a' | 'b' | 'level';

/** With fewer, the variance is too poorly known for the normal approximation. */
export const MIN_BLOCKS = 30;

/**
 * Scatter that is assumed beyond what was seen, in blocks that one side swept. Where such upsets are rare, a stretch
 * with few of them shows both too large a lead and too small a variance. With less than this, that fools the test.
 */
const UNSEEN = 8;

/**
 * Two generalised sequential probability ratio tests on the paired difference A − B: 0 against `margin`, and 0 against
 * −`margin`. Ask after every block; `undefined` means play on. However often it is asked, the chance that the first
 * finding is false is at most `alpha`.
 */
export function judge({ blocks, mean, scatter }: Sample, margin: number, alpha: number): Finding | undefined {
  if (blocks < MIN_BLOCKS) return undefined;
  const variance = (scatter + UNSEEN) / (blocks - 1);
  // The log-likelihood ratio of the test on the leader's side. The other test's is lower, so it never holds things up.
  const ratio = (blocks * margin * (Math.abs(mean) - margin / 2)) / variance;
  // Equals can be told apart in error in two ways, so each gets half of alpha.
  if (ratio >= Math.log(2 / alpha)) return mean > 0 ? 'a' : 'b';
  return ratio <= Math.log(alpha) ? 'level' : undefined;
}
