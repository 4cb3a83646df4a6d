import { expect } from 'vitest';
import { deriveKey, Stream } from '../../../src/engine/stream.js';
import { seatingOf } from '../../../src/sim/plan/job.js';
import { allSeatings, drawRotation, rotatedSeating, type Schedule } from '../../../src/sim/plan/schedule.js';
import { Results, WIN } from '../../../src/sim/play/results.js';
import { Tally } from '../../../src/sim/stats/tally.js';

export const GAME = { endings: ['limit', 'last'], measures: ['cash'] };

/** How many times over the simulations run. With more than 1, they print their figures. */
export const EFFORT = Number(process.env.SIMULATION_EFFORT ?? 1);

export function streamOf(seed: number): Stream {
  return new Stream(deriveKey(2024, seed));
}

/** The share of seeded trials that hit, and the slack to allow it for chance. With more effort, it is printed. */
export function frequency(trials: number, hits: (stream: Stream) => boolean) {
  const stream = streamOf(trials);
  const count = trials * EFFORT;
  let total = 0;
  for (let trial = 0; trial < count; trial++) total += Number(hits(stream));
  if (EFFORT > 1) process.stdout.write(`${expect.getState().currentTestName}: ${(total / count).toFixed(4)}\n`);
  return { share: total / count, slack: 2 * Math.sqrt((0.05 * 0.95) / count) };
}

/** The schedule for a list such as `ABBB`. */
export function scheduleOf(letters: string, players = letters.length): Schedule {
  const names = [...new Set(letters)];
  const listed = [...letters].map((letter) => names.indexOf(letter));
  return { names, seatings: allSeatings(listed, players) ?? [] };
}

/** The schedule for so many agents, named from 0, whose tables are drawn. */
export function largeField(agents: number, players: number, seed = 'test'): Schedule {
  const listed = [...Array(agents).keys()];
  const rotation = drawRotation(listed, players, seed);
  return { names: listed.map(String), seatings: listed.map((game) => rotatedSeating(rotation, game)), rotation };
}

/** Results from each seat's score: the highest wins, unless it is 0. A seat's cash is its score. */
export function resultsOf(games: number[][]): Results {
  const results = new Results({ seats: games[0].length, measures: 1 }, games.length);
  games.forEach((scores, game) => {
    const best = Math.max(...scores);
    const winners = scores.filter((score) => score === best).length;
    const seats = scores.map((score) => ({
      win: score === best && best !== 0 ? WIN / winners : 0,
      rank: 1 + scores.filter((other) => other > score).length,
      fault: 0,
      measures: [Math.round(score)],
    }));
    results.set(game, 10 + (game % 2), game % 2, seats);
  });
  return results;
}

/**
 * Games that obey the Plackett–Luce model exactly: a seat scores its strength plus Gumbel noise. With chance `shared`,
 * all the games of a block have the same noise, which belongs to the seat or to the entrant.
 */
export function planted(
  schedule: Schedule,
  elos: number[],
  blocks: number,
  stream: Stream,
  { shared = 0, by = 'seat' } = {},
): Results {
  const noise = () => -Math.log(-Math.log(stream.fraction()));
  const games = [];
  for (let block = 0; block < blocks; block++) {
    const luck = stream.fraction() < shared ? Array.from({ length: Math.max(4, elos.length) }, noise) : undefined;
    for (const _ of schedule.seatings) {
      const score = (entrant: number, seat: number) =>
        (elos[entrant] * Math.LN10) / 400 + (luck?.[by === 'seat' ? seat : entrant] ?? noise());
      games.push(seatingOf(schedule, games.length).map(score));
    }
  }
  return resultsOf(games);
}

export function summaryOf(schedule: Schedule, ...runs: Results[]) {
  const tally = new Tally(schedule, GAME);
  for (const results of runs) tally.add(results);
  return tally.summary();
}
