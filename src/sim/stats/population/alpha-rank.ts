// α-Rank (Omidshafiei and others, 2019). A population all plays one agent until a lone mutant takes it over, and an
// agent's mass is the share of time that it holds the population. The chances are kept as logarithms, since many are
// too small for a number to hold and yet decide the result.
import { type Payoffs, softmax } from './payoffs.js';

/** The size of the population and the strength of selection, which are OpenSpiel's defaults. */
const MEMBERS = 50;
const SELECTION = 100;

export function alphaRankOf(payoffs: Payoffs): number[] {
  const agents = [...Array(payoffs.agents).keys()];
  const chances = chancesOfMutants(payoffs.players - 2);
  return stationary(agents.map((resident) => agents.map((mutant) => logFixation(payoffs, mutant, resident, chances))));
}

/**
 * A mutant and a resident meet at a table, and the one who wins less tends to copy the other. Any other seats are filled
 * from the population. For each number of mutants in it, from 1, this gives the chance of each number in those seats.
 */
function chancesOfMutants(seats: number): number[][] {
  return Array.from({ length: MEMBERS - 1 }, (_, otherMutants) => {
    const otherResidents = MEMBERS - 2 - otherMutants;
    const ways = Array.from(
      { length: seats + 1 },
      (_, drawn) => choose(otherMutants, drawn) * choose(otherResidents, seats - drawn),
    );
    return ways.map((count) => count / choose(MEMBERS - 2, seats));
  });
}

/** The logarithm of the chance that a lone mutant takes the population over. */
function logFixation(payoffs: Payoffs, mutant: number, resident: number, chances: number[][]): number {
  const leads = chances[0].map(
    (_, drawn) =>
      payoffs.beside(mutant, drawn, mutant, resident) - payoffs.beside(resident, drawn + 1, mutant, resident),
  );
  const terms = [0];
  for (const row of chances) {
    const lead = row.reduce((sum, chance, drawn) => sum + chance * leads[drawn], 0);
    terms.push(terms[terms.length - 1] - SELECTION * lead);
  }
  return -logSum(terms);
}

/** Grassmann, Taksar and Heyman's elimination. It never subtracts, so it works on logarithms, which it overwrites. */
function stationary(rates: number[][]): number[] {
  for (let last = rates.length - 1; last > 0; last--) {
    const leaving = logSum(rates[last].slice(0, last));
    for (const row of rates.slice(0, last)) {
      row[last] -= leaving;
      for (let to = 0; to < last; to++) row[to] = logSum([row[to], row[last] + rates[last][to]]);
    }
  }
  const masses = [0];
  for (let to = 1; to < rates.length; to++) masses.push(logSum(masses.map((mass, from) => mass + rates[from][to])));
  return softmax(masses);
}

function logSum(logs: readonly number[]): number {
  const top = Math.max(...logs);
  return top + Math.log(logs.reduce((sum, log) => sum + Math.exp(log - top), 0));
}

function choose(count: number, taken: number): number {
  return taken === 0 ? 1 : (choose(count - 1, taken - 1) * count) / taken;
}
