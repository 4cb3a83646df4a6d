// Contenders are agents whose win rates are held against each other. They meet the same luck in the same seats.
import type { AgentSpec } from '../../agents/spec.js';
import type { Game } from '../../engine/game.js';
import { InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { checkTable } from '../plan/plan.js';
import { allSeatings, MAX_BLOCK, type Seating } from '../plan/schedule.js';
import { type Results, WIN } from '../play/results.js';
import { differenceInterval, type Interval, shareInterval } from '../stats/interval.js';
import { JointSums, type Sample } from '../stats/sums.js';
import type { RunSchedule } from './design.js';

/** An agent's wins for each seat that it played, and their interval. */
export interface Score extends Interval {
  readonly agent: string;
  readonly winRate: number;
}

/** One win rate less another. */
export interface Difference extends Interval {
  readonly difference: number;
}

/** The agents that each contender meets in turn. */
export interface Opponents {
  readonly agents: readonly AgentSpec[];
  /** One contender's games in a block. An entry is a place in `agents`, or `CONTENDER`. */
  readonly seatings: readonly Seating[];
}

const CONTENDER = -1;

/** The size of a table, checked. By default it is `wanted`, or the nearest that the game allows. */
export function tableSize(game: Game, wanted: number, given?: number): number {
  const seats = given ?? Math.max(game.players.min, Math.min(wanted, game.players.max));
  checkTable(game, seats, '--players is');
  return seats;
}

/** Every way to seat one of so many contenders with the field. A field that is too short for the table is repeated. */
export function planOpponents(field: readonly AgentSpec[], players: number, contenders = 2): Opponents {
  if (players === 1 && field.length > 0) throw new InputError('a game of one has no opponents, so leave out --against');
  const agents = [...new Set(field)];
  const length = Math.max(field.length, players - 1);
  const listed = Array.from({ length }, (_, at) => agents.indexOf(field[at % field.length]));
  const others = allSeatings(listed, players - 1);
  if (others === undefined || contenders * players * others.length > MAX_BLOCK) {
    throw new InputError(
      `${field.length} opponents at tables of ${players} make a block of over ${grouped(MAX_BLOCK)} games. List fewer, or lower --players`,
    );
  }
  const seatings = others.flatMap((rest) =>
    Array.from({ length: players }, (_, seat) => rest.toSpliced(seat, 0, CONTENDER)),
  );
  return { agents, seatings };
}

/** The field that the user named; or else a full table of the agent itself, where the odds start even. */
export function fieldOrSelf(
  game: Game,
  field: readonly AgentSpec[],
  self: AgentSpec,
  given?: number,
  contenders?: number,
): Opponents {
  const players = tableSize(game, field.length > 0 ? field.length + 1 : game.players.max, given);
  return planOpponents(field.length > 0 || players === 1 ? field : [self], players, contenders);
}

/** A schedule with these seatings. An entrant whose name is taken gets a number, so that the run's files tell them apart. */
export function seatedAs(entrants: readonly AgentSpec[], seatings: readonly Seating[]): RunSchedule {
  const agents: AgentSpec[] = [];
  for (const spec of entrants) {
    let { name } = spec;
    for (let copy = 2; agents.some((other) => other.name === name); copy++) name = `${spec.name} (${copy})`;
    agents.push({ ...spec, name });
  }
  return { agents, listed: [...agents.keys()], players: seatings[0].length, fixedSeats: false, seatings };
}

/** The contenders of one run, and their wins so far, block by block. */
export class Contenders {
  /** The contenders are its first entrants. */
  readonly schedule: RunSchedule;
  /** Games in a block. */
  readonly size: number;
  readonly #entrants: readonly AgentSpec[];
  readonly #seatings: readonly Seating[];
  readonly #wins: JointSums;
  /** How many seats each contender has in a block. */
  readonly #seats: number;

  private constructor(entrants: readonly AgentSpec[], seatings: readonly Seating[], contenders: number) {
    this.schedule = seatedAs(entrants, seatings);
    this.size = seatings.length;
    this.#entrants = entrants;
    this.#seatings = seatings;
    this.#wins = new JointSums(contenders);
    this.#seats = seatings.flat().filter((entrant) => entrant === 0).length;
  }

  /** Each contender plays the same games with the opponents, and never meets another. */
  static against({ agents, seatings }: Opponents, contenders: readonly AgentSpec[]): Contenders {
    const all = contenders.flatMap((_, contender) =>
      seatings.map((seating) => seating.map((at) => (at === CONTENDER ? contender : contenders.length + at))),
    );
    return new Contenders([...contenders, ...agents], all, contenders.length);
  }

  /** The two share each table as evenly as they can. */
  static headToHead(a: AgentSpec, b: AgentSpec, players: number): Contenders {
    const listed = [0, 1].flatMap((entrant) => Array<number>(Math.ceil(players / 2)).fill(entrant));
    return new Contenders([a, b], allSeatings(listed, players) ?? [], 2);
  }

  get blocks(): number {
    return this.#wins.blocks;
  }

  get games(): number {
    return this.blocks * this.size;
  }

  /** The most games, in whole blocks, that a budget allows. `flag` is how the error names it. */
  gamesWithin(budget: number, flag = '--games'): number {
    if (budget >= this.size) return budget - (budget % this.size);
    throw new InputError(`${flag} is ${grouped(budget)}, but one block takes ${grouped(this.size)} games`);
  }

  add(block: Results): void {
    const { open } = this.#wins;
    this.#seatings.forEach((seating, game) => {
      for (let seat = 0; seat < seating.length; seat++) {
        if (seating[seat] < open.length) open[seating[seat]] += block.win(game, seat);
      }
    });
    this.#wins.close();
  }

  score(contender: number, alpha?: number): Score {
    const rate = this.#wins.sample(contender, WIN * this.#seats);
    return { agent: this.#entrants[contender].name, winRate: rate.mean, ...shareInterval(rate, this.#seats, alpha) };
  }

  /** One contender's win rate less another's. */
  lead(a: number, b: number): Sample {
    return this.#wins.difference(a, WIN * this.#seats, b, WIN * this.#seats);
  }

  difference(a: number, b: number, alpha?: number): Difference {
    const lead = this.lead(a, b);
    return { difference: lead.mean, ...differenceInterval(lead, this.#seats, alpha) };
  }
}
