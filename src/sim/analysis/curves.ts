import type { Game, Outcome } from '../../engine/game.js';
import type { Seating } from '../plan/schedule.js';

/** Rounds past this many are not followed. */
const MAX_ROUNDS = 2000;
/** The curves stop once this share of the games is over, so that a few long ones do not squeeze the rest. */
const SHOWN = 0.95;

/** The mean of a figure over each agent's seats, round by round. A game that has ended keeps its last figure. */
export interface Curves {
  /** The measure `cash`, where the game has it, and otherwise the outcome's score. */
  readonly figure: 'cash' | 'score';
  readonly rounds: readonly number[];
  /** Each agent that sat in a sampled game, with its mean at each of the rounds. */
  readonly agents: readonly { readonly agent: string; readonly means: readonly number[] }[];
}

/** One game's figure for each seat, by round: at the start, and then at the last position of each round. */
export type Course = Map<number, readonly number[]>;

/** Notes a game's first position, and returns its figures. */
export function startCourse(course: Course, game: Game, start: Outcome): readonly number[] {
  return noteRound(course, game, { ...start, rounds: Math.max(0, start.rounds - 1) });
}

export function noteRound(course: Course, { measures }: Game, { rounds, seats }: Outcome): readonly number[] {
  const cash = measures.indexOf('cash');
  const figures = seats.map((seat) => (cash < 0 ? seat.score : seat.measures[cash]));
  if (course.size <= MAX_ROUNDS || course.has(rounds)) course.set(rounds, figures);
  return figures;
}

export class CurveSums {
  readonly #names: readonly string[];
  readonly #seats: number[];
  /** By how much each entrant's total changes in each round. A game that is over changes nothing. */
  readonly #changes = new Map<number, number[]>();
  readonly #lastRounds: number[] = [];

  constructor(names: readonly string[]) {
    this.#names = names;
    this.#seats = names.map(() => 0);
  }

  add(seating: Seating, figures: Course): void {
    let before: readonly number[] = seating.map(() => 0);
    for (const [round, now] of figures) {
      const changes = this.#changes.get(round) ?? this.#names.map(() => 0);
      for (const [seat, entrant] of seating.entries()) changes[entrant] += now[seat] - before[seat];
      this.#changes.set(round, changes);
      before = now;
    }
    for (const entrant of seating) this.#seats[entrant]++;
    this.#lastRounds.push(Math.max(...figures.keys()));
  }

  curves({ measures }: Game): Curves {
    const ends = this.#lastRounds.toSorted((a, b) => a - b);
    const last = ends[Math.ceil(SHOWN * ends.length) - 1];
    const steps = [...this.#changes].filter(([round]) => round <= last).sort(([a], [b]) => a - b);
    const agents = this.#names.flatMap((agent, entrant) => {
      const seats = this.#seats[entrant];
      let total = 0;
      const means = steps.map(([, changes]) => {
        total += changes[entrant];
        return total / seats;
      });
      return seats === 0 ? [] : { agent, means };
    });
    return { figure: measures.includes('cash') ? 'cash' : 'score', rounds: steps.map(([round]) => round), agents };
  }
}
