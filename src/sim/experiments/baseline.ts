import type { Schedule } from '../plan/schedule.js';
import { type Results, WIN } from '../play/results.js';
import { differenceInterval, type Interval } from '../stats/interval.js';
import { seatsHeld } from '../stats/standings.js';
import { Sums } from '../stats/sums.js';

/** How far a win rate has moved from the sweep's first point. Blocks are paired, so the luck that they share cancels. */
export interface Change extends Interval {
  readonly winRate: number;
}

/** Remembers each entrant's wins in each block of a sweep's first point, and measures later points against them. */
export class Baseline {
  readonly #schedule: Schedule;
  readonly #seats: readonly number[];
  readonly #firstWins: Uint32Array[];
  #atFirstPoint = true;
  #sums: Sums;

  constructor(schedule: Schedule, blocks: number) {
    this.#schedule = schedule;
    this.#seats = seatsHeld(schedule);
    this.#firstWins = schedule.names.map(() => new Uint32Array(blocks));
    this.#sums = new Sums(schedule.names.length);
  }

  /** Takes the block that begins at game `first` of the results. */
  addBlock(results: Results, first: number): void {
    const { open, blocks } = this.#sums;
    this.#schedule.seatings.forEach((seating, place) => {
      for (let seat = 0; seat < seating.length; seat++) open[seating[seat]] += results.win(first + place, seat);
    });
    this.#firstWins.forEach((wins, entrant) => {
      if (this.#atFirstPoint) wins[blocks] = open[entrant];
      open[entrant] -= wins[blocks];
    });
    this.#sums.close();
  }

  /** Ends a point, and gives each entrant's change. The first point has none. */
  closePoint(): Change[] | undefined {
    const changes = this.#seats.map((seats, entrant) => {
      const change = this.#sums.sample(entrant, WIN * seats);
      return { winRate: change.mean, ...differenceInterval(change, seats) };
    });
    const wasFirst = this.#atFirstPoint;
    this.#atFirstPoint = false;
    this.#sums = new Sums(changes.length);
    return wasFirst ? undefined : changes;
  }
}
