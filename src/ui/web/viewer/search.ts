import { z } from 'zod';
import { FAULT_KINDS } from '../../../agents/fault.js';
import { agentAt, seatingOf } from '../../../sim/plan/job.js';
import type { Results } from '../../../sim/play/results.js';
import { GamesCsv } from '../../../sim/store/games-csv.js';
import type { Run } from '../../../sim/store/manifest.js';
import { counted, shortText } from '../server/requests.js';
import type { GameRow, GamesPage } from './protocol.js';
import { type Sign, skim } from './skim.js';

export const GAMES_QUERY = z.object({
  from: counted.pipe(z.number().min(1)).default(1),
  winner: shortText.optional(),
  end: shortText.optional(),
  fault: z.enum(['any', ...FAULT_KINDS]).optional(),
});

type GamesQuery = z.infer<typeof GAMES_QUERY>;

const PAGE = 50;
const GAMES_AT_A_TIME = 100;
/** A search reports back after this long, so that the page can show how far it is, or drop it. */
const SEARCH_MS = 2000;

/** The next games that fit the query. It holds no index, so its memory does not grow with the run. */
export async function findGames(run: Run, query: GamesQuery): Promise<GamesPage> {
  const csv = new GamesCsv(run);
  const signs = signsOf(query);
  const games: GameRow[] = [];
  const until = performance.now() + SEARCH_MS;
  let first = query.from - 1;
  do {
    if (signs.length > 0) first = await skim(csv, first, signs, until);
    const results = await csv.some(first, GAMES_AT_A_TIME);
    for (let at = 0; at < results.count; at++) {
      const row = rowOf(run, first, results, at);
      if (!fits(row, query)) continue;
      if (games.length === PAGE) return { games, next: row.number };
      games.push(row);
    }
    if (results.count < GAMES_AT_A_TIME) return { games, next: null };
    first += results.count;
  } while (performance.now() < until);
  return { games, next: first + 1 };
}

function rowOf({ job, kit }: Run, first: number, results: Results, at: number): GameRow {
  const seats = seatingOf(job, first + at).map((_, seat) => ({
    agent: agentAt(job, first + at, seat).name,
    won: results.win(at, seat) > 0,
    fault: FAULT_KINDS[results.fault(at, seat) - 1],
  }));
  return { number: first + at + 1, rounds: results.rounds(at), end: kit.game.endings[results.end(at)], seats };
}

function fits({ end, seats }: GameRow, query: GamesQuery): boolean {
  return (
    (query.end === undefined || end === query.end) &&
    (query.winner === undefined || seats.some(({ agent, won }) => won && agent === query.winner)) &&
    (query.fault === undefined || seats.some(({ fault }) => fault && [fault, 'any'].includes(query.fault ?? '')))
  );
}

/** What turns up in the rows of any game that fits. */
function signsOf({ end, fault, winner }: GamesQuery): Sign[] {
  const signs: Sign[] = [];
  if (fault !== undefined) signs.push({ words: fault === 'any' ? FAULT_KINDS : [fault] });
  if (end !== undefined) signs.push({ words: [end] });
  // In the file, a name's quotation marks are doubled, and a loser's is followed by a win of 0.
  if (winner !== undefined && !winner.includes('"')) signs.push({ words: [winner], unless: ',0,' });
  return signs;
}
