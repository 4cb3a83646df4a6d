import type { AgentSpec } from '../../agents/spec.js';
import type { Game } from '../../engine/game.js';
import { InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import type { Job } from '../plan/job.js';
import { checkTable, type Stage } from '../plan/plan.js';
import { allSeatings, MAX_BLOCK, type Seating } from '../plan/schedule.js';
import { type Results, WIN } from '../play/results.js';
import { differenceInterval, type Interval, shareInterval } from '../stats/interval.js';
import { JointSums, type Sample } from '../stats/sums.js';

/** An agent's wins for each seat that it played, and their interval. */
export interface Score extends Interval {
  readonly agent: string;
  readonly winRate: number;
}

/** The opponents that each contender meets in turn. */
export interface Arena {
  readonly opponents: readonly AgentSpec[];
  /** One contender's games in a block. An entry is a place in `opponents`, or `CONTENDER`. */
  readonly seatings: readonly Seating[];
}

const CONTENDER = -1;

/** The size of a table, checked. By default it is `wanted`, or the nearest that the game allows. */
export function tableSize(game: Game, wanted: number, given?: number): number {
  const seats = given ?? Math.max(game.players.min, Math.min(wanted, game.players.max));
  checkTable(game, seats, '--players is');
  return seats;
}

/** Every way to seat one contender with the field. A field that is too short for the table is repeated. */
export function planArena(field: readonly AgentSpec[], players: number): Arena {
  if (players === 1 && field.length > 0) throw new InputError('a game of one has no opponents, so leave out --against');
  const opponents = [...new Set(field)];
  const length = Math.max(field.length, players - 1);
  const listed = Array.from({ length }, (_, at) => opponents.indexOf(field[at % field.length]));
  const others = allSeatings(listed, players - 1);
  if (others === undefined || 2 * players * others.length > MAX_BLOCK) {
    throw new InputError(
      `${field.length} opponents at tables of ${players} make a block of over ${grouped(MAX_BLOCK)} games. List fewer, or lower --players`,
    );
  }
  const seatings = others.flatMap((rest) =>
    Array.from({ length: players }, (_, seat) => rest.toSpliced(seat, 0, CONTENDER)),
  );
  return { opponents, seatings };
}

/** Agents that meet the same luck in the same number of seats, and their wins so far, block by block. */
export class Contest {
  /** The contenders are its first entrants. */
  readonly job: Job;
  readonly #wins: JointSums;
  /** Each contender's, in a block. */
  readonly #seats: number;

  private constructor(job: Job, contenders: number) {
    this.job = job;
    this.#wins = new JointSums(contenders);
    this.#seats = job.seatings.flat().filter((entrant) => entrant === 0).length;
  }

  /** Each contender plays the arena's games, and never meets another. */
  static inArena(base: Stage['base'], contenders: readonly AgentSpec[], { opponents, seatings }: Arena): Contest {
    const all = contenders.flatMap((_, contender) =>
      seatings.map((seating) => seating.map((at) => (at === CONTENDER ? contender : contenders.length + at))),
    );
    return new Contest({ ...base, agents: [...contenders, ...opponents], seatings: all }, contenders.length);
  }

  /** The two share each table as evenly as they can. */
  static headToHead(base: Stage['base'], a: AgentSpec, b: AgentSpec, players: number): Contest {
    const listed = [0, 1].flatMap((entrant) => Array<number>(Math.ceil(players / 2)).fill(entrant));
    return new Contest({ ...base, agents: [a, b], seatings: allSeatings(listed, players) ?? [] }, 2);
  }

  get blocks(): number {
    return this.#wins.blocks;
  }

  get games(): number {
    return this.blocks * this.job.seatings.length;
  }

  /** Takes the block that begins at game `first` of the results. */
  addBlock(results: Results, first: number): void {
    const { open } = this.#wins;
    this.job.seatings.forEach((seating, place) => {
      for (let seat = 0; seat < seating.length; seat++) {
        if (seating[seat] < open.length) open[seating[seat]] += results.win(first + place, seat);
      }
    });
    this.#wins.close();
  }

  winRate(contender: number): Sample {
    return this.#wins.sample(contender, WIN * this.#seats);
  }

  score(contender: number, alpha?: number): Score {
    const rate = this.winRate(contender);
    return { agent: this.job.agents[contender].name, winRate: rate.mean, ...shareInterval(rate, this.#seats, alpha) };
  }

  /** The first contender's win rate less the second's. */
  lead(): Sample {
    return this.#wins.difference(0, WIN * this.#seats, 1, WIN * this.#seats);
  }

  leadInterval(alpha?: number): Interval {
    return differenceInterval(this.lead(), this.#seats, alpha);
  }
}
