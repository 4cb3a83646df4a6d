import * as z from 'zod';
import { FAULT_KINDS } from '../../../agents/fault.js';
import { agentAt, seatingOf } from '../../../sim/plan/job.js';
import type { Results } from '../../../sim/play/results.js';
import { GamesCsv } from '../../../sim/store/games-csv.js';
import type { Run } from '../../../sim/store/manifest.js';
import { counted, shortText } from '../server/requests.js';
import type { GameRow, GamesPage } from './protocol.js';

export const gameNumber = counted.pipe(z.number().min(1));

export const GAMES_QUERY = z.object({
  from: gameNumber.default(1),
  /** With this, the search runs backwards. */
  before: gameNumber.optional(),
  limit: counted.pipe(z.number().min(1).max(50)).default(50),
  agent: shortText.optional(),
  result: z.enum(['won', 'lost']).optional(),
  winner: shortText.optional(),
  end: shortText.optional(),
  fault: z.enum(['any', ...FAULT_KINDS]).optional(),
});

type GamesQuery = z.infer<typeof GAMES_QUERY>;

/** A search reads a few games at first, since most pages need no more, and twice as many each time. */
const GAMES_AT_A_TIME = { least: 128, most: 8192 };
/** A search reports back after this long, so that the page can show how far it is, or drop it. */
const SEARCH_MS = 1000;

/** The nearest games that fit the query. It holds no index, so its memory does not grow with the run. */
export async function findGames(run: Run, query: GamesQuery): Promise<GamesPage> {
  const csv = new GamesCsv(run);
  const back = query.before !== undefined;
  const games: GameRow[] = [];
  const until = performance.now() + SEARCH_MS;
  /** How many games come before the point that the search has reached. */
  let reached = back ? Math.min(Number(query.before) - 1, run.manifest.games) : query.from - 1;
  for (let size = GAMES_AT_A_TIME.least; ; size = Math.min(2 * size, GAMES_AT_A_TIME.most)) {
    const first = back ? Math.max(0, reached - size) : reached;
    const results = await csv.some(first, back ? Math.max(1, reached - first) : size);
    const count = back ? Math.min(results.count, reached - first) : results.count;
    for (let step = 0; step < count; step++) {
      const row = rowOf(run, first, results, back ? count - 1 - step : step);
      if (!fits(row, query)) continue;
      if (games.length === query.limit) return { games, next: back ? row.number + 1 : row.number };
      games.push(row);
    }
    reached = back ? first : first + count;
    if (back ? reached === 0 : count < size) return { games, next: null };
    if (performance.now() > until) return { games, next: reached + 1 };
  }
}

/** The game at this place in results that begin with the game `first`. */
export function rowOf({ job, kit }: Run, first: number, results: Results, at: number): GameRow {
  const seats = seatingOf(job, first + at).map((_, seat) => ({
    agent: agentAt(job, first + at, seat).name,
    won: results.win(at, seat) > 0,
    rank: results.rank(at, seat),
    fault: FAULT_KINDS[results.fault(at, seat) - 1],
  }));
  return { number: first + at + 1, rounds: results.rounds(at), end: kit.game.endings[results.end(at)], seats };
}

/** An agent has won a game if any of its seats has a share of the win, and has lost it if it sat and none has. */
function fits({ end, seats }: GameRow, { agent, result, winner, fault, ...query }: GamesQuery): boolean {
  const won = (name: string): boolean => seats.some((seat) => seat.won && seat.agent === name);
  return (
    (query.end === undefined || end === query.end) &&
    (agent === undefined || seats.some((seat) => seat.agent === agent)) &&
    (agent === undefined || result === undefined || won(agent) === (result === 'won')) &&
    (winner === undefined || won(winner)) &&
    (fault === undefined || seats.some((seat) => seat.fault !== undefined && [seat.fault, 'any'].includes(fault)))
  );
}
