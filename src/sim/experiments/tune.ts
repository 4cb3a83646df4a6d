import { type AgentSpec, agentText, parseAgent } from '../../agents/spec.js';
import { admits, defaultsOf, type NumberParameter, type Parameters, type Values } from '../../engine/parameters.js';
import { keyOfText, Stream } from '../../engine/stream.js';
import { InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { GAMES } from '../plan/plan.js';
import { MAX_BLOCK } from '../plan/schedule.js';
import { type CsvTable, RATE_COLUMNS, tabulate } from '../stats/tables.js';
import { Contenders, type Difference, fieldOrSelf, type Opponents, type Score } from './contenders.js';
import type { Design, Inputs, Plan, RunDesign, StudyResult } from './design.js';
import { Evolution, type SearchSize, sameValues } from './evolution.js';
import type { ExperimentOptions } from './runner.js';
import { planSpace } from './space.js';

export interface TuneOptions extends ExperimentOptions {
  /** Its parameters are where the search starts, and what the result must beat. */
  readonly agent: string;
  /** The default is a full table of the agent as it is given, where the odds start even and a gain shows best. */
  readonly against?: readonly string[];
  readonly players?: number;
  /** The most games in all. */
  readonly games?: number;
  /** The parameters to search, each as `KEY` or `KEY=LOW..HIGH`. The default is all. */
  readonly vary?: readonly string[];
}

export type Tuning = Found & StudyResult;

type Candidate = Score & { readonly params: Values };

/** The difference is the best candidate's win rate less the start's. */
interface Found extends Difference {
  /** The text to use from now on: the best candidate's if it was confirmed, or else the one that was given. */
  readonly agent: string;
  /** Whether the best candidate beat the start, on fresh seeds, by more than luck would explain. */
  readonly confirmed: boolean;
  /** These figures are from the fresh seeds alone. */
  readonly best: Candidate;
  readonly start: Score;
  readonly against: readonly string[];
  readonly players: number;
  readonly candidates: number;
  readonly confirmationGames: number;
  /** The leader of each generation, as it did in the games that chose it, which flatter it. */
  readonly generations: readonly Candidate[];
}

export const BUDGET: NumberParameter = { ...GAMES, default: 200_000 };

/** The search's share of the budget. The rest goes to the confirmation. */
const SEARCH_SHARE = 0.75;
/** The search tries fewer candidates, rather than give each fewer games than this. */
const GAMES_EACH = 100;
const [MIN_CANDIDATES, MAX_CANDIDATES] = [4, 48];
const [MIN_GENERATIONS, MAX_GENERATIONS] = [6, 24];
const MIN_BUDGET_BLOCKS = 50;

/** Searches an agent's parameters for more wins against a field, then tests the best on seeds that it has not met. */
export const TUNE: Design<TuneOptions, Found> = {
  kind: 'tune',
  options: {
    agent: 'a string',
    against: 'an array',
    players: 'a number',
    games: 'a number',
    vary: 'an array of strings',
  },
  defaults: { games: BUDGET.default },
  agents({ agent, against = [] }) {
    if (agent === undefined) throw new InputError('tune needs an agent');
    return [agent, ...against];
  },
  plan: (inputs) => new Search(inputs),
};

class Search implements Plan<Found> {
  readonly games: number;
  readonly runs = this.#runs();
  readonly #seed: string;
  readonly #start: AgentSpec;
  readonly #declared: Parameters;
  readonly #space: Parameters;
  readonly #opponents: Opponents;
  /** The finished ones, each best first, and how many games a candidate had there. */
  readonly #generations: { ranked: Candidate[]; played: number }[] = [];
  /** The best candidate so far, other than the start, paired with the start. */
  #final: Contenders;
  #finished = false;

  constructor({ options, stage, field: { agents, parameters, listed } }: Inputs<TuneOptions>) {
    const [start, ...field] = listed.map((entrant) => agents[entrant]);
    this.#seed = stage.base.seed;
    this.#start = start;
    this.#declared = parameters[0];
    this.#space = planSpace(parseAgent(start.text).source, parameters[0], options.vary);
    this.#opponents = fieldOrSelf(stage.kit.game, field, start, options.players, MIN_CANDIDATES);
    this.#final = Contenders.against(this.#opponents, [start, start]);
    const budget = readNumber(BUDGET, options.games, 'games');
    const block = this.#opponents.seatings.length;
    if (budget < MIN_BUDGET_BLOCKS * block) {
      throw new InputError(
        `--games is ${grouped(budget)}, but this search needs ${grouped(MIN_BUDGET_BLOCKS * block)} at least`,
      );
    }
    this.games = budget - (budget % block);
  }

  *#runs(): Generator<RunDesign> {
    const [start, space] = [this.#start, this.#space];
    const block = this.#opponents.seatings.length;
    const size = searchSize(Object.keys(space).length, block, this.games / block);
    const evolution = new Evolution(space, size, new Stream(keyOfText(this.#seed)));
    let candidates = evolution.first([start.params, defaultsOf(space)].map((values) => within(space, values)));
    for (let generation = 1; ; generation++) {
      const contenders = Contenders.against(
        this.#opponents,
        candidates.map((values) => this.#specOf(values)),
      );
      yield this.#runOf(`generation ${generation}`, contenders, (this.games * SEARCH_SHARE) / size.generations);
      const ranked = candidates
        .map((params, at) => ({ ...contenders.score(at), params }))
        .sort((a, b) => b.winRate - a.winRate);
      this.#generations.push({ ranked, played: contenders.blocks * block });
      const best = ranked.find(({ params }) => !sameValues(params, start.params));
      if (best !== undefined) this.#final = Contenders.against(this.#opponents, [this.#specOf(best.params), start]);
      if (generation === size.generations) break;
      candidates = evolution.next(ranked.map(({ params }) => params));
    }
    yield this.#runOf('confirmation', this.#final, this.games - this.#searched());
    this.#finished = true;
  }

  /** The contenders share out the budget, on a seed of their own. */
  #runOf(label: string, contenders: Contenders, budget: number): RunDesign {
    const opponents = contenders.schedule.agents.slice(contenders.size / this.#opponents.seatings.length);
    return {
      name: label.replace(/ (\d+)/, (_, number) => `-${number.padStart(2, '0')}`),
      seed: `${this.#seed}/${label}`,
      schedule: contenders.schedule,
      games: Math.floor(budget / contenders.size) * contenders.size,
      onBlock: (block) => contenders.add(block),
      // A bug in the agent's code shows in most of its candidates, so the first stands for them all.
      culpritOf: (agent) => (opponents.some(({ name }) => name === agent) ? agent : this.#start.name),
    };
  }

  /** The agent with these values. Its text names what was searched, and whatever else is not at its default. */
  #specOf(values: Values): AgentSpec {
    const params = { ...this.#start.params, ...values };
    const named = Object.entries(params).filter(
      ([key, value]) => key in values || value !== this.#declared[key].default,
    );
    const text = agentText(parseAgent(this.#start.text).source, Object.fromEntries(named));
    return { ...this.#start, text, name: text, params };
  }

  #searched(): number {
    return this.#generations.reduce((games, { ranked, played }) => games + ranked.length * played, 0);
  }

  result(): Found {
    const final = this.#final;
    const [best, start] = final.schedule.agents;
    const gain = final.difference(0, 1);
    const confirmed = this.#finished && gain.low > 0;
    return {
      agent: (confirmed ? best : start).text,
      confirmed,
      best: { ...final.score(0), params: best.params },
      start: final.score(1),
      ...gain,
      against: this.#opponents.agents.map(({ name }) => name),
      players: final.schedule.players,
      candidates: new Set(this.#generations.flatMap(({ ranked }) => ranked.map(({ agent }) => agent))).size,
      confirmationGames: final.games,
      generations: this.#generations.map(({ ranked }) => ranked[0]),
    };
  }

  tables(): Record<string, CsvTable> {
    const rows = this.#generations.flatMap(({ ranked, played }, at) =>
      ranked.map((candidate, place) => ({ ...candidate, generation: at + 1, rank: place + 1, played })),
    );
    type Row = (typeof rows)[number];
    const parameters = Object.keys(this.#space).map((key) => [key, (row: Row) => row.params[key]]);
    const table = tabulate<Row>(
      rows,
      {
        generation: (row) => row.generation,
        rank: (row) => row.rank,
        agent: (row) => row.agent,
        played: (row) => row.played,
        ...RATE_COLUMNS,
      },
      Object.fromEntries(parameters),
    );
    return { 'generations.csv': table };
  }
}

/** More parameters need more candidates and more generations, as far as a budget of so many blocks goes. */
function searchSize(parameters: number, block: number, budget: number): SearchSize {
  const affordable = (budget * SEARCH_SHARE) / Math.ceil(GAMES_EACH / block);
  const generations = Math.max(
    MIN_GENERATIONS,
    Math.floor(Math.min(MIN_GENERATIONS + parameters, MAX_GENERATIONS, Math.sqrt(affordable))),
  );
  const size = Math.min(8 + 4 * parameters, MAX_CANDIDATES, affordable / generations, MAX_BLOCK / block);
  return { size: Math.max(MIN_CANDIDATES, Math.floor(size)), generations };
}

/** The values of the space's parameters, each brought into its range. */
function within(space: Parameters, values: Values): Values {
  const entries = Object.entries(space).map(([key, parameter]) => {
    if (admits(parameter, values[key])) return [key, values[key]];
    const { min, max } = parameter as NumberParameter;
    return [key, Number(values[key]) < min ? min : max];
  });
  return Object.fromEntries(entries);
}
