import type { Game, Match } from '../../engine/game.js';
import { blockOf, seatingOf } from '../plan/job.js';
import type { Listener } from '../play/referee.js';
import { type Interval, studentQuantile } from '../stats/interval.js';
import { JointSums } from '../stats/sums.js';
import type { Run } from '../store/manifest.js';
import { type Account, addTo, type BoardMap, Books, blankAccount, START, type Takings } from './books.js';
import { type Course, CurveSums, type Curves, noteRound, startCourse } from './curves.js';

/** What the replayed games showed. All but the curves are empty for a game with no board. */
export interface Sample {
  readonly games: number;
  /** How many deals of luck they are from. */
  readonly blocks: number;
  readonly curves: Curves;
  /** In board order. */
  readonly tiles: readonly TileFigures[];
  /** For each agent that sat in a sampled game. */
  readonly ledger: readonly AgentLedger[];
  /** Over all the seats. */
  readonly cards: readonly CardFigures[];
}

/** A value with its 95% interval. From one block alone, or with nothing earned, `high` is infinite. */
export interface Estimate extends Interval {
  readonly value: number;
}

/** A tile's totals over the sample, and what they come to. */
export interface TileFigures extends Takings {
  readonly rentPerGame: Estimate;
  /** `null` if nothing was spent. */
  readonly rentPerSpent: Estimate | null;
}

/** An agent's means over its `seats`. What came in, less what went out, is its final `cash`. */
export interface AgentLedger {
  readonly agent: string;
  readonly seats: number;
  readonly cash: number;
  /** Every agent has the same causes, in the same order. */
  readonly causes: readonly { readonly cause: string; readonly in: number; readonly out: number }[];
  readonly cards: readonly CardFigures[];
}

/** Means for one seat in one game. */
export interface CardFigures {
  readonly card: string;
  readonly drawn: number;
  readonly used: number;
  readonly dropped: number;
}

/** What one game showed, as data that can cross threads. */
export interface Trace {
  readonly game: number;
  readonly course: Course;
  readonly tiles: readonly Takings[];
  readonly accounts: readonly Account[];
  /** Each seat's figure at the end, which the course of a very long game does not reach. */
  last: readonly number[];
}

/** A listener to one game, and the trace that it fills in. */
export function tracer(rules: Game, map: BoardMap | undefined, seats: number, game: number): [Listener, Trace] {
  const books = new Books(map?.tiles.length ?? 0, seats);
  const trace: Trace = { game, course: new Map(), tiles: books.tiles, accounts: books.accounts, last: [] };
  const position = (match: Match): void => {
    const outcome = match.outcome();
    if (trace.course.size === 0) books.open(startCourse(trace.course, rules, outcome));
    trace.last = noteRound(trace.course, rules, outcome);
  };
  return [{ event: map?.watch(books), position }, trace];
}

/** The places of a tile's sums. */
const [GAMES, LANDINGS, RENT, SPENT] = [0, 1, 2, 3];

/** Adds up traces, which must come in the order of their games. */
export class SampleSums {
  readonly #run: Run;
  readonly #curves: CurveSums;
  /** The games of a block share their luck, so a tile's intervals come from the sums of each block. */
  readonly #tiles: JointSums[];
  readonly #agents: { readonly account: Account; seats: number; cash: number }[];
  readonly #blocks = new Set<number>();
  #games = 0;

  constructor(run: Run, map: BoardMap | undefined) {
    this.#run = run;
    this.#curves = new CurveSums(run.job.agents.map(({ name }) => name));
    this.#tiles = map?.tiles.map(() => new JointSums(4)) ?? [];
    this.#agents = map === undefined ? [] : run.job.agents.map(() => ({ account: blankAccount(), seats: 0, cash: 0 }));
  }

  add({ game, course, tiles, accounts, last }: Trace): void {
    const { job } = this.#run;
    const seating = seatingOf(job, game);
    if (this.#games > 0 && !this.#blocks.has(blockOf(job, game))) for (const sums of this.#tiles) sums.close();
    this.#blocks.add(blockOf(job, game));
    this.#games++;
    this.#curves.add(seating, course);
    for (const [at, { landings, rent, spent }] of tiles.entries()) {
      const { open } = this.#tiles[at];
      open[GAMES]++;
      open[LANDINGS] += landings;
      open[RENT] += rent;
      open[SPENT] += spent;
    }
    if (this.#agents.length === 0) return;
    for (const [seat, entrant] of seating.entries()) {
      const agent = this.#agents[entrant];
      agent.seats++;
      agent.cash += last[seat];
      addAccount(agent.account, accounts[seat]);
    }
  }

  /** To be called once, after the last trace. */
  finish(): Sample | undefined {
    if (this.#games === 0) return undefined;
    const { job, kit } = this.#run;
    const all = blankAccount();
    for (const { account } of this.#agents) addAccount(all, account);
    const causes = [START, ...largestFirst(all.in, all.out).filter((cause) => cause !== START)];
    const kinds = largestFirst(all.drawn, all.used, all.dropped);
    const ledger = this.#agents.flatMap(({ account, seats, cash }, entrant): AgentLedger[] => {
      if (seats === 0) return [];
      const mean = (way: 'in' | 'out', cause: string): number => (account[way].get(cause) ?? 0) / seats;
      const flows = causes.map((cause) => ({ cause, in: mean('in', cause), out: mean('out', cause) }));
      const cards = cardFigures(account, kinds, seats);
      return [{ agent: job.agents[entrant].name, seats, cash: cash / seats, causes: flows, cards }];
    });
    return {
      games: this.#games,
      blocks: this.#blocks.size,
      curves: this.#curves.curves(kit.game),
      tiles: this.#tiles.map(tileFigures),
      ledger,
      cards: cardFigures(all, kinds, this.#games * this.#run.manifest.players),
    };
  }
}

function addAccount(sum: Account, account: Account): void {
  for (const part of Object.keys(sum) as (keyof Account)[]) {
    for (const [key, amount] of account[part]) addTo(sum[part], key, amount);
  }
}

function largestFirst(...parts: Map<string, number>[]): string[] {
  const totals = new Map<string, number>();
  for (const [key, amount] of parts.flatMap((part) => [...part])) addTo(totals, key, amount);
  return [...totals].sort(([, a], [, b]) => b - a).map(([key]) => key);
}

function cardFigures({ drawn, used, dropped }: Account, kinds: readonly string[], seats: number): CardFigures[] {
  return kinds.map((card) => {
    const mean = (counts: Map<string, number>): number => (counts.get(card) ?? 0) / seats;
    return { card, drawn: mean(drawn), used: mean(used), dropped: mean(dropped) };
  });
}

function tileFigures(sums: JointSums): TileFigures {
  sums.close();
  const [, landings, rent, spent] = sums.totals;
  const rentPerSpent = spent > 0 ? ratioEstimate(sums, RENT, SPENT) : null;
  return { landings, rent, spent, rentPerGame: ratioEstimate(sums, RENT, GAMES), rentPerSpent };
}

/** The ratio of two totals that cannot be negative, with its error by the delta method. */
function ratioEstimate(sums: JointSums, top: number, bottom: number): Estimate {
  const { blocks, totals } = sums;
  const value = totals[top] / totals[bottom];
  if (blocks < 2 || value === 0) return { value, low: 0, high: Infinity };
  const scatter =
    sums.scatter(top, top) - 2 * value * sums.scatter(top, bottom) + value ** 2 * sums.scatter(bottom, bottom);
  const margin = (studentQuantile(blocks) * Math.sqrt((Math.max(0, scatter) * blocks) / (blocks - 1))) / totals[bottom];
  return { value, low: Math.max(0, value - margin), high: value + margin };
}
