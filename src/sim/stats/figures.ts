import type { Results } from '../play/results.js';
import { type Interval, shareInterval } from './interval.js';
import { Sums } from './sums.js';

export interface Mean extends Interval {
  readonly mean: number;
}

/** What a designer asks of a game, beside its length and its seats. Each is a mean over games, with a 95% interval. */
export interface Figures {
  /** How often the seat that would have won at half time did not win. Seats that led together count as one. */
  readonly leaderLoses: Mean;
  /** The winner's score less the best of the others', in the game's own unit. */
  readonly margin: Mean;
  /** Those on the board at the end, in a game that has any. */
  readonly buildings?: Mean;
}

const [LEADER_LOSES, MARGIN, BUILDINGS] = [0, 1, 2];

/** A game tends to have many buildings or none, so a run that has seen few must still allow for two hotels in one. */
const FULL_COLOUR = 10;

/** Sums the figures of games that were played `withFigures`. */
export class FigureSums {
  /** Where the added measures begin. */
  readonly #first: number;
  readonly #sums = new Sums(3);
  /** The range of each figure in single games, which is never empty. */
  readonly #least = [0, 0, 0];
  readonly #most = [1, 1, FULL_COLOUR];
  #games = 0;
  #hasBuildings = false;

  constructor(ownMeasures: number) {
    this.#first = ownMeasures;
  }

  add(block: Results): void {
    const { seats, measures } = block.shape;
    const [led, score, buildings] = [this.#first, this.#first + 1, this.#first + 2];
    this.#games = block.count;
    this.#hasBuildings = buildings < measures;
    for (let game = 0; game < block.count; game++) {
      let [leaders, losers, built, best, next] = [0, 0, 0, 0, -Infinity];
      for (let seat = 0; seat < seats; seat++) {
        leaders += block.measure(game, seat, led);
        if (block.win(game, seat) === 0) losers += block.measure(game, seat, led);
        if (this.#hasBuildings) built += block.measure(game, seat, buildings);
        if (block.rank(game, seat) < block.rank(game, best)) best = seat;
      }
      for (let seat = 0; seat < seats; seat++)
        if (seat !== best) next = Math.max(next, block.measure(game, seat, score));
      this.#note(LEADER_LOSES, losers / Math.max(leaders, 1));
      this.#note(MARGIN, block.measure(game, best, score) - next);
      this.#note(BUILDINGS, built);
    }
    this.#sums.close();
  }

  summary(): Figures {
    const [leaderLoses, margin] = [this.#meanOf(LEADER_LOSES), this.#meanOf(MARGIN)];
    return { leaderLoses, margin, ...(this.#hasBuildings && { buildings: this.#meanOf(BUILDINGS) }) };
  }

  #note(figure: number, value: number): void {
    this.#sums.open[figure] += value;
    this.#least[figure] = Math.min(this.#least[figure], value);
    this.#most[figure] = Math.max(this.#most[figure], value);
  }

  /** It is bounded as a share of its range, so the interval leans as that of a figure that is mostly 0 should. */
  #meanOf(figure: number): Mean {
    const [least, range] = [this.#least[figure], this.#most[figure] - this.#least[figure]];
    const { blocks, mean, scatter } = this.#sums.sample(figure, this.#games);
    const { low, high } = shareInterval(
      { blocks, mean: (mean - least) / range, scatter: scatter / range ** 2 },
      this.#games,
    );
    return { mean, low: least + low * range, high: least + high * range };
  }
}
