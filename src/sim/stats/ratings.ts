import { type Interval, jStat, normalQuantile, studentQuantile } from './interval.js';
import { dot } from './sums.js';

/** Games between the same players. One may hold several seats. */
interface Table {
  /** A player's index for each seat. */
  readonly seats: readonly number[];
  readonly games: number;
}

/** How the players' wins vary together from block to block. The games of a block are not independent. */
interface Clusters {
  readonly blocks: number;
  /** The sum over blocks of the product of two players' distances from their mean wins. */
  scatter(a: number, b: number): number;
}

/** In Elo points, with a mean of 0: a lead of 400 is ten times the chance to win at the same table. */
export interface Rating extends Interval {
  readonly rating: number;
}

const ELO = 400 / Math.LN10;
/** The prior's standard deviation, about 700 Elo. It keeps the rating of one who always or never wins finite. */
const PRIOR = 4;
/** Variance that is assumed beyond what was seen, in wins, so that blocks that all agree leave some doubt. */
const UNSEEN_WINS = 3;
const MAX_STEPS = 100;
const SETTLED = 1e-10;

type Matrix = number[][];

/**
 * Fits the Plackett–Luce model of the winner to all games at once. `wins` has each player's total, and each game must
 * give out one win in all.
 */
export function fitRatings(wins: readonly number[], tables: readonly Table[], clusters: Clusters): Rating[] {
  const strengths = wins.map(() => 0);
  let model = modelAt(strengths, tables);
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const slope = wins.map((won, player) => won - model.expected[player] - strengths[player] / PRIOR ** 2);
    const step = model.covariance.map((row) => dot(row, slope));
    const longest = Math.max(...step.map(Math.abs));
    if (longest < SETTLED) break;
    // Newton's step overshoots far from the answer, where the likelihood is nearly flat.
    for (const player of step.keys()) strengths[player] += step[player] / Math.max(1, longest);
    model = modelAt(strengths, tables);
  }
  const margins = marginsOf(model, clusters);
  return strengths.map((strength, player) => ({
    rating: ELO * strength,
    low: ELO * (strength - margins[player]),
    high: ELO * (strength + margins[player]),
  }));
}

interface Model {
  readonly expected: number[];
  /** The variance of each player's wins, were the games independent. */
  readonly variances: number[];
  /** The inverse of the posterior's curvature, for strengths that are measured from their mean. */
  readonly covariance: Matrix;
}

function modelAt(strengths: readonly number[], tables: readonly Table[]): Model {
  const expected = strengths.map(() => 0);
  const curvature = strengths.map(() => strengths.map(() => 0));
  const weights = strengths.map(Math.exp);
  for (const { seats, games } of tables) {
    const total = seats.reduce((sum, player) => sum + weights[player], 0);
    for (const player of seats) {
      const share = (games * weights[player]) / total;
      expected[player] += share;
      for (const other of seats) {
        if (other === player) continue;
        const link = (share * weights[other]) / total;
        curvature[player][player] += link;
        curvature[player][other] -= link;
      }
    }
  }
  const variances = curvature.map((row, player) => row[player]);
  for (const [player, row] of curvature.entries()) row[player] += 1 / PRIOR ** 2;
  // No game says where the mean lies, so the prior's doubt about it is taken out.
  const covariance = jStat()
    .inv(curvature)
    .map((row) => {
      const mean = row.reduce((sum, cell) => sum + cell) / row.length;
      return row.map((cell) => cell - mean);
    });
  return { expected, variances, covariance };
}

/** The sandwich estimate, with the block as the unit. It is never wider than the prior. */
function marginsOf({ covariance, variances }: Model, clusters: Clusters): number[] {
  const { blocks } = clusters;
  const widest = normalQuantile() * PRIOR;
  if (blocks < 2) return variances.map(() => widest);
  const meat = variances.map((variance, a) => {
    const row = variances.map((_, b) => (clusters.scatter(a, b) * blocks) / (blocks - 1));
    row[a] += (UNSEEN_WINS * variance) / (UNSEEN_WINS + variance) + 1 / PRIOR ** 2;
    return row;
  });
  return covariance.map((bread) => {
    const spread = meat.map((row) => dot(row, bread));
    return Math.min(widest, studentQuantile(blocks) * Math.sqrt(dot(bread, spread)));
  });
}
