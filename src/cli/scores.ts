import type { Score } from '../sim/experiments/contest.js';
import { formatTable } from '../support/table.js';
import { rateCells } from './rates.js';

/** "95% interval", for an alpha of 0.05. */
export function intervalName(alpha: number): string {
  return `${Number((100 * (1 - alpha)).toFixed(4))}% interval`;
}

export function scoreTable(scores: readonly Score[], alpha: number): string {
  const rows = scores.map((score) => [score.agent, ...rateCells(score)]);
  return formatTable([['Agent', 'Win rate', intervalName(alpha)], ...rows], 'lrr');
}
