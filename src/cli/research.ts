import { type Command, Option } from 'commander';
import type { Score } from '../sim/research/contest.js';
import { INTERRUPTED } from '../sim/stopping.js';
import { formatTable } from '../support/table.js';
import { percent } from '../support/text.js';
import { EXIT, note } from './output.js';
import { addAgentFlags } from './running.js';

/** Adds `--against` and `--opponent`, which both add to `into`. */
export function addFieldFlags(command: Command, about: string, into: string[]): Command {
  const single = new Option('--opponent <text>', 'one more agent for the field, never split at commas; repeatable');
  return addAgentFlags(command, new Option('--against <a,b,…>', about), single, into);
}

/** A difference of two rates, in percentage points. */
export function points(difference: number, digits = 1): string {
  return (100 * difference).toFixed(digits);
}

export function signedPoints(difference: number, digits = 1): string {
  return `${difference > 0 ? '+' : ''}${points(difference, digits)}`;
}

/** "95% interval", for an alpha of 0.05. */
export function intervalName(alpha: number): string {
  return `${Number((100 * (1 - alpha)).toFixed(4))}% interval`;
}

export function scoreTable(scores: readonly Score[], alpha: number): string {
  const rows = scores.map(({ agent, winRate, low, high }) => [
    agent,
    percent(winRate),
    `${percent(low)} to ${percent(high)}`,
  ]);
  return formatTable([['Agent', 'Win rate', intervalName(alpha)], ...rows], 'lrr');
}

/** Says why the work ended early, if it did, and sets the exit status. */
export function reportStop(what: string, stopped: string | undefined): void {
  if (stopped === undefined) return;
  note(`\nThe ${what} stopped early: ${stopped}.`);
  process.exitCode = stopped === INTERRUPTED ? EXIT.interrupted : EXIT.failed;
}
