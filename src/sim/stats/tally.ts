import type { Schedule } from '../plan/schedule.js';
import { BlockJoiner, type Results } from '../play/results.js';
import { Counts, type Scoring } from './counts.js';
import { type Matchup, matchupsOf } from './matchups.js';
import { type SeatRecord, type Standing, seatsOf, standingsOf } from './standings.js';

/** What the whole blocks of a run say. With none, rates and means are 0, and a rate's interval is from 0 to 1. */
export interface Summary {
  readonly games: number;
  readonly blocks: number;
  /** Best first, by win rate. */
  readonly standings: readonly Standing[];
  /** Each ordered pair of agents that met. */
  readonly matchups: readonly Matchup[];
  /** Empty for a game of one. */
  readonly seats: readonly SeatRecord[];
  /** How many games ended in each way. */
  readonly endings: Readonly<Record<string, number>>;
  readonly meanRounds: number;
}

/** A run's statistics. It keeps sums, not games, and they do not depend on how the results were cut up. */
export class Tally {
  readonly #counts: Counts;
  readonly #joiner: BlockJoiner;

  constructor(schedule: Schedule, game: Scoring) {
    this.#counts = new Counts(schedule, game);
    const shape = { seats: this.#counts.players, measures: game.measures.length };
    this.#joiner = new BlockJoiner(shape, schedule.seatings.length);
  }

  /** Takes the next games in schedule order, however many. A block counts once it is whole. */
  add(results: Results): void {
    for (const blocks of this.#joiner.add(results)) this.#counts.add(blocks);
  }

  summary(): Summary {
    const counts = this.#counts;
    const { games } = counts;
    return {
      games,
      blocks: counts.wins.blocks,
      standings: standingsOf(counts),
      matchups: matchupsOf(counts),
      seats: seatsOf(counts),
      endings: Object.fromEntries(counts.game.endings.map((end, at) => [end, counts.endings[at]])),
      meanRounds: counts.rounds / Math.max(1, games),
    };
  }
}
