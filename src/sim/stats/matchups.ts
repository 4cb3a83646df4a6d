import { WIN } from '../play/results.js';
import type { Counts } from './counts.js';
import { shareInterval } from './interval.js';
import { pairIndex, scaled } from './sums.js';

/** One agent against another, in the games that both sat in or, in a game of one, on the same puzzles. */
export interface Matchup {
  readonly agent: string;
  readonly opponent: string;
  readonly games: number;
  readonly wins: number;
  readonly opponentWins: number;
  /** How often the agent finished ahead of the opponent, a tie counting half. Par is 0.5. */
  readonly score: number;
  readonly low: number;
  readonly high: number;
}

/** What an entrant shares with an opponent. */
interface Meeting {
  games: number;
  /** The entrant's, in twelfths. */
  wins: number;
}

export function matchupsOf(counts: Counts): Matchup[] {
  const { names } = counts.schedule;
  const alone = counts.players === 1;
  const meetings = alone ? meetingsByPuzzle(counts) : meetingsAtTables(counts);
  return names.flatMap((agent, a) =>
    names.flatMap((opponent, b) => {
      const { games, wins } = meetings[a][b];
      if (a === b || games === 0) return [];
      const score = alone
        ? scaled(counts.wins.difference(a, WIN, b, WIN), 0.5, 0.5)
        : scaled(counts.leads.sample(pairIndex(a, b)), a > b ? 0.5 : -0.5, 0.5);
      return {
        agent,
        opponent,
        games,
        wins: wins / WIN,
        opponentWins: meetings[b][a].wins / WIN,
        score: score.mean,
        ...shareInterval(score, alone ? 2 : games / score.blocks),
      };
    }),
  );
}

function meetingsByPuzzle({ schedule: { names }, wins }: Counts): Meeting[][] {
  return names.map((_, entrant) => names.map(() => ({ games: wins.blocks, wins: wins.totals[entrant] })));
}

function meetingsAtTables(counts: Counts): Meeting[][] {
  const { schedule, cycle, seatingWins, players } = counts;
  const meetings = schedule.names.map(() => schedule.names.map(() => ({ games: 0, wins: 0 })));
  cycle.slice(0, counts.games).forEach((seating, place) => {
    seating.forEach((entrant, seat) => {
      for (const opponent of new Set(seating)) {
        const meeting = meetings[entrant][opponent];
        meeting.wins += seatingWins[place * players + seat];
        if (seating.indexOf(entrant) === seat) meeting.games += counts.gamesAt(place);
      }
    });
  });
  return meetings;
}
