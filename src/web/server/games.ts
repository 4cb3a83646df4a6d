import { FAULT_KINDS } from '../../agents/fault.js';
import { agentAt, seatingOf } from '../../sim/job.js';
import type { Results } from '../../sim/results.js';
import { GamesCsv } from '../../sim/run/games-csv.js';
import { piecesOf, seekGame } from '../../sim/run/lines.js';
import type { Run } from '../../sim/run/manifest.js';
import type { GameRow, GamesPage } from '../protocol.js';
import type { GamesQuery } from './requests.js';

const PAGE = 50;
const GAMES_AT_A_TIME = 100;
/** A search reports back after this long, so that the page can show how far it is, or drop it. */
const SEARCH_MS = 500;

/** The next games that fit the query. It holds no index, so its memory does not grow with the run. */
export async function findGames(run: Run, query: GamesQuery): Promise<GamesPage> {
  const csv = new GamesCsv(run);
  const signs = signsOf(run, query);
  const games: GameRow[] = [];
  const until = performance.now() + SEARCH_MS;
  let first = query.from - 1;
  do {
    if (signs.length > 0) first = await skim(csv.path, first, signs, until);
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

/** Patterns that each turn up in the rows of any game that fits. Looking for them is far quicker than parsing. */
function signsOf({ kit }: Run, { end, fault, winner }: GamesQuery): RegExp[] {
  const signs: string[] = [];
  if (fault !== undefined) signs.push(fault === 'any' ? FAULT_KINDS.join('|') : fault);
  if (end !== undefined && kit.game.endings.includes(end)) signs.push(end);
  // A name that is not plain may be quoted in the file. A win of 0 is followed by a rank, which is never 0 or a fraction.
  if (winner !== undefined && /^[\w ./:=-]+$/.test(winner)) {
    signs.push(`${winner.replaceAll('.', '\\.')}(?!,0,\\d+,\\d+,[A-Za-z])`);
  }
  return signs.map((sign) => new RegExp(sign));
}

/** A game from `first` on, such that none before it can fit. */
async function skim(path: string, first: number, signs: readonly RegExp[], until: number): Promise<number> {
  let reached = first;
  let before = '';
  for await (const { bytes } of piecesOf(path, await seekGame(path, first, gameOfLine))) {
    const piece = bytes.toString('latin1');
    // A game's rows may lie across two pieces.
    const text = before + piece;
    if (signs.every((sign) => sign.test(text)) || performance.now() > until) break;
    reached = Math.max(reached, gameOfLine(piece.slice(piece.lastIndexOf('\n', piece.length - 2) + 1)) ?? 0);
    before = piece;
  }
  return reached;
}

function gameOfLine(line: string): number | undefined {
  const number = Number.parseInt(line.replace(/^"/, ''), 10);
  return Number.isNaN(number) ? undefined : number - 1;
}
