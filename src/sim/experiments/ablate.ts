import type { AgentSpec } from '../../agents/spec.js';
import type { NumberParameter } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { readNumber } from '../../support/values.js';
import { GAMES } from '../plan/plan.js';
import { ALPHA } from '../stats/interval.js';
import { rounded, tabulate } from '../stats/tables.js';
import { Contenders, type Difference, fieldOrSelf, type Score } from './contenders.js';
import type { Design, StudyResult } from './design.js';
import type { ExperimentOptions } from './runner.js';

export interface AblateOptions extends ExperimentOptions {
  /** The agent whose decisions are weighed. */
  readonly agent: string;
  /** The agent that takes each of them over in turn. */
  readonly with: string;
  /** The default is a full table of the agent itself. */
  readonly against?: readonly string[];
  readonly players?: number;
  /** The most games in all. The default is 100,000. */
  readonly games?: number;
}

export type Ablation = Found & StudyResult;

/** Each difference is a win rate less that of the agent when it takes all its own decisions. */
interface Found {
  /** The costliest to hand over comes first. The chance that any of these intervals misses is at most 5%. */
  readonly decisions: readonly ({ readonly decision: string; readonly winRate: number } & Difference)[];
  /** Each of the two, when it takes every decision. */
  readonly agent: Score;
  readonly with: Score;
  /** For handing over all the decisions at once. */
  readonly whole: Difference;
  readonly against: readonly string[];
  readonly players: number;
  readonly blocks: number;
}

export const BUDGET: NumberParameter = { ...GAMES, default: 100_000 };
/** The places among the contenders of the two agents, and of the first mix. */
const [AGENT, OTHER, MIXES] = [0, 1, 2];

/** Plays an agent with each kind of decision in turn handed to another, all on the same luck. */
export const ABLATE: Design<AblateOptions, Found> = {
  kind: 'ablate',
  options: { agent: 'a string', with: 'a string', against: 'an array', players: 'a number', games: 'a number' },
  defaults: { games: BUDGET.default },
  extendedBy: 'games',
  hasPictures: true,

  agents({ agent, with: other, against = [] }, { game, decisions }) {
    if (decisions === undefined)
      throw new InputError(`${game.name} does not name its decisions, so none can be handed over`);
    if (agent === undefined || other === undefined) {
      throw new InputError('ablate needs an agent, and another to hand its decisions to: ablate A --with B');
    }
    return [agent, other, ...against];
  },

  plan({ options, stage: { kit }, field: { agents, listed } }) {
    const names = kit.decisions?.names ?? [];
    const [agent, other, ...field] = listed.map((entrant) => agents[entrant]);
    const opponents = fieldOrSelf(kit.game, field, agent, options.players, MIXES + names.length);
    const contenders = Contenders.against(opponents, [agent, other, ...names.map((name) => mixOf(agent, other, name))]);
    const games = contenders.gamesWithin(readNumber(BUDGET, options.games, 'games'));
    return {
      games,
      runs: [{ name: 'games', schedule: contenders.schedule, games, onBlock: (block) => contenders.add(block) }],
      result: () => ({
        decisions: decisionsOf(contenders, names),
        agent: contenders.score(AGENT),
        with: contenders.score(OTHER),
        whole: contenders.difference(OTHER, AGENT),
        against: opponents.agents.map(({ name }) => name),
        players: contenders.schedule.players,
        blocks: contenders.blocks,
      }),
      tables: ({ decisions }) => ({
        'decisions.csv': tabulate(decisions, {
          decision: (row) => row.decision,
          win_rate: (row) => rounded(row.winRate),
          difference: (row) => rounded(row.difference),
          low: (row) => rounded(row.low),
          high: (row) => rounded(row.high),
        }),
      }),
    };
  },
};

/** A mix passes for a user's agent if either part is one, so that its seat is watched as theirs are. */
function mixOf(agent: AgentSpec, other: AgentSpec, decision: string): AgentSpec {
  const name = `${agent.name} with ${decision} by ${other.name}`;
  return { ...(agent.kind === 'builtIn' ? other : agent), name, mix: { parts: [AGENT, OTHER], decision } };
}

/** The intervals have Bonferroni's correction. */
export function decisionsOf(contenders: Contenders, names: readonly string[]): Found['decisions'] {
  return names
    .map((decision, at) => ({
      decision,
      ...contenders.difference(MIXES + at, AGENT, ALPHA / names.length),
      winRate: contenders.score(MIXES + at).winRate,
    }))
    .sort((a, b) => a.difference - b.difference);
}
