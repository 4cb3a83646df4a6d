import type { Match, SeatView } from '../../engine/game.js';
import type { Coach } from '../coach.js';
import type { Language } from '../messages/language.js';

/** A match as the coach saw it. It is plain JSON, its seats count from 0, and its figures are shares of a win. */
export interface Review {
  /** Each seat's chance to win as each round began. The first is the round in which the review begins. */
  readonly chances: readonly { readonly round: number; readonly chances: readonly number[] }[];
  readonly seats: readonly SeatReview[];
  /** The costliest few of each seat, the worst first. */
  readonly mistakes: readonly Mistake[];
}

/** `start + luck + play = end`. */
export interface SeatReview {
  readonly name: string;
  readonly start: number;
  /** What dice and cards gave beyond their average. Over many matches it comes to nothing, however anyone plays. */
  readonly luck: number;
  /** The rest, which is due to everyone's decisions. */
  readonly play: number;
  /** Its share of the win. */
  readonly end: number;
  /** What its own decisions cost in all. */
  readonly lost: number;
  /** The round in which it forfeited, if it did. No later luck or decision counts as its own. */
  readonly forfeited?: number;
}

export interface Mistake {
  readonly seat: number;
  readonly round: number;
  /** How many of the reviewed actions came before it, plus 1. In a stored game, it is the viewer's and the export's step. */
  readonly step: number;
  readonly chosen: string;
  readonly better: string;
  /** The seat's chance with the better choice, and how much less it had with its own. */
  readonly chance: number;
  readonly cost: number;
}

/** A mistake that is yet to be worded. */
interface Judged extends Omit<Mistake, 'chosen' | 'better'> {
  readonly view: SeatView;
  readonly chosen: readonly unknown[];
  readonly better: readonly unknown[];
}

interface Totals {
  luck: number;
  lost: number;
  forfeited?: number;
  worst: Judged[];
}

const MISTAKES_A_SEAT = 3;
/** The coach's own error is about this large, so a decision that costs less is not named. */
const LEAST_COST = 0.01;

/** Follows a match action by action, and keeps only what its review needs. */
export class Reviewer {
  readonly #coach: Coach;
  readonly #names: readonly string[];
  readonly #seats: Totals[];
  readonly #chances: Review['chances'][number][] = [];
  /** The worst answer so far in this round, by seat and matter. */
  readonly #answers = new Map<string, Judged>();
  #step = 0;

  /** `names` are by seat. */
  constructor(coach: Coach, names: readonly string[]) {
    this.#coach = coach;
    this.#names = names;
    this.#seats = names.map(() => ({ luck: 0, lost: 0, worst: [] }));
  }

  /** `match` is a copy from just before the legal `action`. It is kept, and must not change. */
  add(match: Match, action: unknown): void {
    const round = match.outcome().rounds;
    this.#step++;
    if (round !== this.#chances.at(-1)?.round) {
      this.#chances.push({ round, chances: this.#chancesIn(match) });
      this.#answers.clear();
    }
    // Once all the others have forfeited, nothing can change the result.
    if (this.#seats.filter(({ forfeited }) => forfeited === undefined).length < 2) return;
    for (const [seat, luck] of this.#coach.luckOf(match, action).entries()) {
      if (this.#seats[seat].forfeited === undefined) this.#seats[seat].luck += luck;
    }
    if (this.#seats[match.actor].forfeited === undefined) this.#judge(match.view(match.actor), action, round);
  }

  forfeit(seat: number, round: number): void {
    this.#seats[seat].forfeited = round;
  }

  /** `wins` are each seat's share of the win. */
  review(wins: readonly number[], lang: Language): Review {
    const seats = this.#seats.map(({ luck, lost, forfeited }, seat) => {
      const end = wins[seat];
      const start = this.#chances[0]?.chances[seat] ?? end;
      return { name: this.#names[seat], start, luck, play: end - start - luck, end, lost, forfeited };
    });
    const mistakes = this.#seats
      .flatMap(({ worst }) => worst)
      .sort((a, b) => b.cost - a.cost)
      .map(({ view, ...mistake }) => {
        const worded = (actions: readonly unknown[]): string => this.#coach.describe(view, actions, this.#names, lang);
        return { ...mistake, chosen: worded(mistake.chosen), better: worded(mistake.better) };
      });
    return { chances: this.#chances, seats, mistakes };
  }

  /** Each seat knows its own hand and so its own chance best, but those need not add up to 1. */
  #chancesIn(match: Match): number[] {
    const own = this.#seats.map(({ forfeited }, seat) =>
      forfeited === undefined ? this.#coach.chances(match.view(seat))[seat] : 0,
    );
    const sum = own.reduce((a, b) => a + b);
    return own.map((chance) => chance / (sum || 1));
  }

  #judge(view: SeatView, action: unknown, round: number): void {
    const { seat } = view;
    const totals = this.#seats[seat];
    const [{ actions: better, chance }] = this.#coach.options(view);
    const cost = chance - this.#coach.chanceOf(view, action);
    const matter = `${seat} ${this.#coach.matterOf(view) ?? this.#step}`;
    const earlier = this.#answers.get(matter);
    if (cost <= (earlier?.cost ?? 0)) return;
    const judged = { seat, round, step: this.#step, chosen: [action], better, chance, cost, view };
    this.#answers.set(matter, judged);
    totals.lost += cost - (earlier?.cost ?? 0);
    totals.worst = [...totals.worst, judged]
      .filter((mistake) => mistake !== earlier && mistake.cost >= LEAST_COST)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MISTAKES_A_SEAT);
  }
}
