// A game may have many equilibria. This is the one that logit play tends to as it grows more exact (McKelvey and
// Palfrey's limiting quantal response equilibrium), so twins share alike and the agents' order does not matter.
//
// With exactness λ, each share is in proportion to exp(λ × its agent's payoff). At λ = 0 the shares are even, and the
// solutions from there on form a curve, which is followed by its length since it may turn back in λ. A point of the
// curve is the logarithm of each share, and then λ.
import { dot } from '../sums.js';
import { type Payoffs, softmax } from './payoffs.js';

/** Here no agent can gain more than ln(agents) / λ by leaving. */
const EXACT_ENOUGH = 1e6;
const MAX_STEPS = 5000;
const NEWTON_STEPS = 8;
const SETTLED = 1e-7;
/** A step that moves a share further than this, or turns more than this cosine, may have jumped to another curve. */
const [MAX_MOVE, MIN_COSINE] = [0.1, 0.95];
/** Curves truly cross where agents are twins. A step that is this small a share of λ may pass over another. */
const CROSSING = 1e-6;

type Vector = number[];

/** A point of the curve, and the way on from it. */
interface Place {
  readonly point: Vector;
  /** Of length 1. */
  readonly direction: Vector;
  /** The sign of a determinant that keeps its sign along a curve, except where another crosses it. */
  readonly orientation: number;
}

/** The shares of a symmetric Nash equilibrium. */
export function equilibriumOf(payoffs: Payoffs): number[] {
  const { agents } = payoffs;
  const start = [...Array<number>(agents).fill(-Math.log(agents)), 0];
  let place = placeAt(payoffs, start, [...Array<number>(agents).fill(0), 1]);
  let length = 1;
  for (let step = 0; step < MAX_STEPS && place.point[agents] < EXACT_ENOUGH; step++) {
    const next = stepFrom(payoffs, place, length);
    place = next ?? place;
    length *= next === undefined ? 1 / 3 : 2;
  }
  return sharesAt(place.point);
}

/** The place about so far on, unless the step may have jumped to another curve. */
function stepFrom(payoffs: Payoffs, { point, direction, orientation }: Place, length: number): Place | undefined {
  const found = corrected(
    payoffs,
    point.map((value, at) => value + length * direction[at]),
    direction,
  );
  if (found === undefined) return undefined;
  const before = sharesAt(point);
  const next = placeAt(payoffs, found, direction);
  const near = sharesAt(found).every((share, at) => Math.abs(share - before[at]) < MAX_MOVE);
  const sameCurve = next.orientation === orientation || length < CROSSING * (1 + point[payoffs.agents]);
  return near && sameCurve && dot(next.direction, direction) > MIN_COSINE ? next : undefined;
}

function sharesAt(point: Vector): Vector {
  return softmax(point.slice(0, -1));
}

/** The point of the curve that lies square to the direction from a guess, by Newton's method. */
function corrected(payoffs: Payoffs, guess: Vector, direction: Vector): Vector | undefined {
  let point = guess;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const { errors, slopes } = equationsAt(payoffs, point);
    const { solution: change } = solve([...slopes, [...direction]], [...errors, 0]);
    point = point.map((value, at) => value - change[at]);
    if (change.every((size, at) => Math.abs(size) < SETTLED * (1 + Math.abs(point[at])))) return point;
  }
  return undefined;
}

/** The way on is the one that is nearer to the previous direction. */
function placeAt(payoffs: Payoffs, point: Vector, previous: Vector): Place {
  const { slopes } = equationsAt(payoffs, point);
  const { solution, sign } = solve([...slopes, [...previous]], [...slopes.map(() => 0), 1]);
  const length = Math.hypot(...solution);
  return { point, direction: solution.map((value) => value / length), orientation: sign };
}

/** The first equation makes the shares add up to 1. Each other one holds an agent's share against the first agent's. */
function equationsAt(payoffs: Payoffs, point: Vector): { errors: Vector; slopes: Vector[] } {
  const { agents, companies, values } = payoffs;
  const exactness = point[agents];
  const shares = point.slice(0, agents).map(Math.exp);
  const chances = payoffs.chances(shares);
  const errors = [shares.reduce((sum, share) => sum + share, -1)];
  const slopes = [[...shares, 0]];
  for (let agent = 1; agent < agents; agent++) {
    const slope = point.map(() => 0);
    let lead = 0;
    for (let at = 0; at < companies.length; at++) {
      const part = chances[at] * (values[agent * companies.length + at] - values[at]);
      lead += part;
      for (const other of companies[at]) slope[other] -= exactness * part;
    }
    slope[agent] += 1;
    slope[0] -= 1;
    slope[agents] = -lead;
    errors.push(point[agent] - point[0] - exactness * lead);
    slopes.push(slope);
  }
  return { errors, slopes };
}

/** Gaussian elimination with partial pivoting, which also gives the determinant's sign. It overwrites the rows. */
function solve(rows: Vector[], right: Vector): { solution: Vector; sign: number } {
  const size = rows.length;
  let sign = 1;
  for (const [at, row] of rows.entries()) row.push(right[at]);
  for (let column = 0; column < size; column++) {
    let best = column;
    for (let at = column; at < size; at++) if (Math.abs(rows[at][column]) > Math.abs(rows[best][column])) best = at;
    const pivot = rows[best];
    rows[best] = rows[column];
    rows[column] = pivot;
    sign *= Math.sign(pivot[column]) * (best === column ? 1 : -1);
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[column] / pivot[column];
      for (let at = column; at <= size; at++) row[at] -= factor * pivot[at];
    }
  }
  return { solution: rows.map((row, at) => row[size] / row[at]), sign };
}
