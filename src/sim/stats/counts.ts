import { cycleOf } from '../plan/job.js';
import type { Schedule, Seating } from '../plan/schedule.js';
import { type Results, WIN } from '../play/results.js';
import { JointSums, pairCount, pairIndex, RatioSums, Sums } from './sums.js';

/** What the statistics need to know of a game. */
export interface Scoring {
  readonly endings: readonly string[];
  readonly measures: readonly string[];
}

/** The running sums of a run. All are whole numbers, with wins in twelfths. Adding allocates nothing. */
export class Counts {
  readonly schedule: Schedule;
  readonly cycle: readonly Seating[];
  readonly game: Scoring;
  readonly players: number;
  /** By entrant. */
  readonly wins: JointSums;
  /** Wins as the ratings count them: a game that nobody won is shared by all. */
  readonly shares: JointSums;
  readonly seatWins: Sums;
  /** By pair: how often the later entrant ranked above the earlier one, less how often below. */
  readonly leads: RatioSums;
  /** By seating of the cycle, then seat. */
  readonly seatingWins: Float64Array;
  readonly faults: Float64Array;
  readonly ranks: Float64Array;
  /** By entrant, then measure. */
  readonly measures: Float64Array;
  readonly endings: Float64Array;
  rounds = 0;

  constructor(schedule: Schedule, game: Scoring) {
    const entrants = schedule.names.length;
    this.schedule = schedule;
    this.cycle = cycleOf(schedule);
    this.game = game;
    this.players = schedule.seatings[0].length;
    this.wins = new JointSums(entrants);
    this.shares = new JointSums(entrants);
    this.seatWins = new Sums(this.players);
    this.leads = new RatioSums(pairCount(entrants));
    this.seatingWins = new Float64Array(this.cycle.length * this.players);
    this.faults = new Float64Array(entrants);
    this.ranks = new Float64Array(entrants);
    this.measures = new Float64Array(entrants * game.measures.length);
    this.endings = new Float64Array(game.endings.length);
  }

  get games(): number {
    return this.wins.blocks * this.schedule.seatings.length;
  }

  /** How many games have had this seating of the cycle. */
  gamesAt(place: number): number {
    return Math.max(0, Math.ceil((this.games - place) / this.cycle.length));
  }

  /** Takes whole blocks. */
  add(results: Results): void {
    const size = this.schedule.seatings.length;
    for (let first = 0; first < results.count; first += size) {
      const place = this.games % this.cycle.length;
      for (let at = 0; at < size; at++) this.#addGame(results, first + at, place + at);
      this.wins.close();
      this.shares.close();
      this.seatWins.close();
      this.leads.close();
    }
  }

  #addGame(results: Results, game: number, place: number): void {
    const { players } = this;
    const seating = this.cycle[place];
    const measures = this.game.measures.length;
    this.rounds += results.rounds(game);
    this.endings[results.end(game)]++;
    let unwon = WIN;
    for (let seat = 0; seat < players; seat++) {
      const entrant = seating[seat];
      const win = results.win(game, seat);
      unwon -= win;
      this.wins.open[entrant] += win;
      this.shares.open[entrant] += win;
      this.seatWins.open[seat] += win;
      this.seatingWins[place * players + seat] += win;
      if (results.fault(game, seat) !== 0) this.faults[entrant]++;
      for (let at = 0; at < measures; at++) this.measures[entrant * measures + at] += results.measure(game, seat, at);
      this.#addRank(results, game, seating, seat);
    }
    if (unwon > 0) for (const entrant of seating) this.shares.open[entrant] += unwon / players;
  }

  #addRank(results: Results, game: number, seating: Seating, seat: number): void {
    const entrant = seating[seat];
    const rank = results.rank(game, seat);
    this.ranks[entrant] += rank;
    for (let before = 0; before < seat; before++) {
      const other = seating[before];
      if (other === entrant) continue;
      const otherRank = results.rank(game, before);
      // Arithmetic, since a branch on who won would be guessed wrong half of the time.
      const lead = Number(rank < otherRank) - Number(rank > otherRank);
      const pair = pairIndex(entrant, other);
      this.leads.open[pair] += entrant > other ? lead : -lead;
      this.leads.openChances[pair]++;
    }
  }
}
