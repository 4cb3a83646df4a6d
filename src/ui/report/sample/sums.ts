import type { Start } from '../../../engine/game.js';
import { Luck } from '../../../engine/luck.js';
import { blockOf, seatingOf } from '../../../sim/plan/job.js';
import { Results, resultOf } from '../../../sim/play/results.js';
import type { Run } from '../../../sim/store/manifest.js';
import { type BoardMap, blankTakings, type Takings } from '../map.js';
import { Course, CurveSums, type Curves } from './curves.js';
import type { Moves } from './source.js';

/** What the replayed games showed. */
export interface Sample {
  readonly games: number;
  /** How many deals of luck they are from. */
  readonly blocks: number;
  readonly curves: Curves;
  /** By tile, over all the games. Empty for a game with no board. */
  readonly takings: readonly Takings[];
}

/** What one of them showed. */
export interface Trace {
  readonly game: number;
  readonly course: Course;
  readonly takings: readonly Takings[];
}

export class SampleSums {
  readonly #run: Run;
  readonly #map: BoardMap | undefined;
  readonly #start: Start;
  readonly #curves: CurveSums;
  readonly #takings: Takings[];
  readonly #blocks = new Set<number>();
  #games = 0;

  constructor(run: Run, map: BoardMap | undefined) {
    this.#run = run;
    this.#map = map;
    this.#start = run.kit.game.prepare(run.job.setup);
    this.#curves = new CurveSums(run.job.agents.map(({ name }) => name));
    this.#takings = blankTakings(map);
  }

  get games(): number {
    return this.#games;
  }

  /** Goes through a game's moves. It returns nothing unless they lead to the `stored` result. */
  trace(game: number, { actions, faults }: Moves, stored: Results): Trace | undefined {
    const { job, kit } = this.#run;
    const takings = blankTakings(this.#map);
    const observer = this.#map?.watch(takings);
    const match = this.#start(stored.shape.seats, Luck.ofBlock(job.seed, blockOf(job, game)), observer);
    const course = new Course(kit.game, match.outcome());
    for (const action of actions) {
      if (match.apply(action) !== undefined) return undefined;
      course.note(match.outcome());
    }
    const replayed = new Results(stored.shape, 1);
    replayed.enter(0, kit.game, resultOf(match.outcome(), faults), faults);
    return stored.equals(replayed) ? { game, course, takings } : undefined;
  }

  add({ game, course, takings }: Trace): void {
    this.#games++;
    this.#blocks.add(blockOf(this.#run.job, game));
    this.#curves.add(seatingOf(this.#run.job, game), course);
    for (const [tile, { landings, rent, spent }] of takings.entries()) {
      this.#takings[tile].landings += landings;
      this.#takings[tile].rent += rent;
      this.#takings[tile].spent += spent;
    }
  }

  sample(): Sample | undefined {
    if (this.#games === 0) return undefined;
    const curves = this.#curves.curves(this.#run.kit.game);
    return { games: this.#games, blocks: this.#blocks.size, curves, takings: this.#takings };
  }
}
