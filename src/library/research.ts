import type { CompareOptions, Comparison } from '../sim/research/compare.js';
import type { Sweep, SweepOptions, SweepPoint } from '../sim/research/sweep.js';

export type { CompareOptions, Comparison, Sweep, SweepOptions, SweepPoint };

// The runner is loaded at the first call, since every agent's file imports this package and most want none of it.

/** Plays paired blocks until it can say which of two agents is better. If the signal aborts, it throws its reason. */
export async function compare(options: CompareOptions): Promise<Comparison> {
  const { runComparison } = await import('../sim/research/compare.js');
  const { finished } = await import('../sim/research/study.js');
  return finished(await runComparison(options), options.signal);
}

/** Plays one tournament, with the same luck, at each point of a grid. It writes no files. */
export async function sweep(options: SweepOptions): Promise<Sweep> {
  const { planSweep, playSweep } = await import('../sim/research/sweep.js');
  const { finished } = await import('../sim/research/study.js');
  return finished(await playSweep(await planSweep(options), options), options.signal);
}
