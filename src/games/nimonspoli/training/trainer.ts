// The loop of training. Each generation's games are played by one set of weights and learned from in one order, so the
// result does not depend on how many threads share them. Nothing depends on how many games are still to come.
import { isSound } from '../../../agents/nimonspoli/champion/weights.js';
import { deriveKey, keyOfText, Stream } from '../../../engine/stream.js';
import type { Pool } from '../../../sim/executors/threads/tasks.js';
import { Learner, type Learning, learningFrom, untrainedWeights } from './learner.js';
import type { Course, trainingTasks } from './tasks.js';

/** The games in a generation. */
export const GENERATION = 32;
/** The generations between two points of the curve, at each of which the work is saved. */
export const PERIOD = 32;
/** A past self is kept at every so many points, and the league has the latest few. */
const PAST_EVERY = 4;
const PAST_SELVES = 4;
/** Given weights start at this age in generations: old enough to keep what they know, and young enough to change. */
const GIVEN_AGE = 200;
/** Weights that call every game for the wrong seat have an error of 2, and a blind guess has at most 0.75. */
const MAX_ERROR = 0.75;

/** Sums over a period of the training, up to so many games in all. */
export interface Point {
  readonly games: number;
  readonly generations: number;
  readonly error: number;
  /** The games against the yardstick, and the sums of the learner's wins in them and of their squares. */
  readonly measured: number;
  readonly wins: number;
  readonly squares: number;
}

/** All that training needs to go on. */
export interface Progress extends Learning {
  readonly past: Float32Array[];
  /** The last point is of the period in progress. */
  readonly curve: Point[];
}

export function gamesOf({ curve }: Progress): number {
  return curve.at(-1)?.games ?? 0;
}

export function startingProgress(seed: string, given?: Float32Array): Progress {
  return { ...learningFrom(given ?? untrainedWeights(streamOf(seed, -1))), past: [], curve: [] };
}

function streamOf(seed: string, generation: number): Stream {
  return new Stream(deriveKey(keyOfText(`learn\n${seed}`), generation));
}

export interface Schedule {
  /** The size of Adam's first steps. */
  readonly rate: number;
  readonly fromGiven: boolean;
}

export class Trainer {
  readonly #progress: Progress;
  readonly #course: Course;
  readonly #schedule: Schedule;
  readonly #learner: Learner;

  /** It changes `progress` in place. */
  constructor(progress: Progress, course: Course, schedule: Schedule) {
    this.#progress = progress;
    this.#course = course;
    this.#schedule = schedule;
    this.#learner = new Learner(progress);
  }

  /** Plays and learns one generation. It returns false if the weights have diverged, and `progress` is then spoilt. */
  async advance(pool: Pool<typeof trainingTasks>, threads: number, signal?: AbortSignal): Promise<boolean> {
    const { weights, average, past, curve } = this.#progress;
    const course = this.#course;
    const first = gamesOf(this.#progress);
    // Long games come unevenly, so a thread gets more than one share if there are others to wait for.
    const shares = threads === 1 ? 1 : Math.min(GENERATION, 4 * threads);
    const edge = (share: number): number => first + Math.floor((share * GENERATION) / shares);
    const played = await Promise.all(
      Array.from({ length: shares }, (_, share) =>
        pool.run('play', { course, weights: average, past, from: edge(share), to: edge(share + 1) }, { signal }),
      ),
    );

    const generation = first / GENERATION;
    const age = generation + (this.#schedule.fromGiven ? GIVEN_AGE : 0);
    const rate = this.#schedule.rate / Math.sqrt(1 + age / 30);
    const averaging = 1 / (1 + Math.min(age / 8, 30 + generation / 10));
    const packs = played.map(({ lessons }) => lessons);
    const error = this.#learner.learn(packs, streamOf(course.seed, generation), rate, averaging);
    if (!(error <= MAX_ERROR) || !weights.every(isSound)) return false;

    const sums = generation % PERIOD === 0 ? undefined : curve.pop();
    const wins = played.flatMap((share) => share.wins);
    curve.push({
      games: first + GENERATION,
      generations: (sums?.generations ?? 0) + 1,
      error: (sums?.error ?? 0) + error,
      measured: (sums?.measured ?? 0) + wins.length,
      wins: wins.reduce((sum, win) => sum + win, sums?.wins ?? 0),
      squares: wins.reduce((sum, win) => sum + win * win, sums?.squares ?? 0),
    });
    if ((generation + 1) % (PERIOD * PAST_EVERY) === 0) past.push(average.slice());
    if (past.length > PAST_SELVES) past.shift();
    return true;
  }
}
