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
  /** In each block. */
  games: number;
  /** Pairs of their seats, in each block. */
  pairs: number;
  /** The entrant's, in all blocks, in twelfths. */
  wins: number;
}

export function matchupsOf(counts: Counts): Matchup[] {
  const { names } = counts.schedule;
  const { blocks } = counts.wins;
  const alone = counts.players === 1;
  const meetings = alone ? meetingsByPuzzle(counts) : meetingsAtTables(counts);
  return names.flatMap((agent, a) =>
    names.flatMap((opponent, b) => {
      const { games, pairs, wins } = meetings[a][b];
      if (a === b || games === 0) return [];
      const lead = alone
        ? counts.wins.difference(a, WIN, b, WIN)
        : counts.leads.sample(pairIndex(a, b), a > b ? pairs : -pairs);
      const score = scaled(lead, 0.5, 0.5);
      return {
        agent,
        opponent,
        games: games * blocks,
        wins: wins / WIN,
        opponentWins: meetings[b][a].wins / WIN,
        score: score.mean,
        ...shareInterval(score, alone ? 2 : games),
      };
    }),
  );
}

function meetingsByPuzzle({ schedule: { names }, wins }: Counts): Meeting[][] {
  return names.map((_, entrant) => names.map(() => ({ games: 1, pairs: 1, wins: wins.totals[entrant] })));
}

function meetingsAtTables({ schedule: { names, seatings }, seatingWins, players }: Counts): Meeting[][] {
  const meetings = names.map(() => names.map(() => ({ games: 0, pairs: 0, wins: 0 })));
  seatings.forEach((seating, place) => {
    seating.forEach((entrant, seat) => {
      seating.forEach((opponent, across) => {
        const meeting = meetings[entrant][opponent];
        meeting.pairs++;
        if (seating.indexOf(opponent) !== across) return;
        meeting.wins += seatingWins[place * players + seat];
        if (seating.indexOf(entrant) === seat) meeting.games++;
      });
    });
  });
  return meetings;
}
