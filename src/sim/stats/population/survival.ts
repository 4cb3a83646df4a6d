import { keyOfText, Stream } from '../../../engine/stream.js';
import { MAX_BLOCK, type Seating } from '../../plan/schedule.js';
import { type Results, WIN } from '../../play/results.js';
import {
  ALPHA,
  differenceInterval,
  type Interval,
  normalQuantile,
  shareInterval,
  studentQuantile,
} from '../interval.js';
import { Sums } from '../sums.js';
import { alphaRankOf } from './alpha-rank.js';
import { equilibriumOf } from './equilibrium.js';
import { makeups, Payoffs, seatingsOf } from './payoffs.js';

/** Which agents survive in a population. Every list is empty until there are `MIN_BLOCKS` blocks. */
export interface Survival {
  readonly blocks: number;
  /** Largest share first. `gain` is what one who changed to this agent would add to their win rate. */
  readonly equilibrium: readonly ({
    readonly agent: string;
    readonly share: number;
    readonly gain: number;
  } & Interval)[];
  /** The largest gain by the measured payoffs, and at 95% the most that it may be by the true ones. */
  readonly regret?: { readonly measured: number; readonly high: number };
  /** Largest mass first. */
  readonly alphaRank: readonly ({ readonly agent: string; readonly mass: number } & Interval)[];
  /** Those that are beyond chance. */
  readonly invasions: readonly Invasion[];
  /** Each agent invades the next, and the last invades the first. */
  readonly cycles: readonly (readonly string[])[];
  readonly payoffs: readonly Payoff[];
}

/** Alone among residents, the invader wins `gain` more than they do among themselves. */
export interface Invasion extends Interval {
  readonly invader: string;
  readonly resident: string;
  readonly gain: number;
}

export interface Payoff extends Interval {
  readonly agent: string;
  /** The agents in the other seats. */
  readonly others: readonly string[];
  readonly played: number;
  readonly winRate: number;
}

/** With fewer, resampling makes the intervals too narrow. */
export const MIN_BLOCKS = 20;
/** Blocks are resampled in this many groups, so that memory does not grow with the games. */
const GROUPS = 100;
/** 2.5% of 200 is a whole number, so with 199 resamples each bound is one of the resamples. */
const RESAMPLES = 199;
/** The solvers are accurate to one part in this many, so the bounds are rounded outwards to that. */
const GRAIN = 1e4;

/** Some of the make-ups in all their seatings: as many as one run's block can hold. */
interface Part {
  readonly seatings: Seating[];
  /** The cell of each seat of each game. */
  readonly cells: number[];
  readonly wins: Sums;
}

/** The wins of every agent at every make-up of the table. A block plays each make-up in all its seatings, on one deal. */
export class SurvivalTally {
  readonly #names: readonly string[];
  readonly #payoffs: Payoffs;
  readonly #parts: Part[] = [];
  readonly #groups: Float64Array[] = [];
  /** Each agent with each other one as the resident, and the cells of the two. */
  readonly #pairs: { invader: number; resident: number; alone: number; home: number }[];
  readonly #gains: Sums;

  constructor(names: readonly string[], players: number) {
    const payoffs = new Payoffs(names.length, players);
    this.#names = names;
    this.#payoffs = payoffs;
    // The tables of one or two agents come first, so that one part holds all that an invasion is judged by.
    for (const makeup of makeups(names.length, players).sort((a, b) => new Set(a).size - new Set(b).size)) {
      const seatings = seatingsOf(makeup);
      if ((this.#parts.at(-1)?.seatings.length ?? Infinity) + seatings.length > MAX_BLOCK) {
        this.#parts.push({ seatings: [], cells: [], wins: new Sums(payoffs.values.length) });
      }
      const part = this.#parts[this.#parts.length - 1];
      for (const seating of seatings) {
        part.seatings.push(seating);
        part.cells.push(...seating.map((agent, seat) => payoffs.cellOf(agent, seating.toSpliced(seat, 1))));
      }
    }
    this.#pairs = names.flatMap((_, invader) =>
      names.flatMap((_, resident) => {
        const [alone, home] = [invader, resident].map((agent) =>
          payoffs.cellOf(agent, Array(players - 1).fill(resident)),
        );
        return invader === resident ? [] : { invader, resident, alone, home };
      }),
    );
    this.#gains = new Sums(this.#pairs.length);
  }

  /** The seatings of each part. All parts must meet the same deals, in the same order. */
  get parts(): Seating[][] {
    return this.#parts.map(({ seatings }) => seatings);
  }

  add(part: number, block: Results): void {
    const { cells, wins } = this.#parts[part];
    const { players } = this.#payoffs;
    this.#groups[wins.blocks % GROUPS] ??= new Float64Array(wins.open.length);
    const group = this.#groups[wins.blocks % GROUPS];
    for (let game = 0, at = 0; game < block.count; game++) {
      for (let seat = 0; seat < players; seat++, at++) {
        const win = block.win(game, seat);
        wins.open[cells[at]] += win;
        group[cells[at]] += win;
      }
    }
    if (part === 0) {
      for (const [at, { alone, home }] of this.#pairs.entries())
        this.#gains.open[at] = wins.open[alone] - wins.open[home];
      this.#gains.close();
    }
    wins.close();
  }

  summary(): Survival {
    const { blocks } = this.#gains;
    if (blocks < MIN_BLOCKS || this.#parts.some(({ wins }) => wins.blocks < blocks)) {
      return { blocks: 0, equilibrium: [], alphaRank: [], invasions: [], cycles: [], payoffs: [] };
    }
    const payoffs = this.#measured();
    const invasions = this.invasions();
    const cycles = cyclesOf(this.#names, invasions);
    return {
      blocks,
      ...this.#shares(
        payoffs.map(({ winRate }) => winRate),
        blocks,
      ),
      invasions,
      cycles,
      payoffs,
    };
  }

  /** By cell. */
  #measured(): Payoff[] {
    const { companies } = this.#payoffs;
    const payoffs: Payoff[] = [];
    for (const { cells, wins } of this.#parts) {
      for (const cell of new Set(cells)) {
        const seats = this.#seatsIn(cell);
        const rate = wins.sample(cell, WIN * seats);
        payoffs[cell] = {
          agent: this.#names[Math.floor(cell / companies.length)],
          others: companies[cell % companies.length].map((other) => this.#names[other]),
          played: seats * wins.blocks,
          winRate: rate.mean,
          ...shareInterval(rate, seats),
        };
      }
    }
    return payoffs;
  }

  #seatsIn(cell: number): number {
    const { players, orders } = this.#payoffs;
    return players * orders[cell % orders.length];
  }

  /** Bonferroni's correction keeps the chance of any false invasion, and so of a false cycle, under 5%. */
  invasions(): Invasion[] {
    const { players } = this.#payoffs;
    return this.#pairs.flatMap(({ invader, resident }, at) => {
      const gain = this.#gains.sample(at, WIN * players);
      const interval = differenceInterval(gain, players, ALPHA / this.#pairs.length);
      if (interval.low <= 0) return [];
      return { invader: this.#names[invader], resident: this.#names[resident], gain: gain.mean, ...interval };
    });
  }

  #shares(measured: number[], blocks: number): Pick<Survival, 'equilibrium' | 'regret' | 'alphaRank'> {
    const payoffs = this.#payoffs;
    payoffs.values.set(measured);
    const [shares, masses] = [equilibriumOf(payoffs), alphaRankOf(payoffs)];
    const gains = payoffs.gains(shares);
    const stream = new Stream(keyOfText('resampling'));
    const resamples = Array.from({ length: RESAMPLES }, () => {
      payoffs.values.set(this.#resampled(measured, blocks, stream));
      return {
        shares: equilibriumOf(payoffs),
        masses: alphaRankOf(payoffs),
        regret: Math.max(...payoffs.gains(shares)),
      };
    });
    const regrets = resamples.map(({ regret }) => regret).sort((a, b) => b - a);
    const regret = Math.max(0, ...gains);
    return {
      equilibrium: this.#names
        .map((agent, at) => ({
          agent,
          share: shares[at],
          ...boundsOf(
            shares[at],
            resamples.map((other) => other.shares[at]),
          ),
          gain: gains[at],
        }))
        .sort((a, b) => b.share - a.share || b.gain - a.gain),
      regret: { measured: regret, high: Math.max(regret, regrets[ALPHA * (RESAMPLES + 1) - 1]) },
      alphaRank: this.#names
        .map((agent, at) => ({
          agent,
          mass: masses[at],
          ...boundsOf(
            masses[at],
            resamples.map((other) => other.masses[at]),
          ),
        }))
        .sort((a, b) => b.mass - a.mass),
    };
  }

  /** The payoffs of groups that are drawn again, spread as far from the measured ones as Student's t says they should be. */
  #resampled(measured: number[], blocks: number, stream: Stream): number[] {
    const groups = this.#groups.length;
    const totals = new Float64Array(measured.length);
    let drawn = 0;
    for (let draw = 0; draw < groups; draw++) {
      const at = stream.below(groups);
      const group = this.#groups[at];
      for (let cell = 0; cell < totals.length; cell++) totals[cell] += group[cell];
      drawn += Math.ceil((blocks - at) / groups);
    }
    const spread = (Math.sqrt(groups / (groups - 1)) * studentQuantile(groups)) / normalQuantile();
    return measured.map((value, cell) => value + spread * (totals[cell] / (WIN * drawn * this.#seatsIn(cell)) - value));
  }
}

function boundsOf(estimate: number, resampled: number[]): Interval {
  const sorted = resampled.toSorted((a, b) => a - b);
  const tail = (ALPHA / 2) * (RESAMPLES + 1);
  return {
    low: Math.floor(GRAIN * Math.min(estimate, sorted[tail - 1])) / GRAIN,
    high: Math.ceil(GRAIN * Math.max(estimate, sorted[RESAMPLES - tail])) / GRAIN,
  };
}

/** A shortest cycle through each invasion that lies on one. Two agents that invade each other coexist, which is no cycle. */
function cyclesOf(names: readonly string[], invasions: readonly Invasion[]): string[][] {
  const invades = (a: string, b: string): boolean =>
    invasions.some(({ invader, resident }) => invader === a && resident === b);
  const beaten = new Map(names.map((a) => [a, names.filter((b) => invades(a, b) && !invades(b, a))]));
  const cycles = new Map<string, string[]>();
  for (const [invader, residents] of beaten) {
    for (const resident of residents) {
      // A map visits the entries that are added while it is being read, which makes this a breadth-first search.
      const paths = new Map([[resident, [resident]]]);
      for (const [agent, path] of paths) {
        for (const next of beaten.get(agent) ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
      }
      const cycle = paths.get(invader);
      if (cycle === undefined) continue;
      const first = cycle.indexOf(names.find((name) => cycle.includes(name)) as string);
      const turned = [...cycle.slice(first), ...cycle.slice(0, first)];
      cycles.set(JSON.stringify(turned), turned);
    }
  }
  return [...cycles.values()].sort((a, b) => a.length - b.length);
}
