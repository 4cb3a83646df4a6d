import type { LoadKit } from '../../agents/kit.js';
import { type AgentSpec, agentText, parseAgent } from '../../agents/spec.js';
import { admits, defaultsOf, type NumberParameter, type Parameters, type Values } from '../../engine/parameters.js';
import { keyOfText, Stream } from '../../engine/stream.js';
import { InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { GAMES, planField, planStage, type Stage } from '../plan/plan.js';
import { MAX_BLOCK } from '../plan/schedule.js';
import type { FaultSummary } from '../play/faults.js';
import { type Arena, Contest, planArena, type Score, tableSize } from './contest.js';
import { Evolution, type Population, sameValues } from './evolution.js';
import { finished } from './runner.js';
import { planSpace } from './space.js';
import { Study, type StudyOptions } from './study.js';

export interface TuneOptions extends StudyOptions {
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

export interface Tuning {
  /** The text to use from now on: the best candidate's if it was confirmed, or else the one that was given. */
  readonly agent: string;
  /** Whether the best candidate beat the start, on fresh seeds, by more than luck would explain. */
  readonly confirmed: boolean;
  /** These figures are from the fresh seeds alone. */
  readonly best: Score & { readonly params: Values };
  readonly start: Score;
  readonly difference: number;
  readonly low: number;
  readonly high: number;
  readonly against: readonly string[];
  readonly players: number;
  readonly candidates: number;
  readonly games: number;
  readonly confirmationGames: number;
  readonly seed: string;
  /** The count of a candidate's fault is that of all candidates. */
  readonly faults: readonly FaultSummary[];
}

export const BUDGET: NumberParameter = { ...GAMES, default: 200_000 };

/** Of the budget. The rest goes to the confirmation. */
const SEARCH_SHARE = 0.75;
/** The search tries fewer candidates, sooner than give each fewer games than this. */
const GAMES_EACH = 100;
const [MIN_CANDIDATES, MAX_CANDIDATES] = [4, 48];
const [MIN_GENERATIONS, MAX_GENERATIONS] = [6, 24];
const MIN_BUDGET_BLOCKS = 50;

interface Plan {
  readonly stage: Stage;
  readonly arena: Arena;
  readonly start: AgentSpec;
  readonly declared: Parameters;
  readonly space: Parameters;
  /** In blocks of one contender. */
  readonly budget: number;
  readonly signal?: AbortSignal;
}

/** Searches an agent's parameters for more wins against a field, then tests the best on seeds that it has not met. */
export async function tune(loadKit: LoadKit, options: TuneOptions): Promise<Tuning> {
  const plan = await planTune(loadKit, options);
  const { stage, arena, start, budget } = plan;
  const size = arena.seatings.length;
  return Study.run(stage.kit.game, budget * size, options, async (study) => {
    const { best, candidates } = await search(plan, study);
    const left = budget - study.games / size;
    const contest = await hold(plan, study, 'confirmation', [specOf(plan, best), start], left);
    const interval = contest.leadInterval();
    const confirmed = interval.low > 0;
    return {
      agent: contest.job.agents[confirmed ? 0 : 1].text,
      confirmed,
      best: { ...contest.score(0), params: contest.job.agents[0].params },
      start: contest.score(1),
      difference: contest.lead().mean,
      ...interval,
      against: arena.opponents.map(({ name }) => name),
      players: arena.seatings[0].length,
      candidates,
      games: study.games,
      confirmationGames: contest.games,
      seed: stage.base.seed,
      faults: foldCandidates(study.faults, plan),
    };
  });
}

async function planTune(loadKit: LoadKit, options: TuneOptions): Promise<Plan> {
  const games = readNumber(BUDGET, options.games, 'games');
  const stage = await planStage(loadKit, options);
  const { game } = stage.kit;
  const { against = [] } = options;
  const players = tableSize(game, against.length > 0 ? against.length + 1 : game.players.max, options.players);
  const opponents = against.length > 0 || players === 1 ? against : [options.agent];
  const { agents, parameters, listed } = await planField(stage, [options.agent, ...opponents]);
  const [start, ...field] = listed.map((entrant) => agents[entrant]);
  const space = planSpace(parseAgent(start.text).source, parameters[0], options.vary);
  const arena = planArena(field, players);
  const least = MIN_BUDGET_BLOCKS * arena.seatings.length;
  if (games < least) {
    throw new InputError(`--games is ${grouped(games)}, but this search needs ${grouped(least)} at least`);
  }
  const budget = Math.floor(games / arena.seatings.length);
  return { stage, arena, start, declared: parameters[0], space, budget, signal: options.signal };
}

/** Returns the best candidate other than the start, and how many were tried. */
async function search(plan: Plan, study: Study): Promise<{ best: Values; candidates: number }> {
  const { stage, start, space } = plan;
  const population = populationFor(plan);
  const share = Math.floor((plan.budget * SEARCH_SHARE) / population.generations);
  const evolution = new Evolution(space, population, new Stream(keyOfText(stage.base.seed)));
  const known = [start.params, defaultsOf(space)].map((values) => within(space, values));

  const tried = new Set<string>();
  let ranked: Values[] = [];
  let best: Values | undefined;
  for (let generation = 1; generation <= population.generations; generation++) {
    const candidates = generation === 1 ? evolution.first(known) : evolution.next(ranked);
    const specs = candidates.map((values) => specOf(plan, values));
    const contest = await hold(plan, study, `generation ${generation}`, specs, share);
    const order = [...candidates.keys()].sort((a, b) => contest.winRate(b).mean - contest.winRate(a).mean);
    ranked = order.map((at) => candidates[at]);
    best = ranked.find((values) => !sameValues(values, start.params)) ?? best;
    for (const { text } of specs) tried.add(text);
  }
  return { best: best ?? ranked[0], candidates: tried.size };
}

/** More parameters need more candidates and more generations, as far as the budget goes. */
function populationFor({ space, arena, budget }: Plan): Population {
  const parameters = Object.keys(space).length;
  const block = arena.seatings.length;
  const affordable = (budget * SEARCH_SHARE) / Math.ceil(GAMES_EACH / block);
  const generations = Math.max(
    MIN_GENERATIONS,
    Math.floor(Math.min(MIN_GENERATIONS + parameters, MAX_GENERATIONS, Math.sqrt(affordable))),
  );
  const size = Math.min(8 + 4 * parameters, MAX_CANDIDATES, affordable / generations, MAX_BLOCK / block);
  return { size: Math.max(MIN_CANDIDATES, Math.floor(size)), generations };
}

/** A slip in the agent's code shows in most of its candidates, so one of each kind stands for them all. */
function foldCandidates(faults: readonly FaultSummary[], { arena }: Plan): FaultSummary[] {
  const folded = new Map<string, FaultSummary>();
  for (const fault of faults) {
    const key = arena.opponents.some(({ name }) => name === fault.agent) ? `${fault.kind} ${fault.agent}` : fault.kind;
    const first = folded.get(key) ?? { ...fault, count: 0 };
    folded.set(key, { ...first, count: first.count + fault.count });
  }
  return [...folded.values()];
}

/** Plays the contenders on a seed of their own, sharing out `budget` blocks among them. */
async function hold(plan: Plan, study: Study, name: string, contenders: AgentSpec[], budget: number): Promise<Contest> {
  const { base } = plan.stage;
  const contest = Contest.inArena({ ...base, seed: `${base.seed}/${name}` }, contenders, plan.arena);
  const blocks = Math.floor(budget / contenders.length);
  await study.play(contest.job, blocks, (results, first) => contest.addBlock(results, first));
  finished(study, plan.signal);
  return contest;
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

/** The agent with these values. Its text names what was searched, and whatever else is not at its default. */
function specOf({ start, declared }: Plan, values: Values): AgentSpec {
  const params = { ...start.params, ...values };
  const named = Object.entries(params).filter(([key, value]) => key in values || value !== declared[key].default);
  const text = agentText(parseAgent(start.text).source, Object.fromEntries(named));
  return { ...start, text, name: text, params };
}
