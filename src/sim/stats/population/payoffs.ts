import { allSeatings } from '../../plan/schedule.js';

/** The agents in the other seats of a table, in rising order. */
type Company = readonly number[];

/** A symmetric game: what each agent wins in each company, whichever seats they take. */
export class Payoffs {
  readonly agents: number;
  readonly players: number;
  readonly companies: readonly Company[];
  /** In how many orders each company can sit. */
  readonly orders: readonly number[];
  /** By `cellOf`. */
  readonly values: Float64Array;
  readonly #places: ReadonlyMap<number, number>;

  constructor(agents: number, players: number) {
    this.agents = agents;
    this.players = players;
    this.companies = makeups(agents, players - 1);
    this.orders = this.companies.map((company) => seatingsOf(company).length);
    this.values = new Float64Array(agents * this.companies.length);
    this.#places = new Map(this.companies.map((company, place) => [this.#keyOf(company), place]));
  }

  /** The others may be in any order. */
  cellOf(agent: number, others: readonly number[]): number {
    return agent * this.companies.length + (this.#places.get(this.#keyOf(others)) as number);
  }

  /** The agent's payoff beside so many of one agent, with another in the rest of the seats. */
  beside(agent: number, count: number, one: number, another: number): number {
    const others = Array.from({ length: this.players - 1 }, (_, seat) => (seat < count ? one : another));
    return this.values[this.cellOf(agent, others)];
  }

  /** Each company's chance, when every seat is drawn from these shares. */
  chances(shares: readonly number[]): number[] {
    return this.companies.map((company, at) =>
      company.reduce((chance, agent) => chance * shares[agent], this.orders[at]),
    );
  }

  /** What each agent wins among these shares, less what they win on average. */
  gains(shares: readonly number[]): number[] {
    const chances = this.chances(shares);
    const wins = shares.map((_, agent) =>
      chances.reduce((sum, chance, at) => sum + chance * this.values[agent * chances.length + at], 0),
    );
    const mean = wins.reduce((sum, win, agent) => sum + win * shares[agent], 0);
    return wins.map((win) => win - mean);
  }

  /** Each agent has a digit of its own, which counts its seats. */
  #keyOf(others: readonly number[]): number {
    return others.reduce((key, agent) => key + this.players ** agent, 0);
  }
}

/** Every way to fill so many seats with these agents, leaving order aside. */
export function makeups(agents: number, seats: number, least = 0): number[][] {
  if (seats === 0) return [[]];
  const firsts = Array.from({ length: agents - least }, (_, at) => least + at);
  return firsts.flatMap((first) => makeups(agents, seats - 1, first).map((rest) => [first, ...rest]));
}

export function seatingsOf(makeup: readonly number[]): (readonly number[])[] {
  return allSeatings(makeup, makeup.length) ?? [];
}

/** Shares in proportion to the exponentials of these numbers. */
export function softmax(logs: readonly number[]): number[] {
  const top = Math.max(...logs);
  const weights = logs.map((log) => Math.exp(log - top));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

const STEPS_A_UNIT = 4;

/** The replicator dynamics, in which a share grows at the rate of its agent's gain: the shares at each whole time. */
export function replicate(payoffs: Payoffs, start: readonly number[], duration: number): number[][] {
  const moved = (logs: number[], rates: number[], time: number): number[] =>
    logs.map((log, at) => log + time * rates[at]);
  const path = [[...start]];
  let logs = start.map(Math.log);
  for (let step = 1; step <= duration * STEPS_A_UNIT; step++) {
    // Euler's method would make a closed orbit spiral outwards, so the rates are taken at the middle of the step.
    const middle = moved(logs, payoffs.gains(softmax(logs)), 0.5 / STEPS_A_UNIT);
    logs = moved(logs, payoffs.gains(softmax(middle)), 1 / STEPS_A_UNIT);
    if (step % STEPS_A_UNIT === 0) path.push(softmax(logs));
  }
  return path;
}
