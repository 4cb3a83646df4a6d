import { type Roll, sumOf } from '../dice.js';

/**
 * Who plays when, by a roll each: the highest goes first, and those who tie roll again among themselves.
 * A match always runs in seat order, so this is for whoever fills the seats.
 */
export function rollForOrder<Entrant>(entrants: readonly Entrant[], roll: (entrant: Entrant) => Roll): Entrant[] {
  if (entrants.length < 2) return [...entrants];
  const sums = entrants.map((entrant) => sumOf(roll(entrant)));
  const highestFirst = [...new Set(sums)].sort((a, b) => b - a);
  return highestFirst.flatMap((sum) => {
    const tied = entrants.filter((_, at) => sums[at] === sum);
    return rollForOrder(tied, roll);
  });
}
