import type { NumberParameter } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { grouped, quoted } from '../../support/text.js';
import { readNumber, repeated } from '../../support/values.js';
import { GAMES } from '../plan/plan.js';
import { MIN_BLOCKS, type Payoff, type Survival, SurvivalTally } from '../stats/population/survival.js';
import { type Columns, type CsvTable, RATE_COLUMNS, tabulate } from '../stats/tables.js';
import { seatedAs, tableSize } from './contenders.js';
import type { Design, StudyResult } from './design.js';
import type { ExperimentOptions } from './runner.js';

export interface PopulationOptions extends ExperimentOptions {
  /** Each once. The default is the agents of the game's demonstration. */
  readonly agents?: readonly string[];
  /** The seats at a table. The default is the game's most. */
  readonly players?: number;
  /** The most games in all. The default is 100,000. */
  readonly games?: number;
}

export type Population = Found & StudyResult;

interface Found extends Survival {
  readonly agents: readonly string[];
  readonly players: number;
}

export const BUDGET: NumberParameter = { ...GAMES, default: 100_000 };
/** Beyond this, finding the equilibrium of each resample takes longer than the games. */
const MAX_AGENTS = 20;

/** Measures every make-up of the table, and finds which agents survive when the winners are copied. */
export const POPULATION: Design<PopulationOptions, Found> = {
  kind: 'population',
  options: { agents: 'an array', players: 'a number', games: 'a number' },
  defaults: { games: BUDGET.default },
  extendedBy: 'games',
  hasPictures: true,
  agents: ({ agents }, kit) => agents ?? kit.demonstration,

  plan({ options, stage, field: { agents, listed } }) {
    const { game } = stage.kit;
    const names = agents.map(({ name }) => name);
    const players = tableSize(game, game.players.max, options.players);
    const twice = repeated(listed);
    if (players === 1) throw new InputError('a population needs tables of two or more, where its agents can meet');
    if (twice !== undefined)
      throw new InputError(`--agents lists ${quoted(names[twice])} twice. Give a twin its own :name=`);
    const blocks = blocksFor(names.length, players, readNumber(BUDGET, options.games, 'games'));

    const tally = new SurvivalTally(names, players);
    const { parts } = tally;
    return {
      games: blocks * names.length ** players,
      runs: parts.map((seatings, part) => ({
        name: parts.length === 1 ? 'games' : `tables-${part + 1}`,
        schedule: seatedAs(agents, seatings),
        games: blocks * seatings.length,
        onBlock: (block) => tally.add(part, block),
      })),
      result: () => ({ agents: names, players, ...tally.summary() }),
      tables: ({ payoffs }) => ({ 'payoffs.csv': payoffTable(payoffs, players) }),
    };
  },
};

/** A block has each agent in each seat, whoever is in the others. */
function blocksFor(agents: number, players: number, budget: number): number {
  if (agents < 2) throw new InputError('a population needs two agents or more');
  const block = agents ** players;
  const problems = [];
  if (budget < MIN_BLOCKS * block) {
    problems.push(
      `${agents} agents at tables of ${players} can sit in ${grouped(block)} ways, and each needs ${MIN_BLOCKS} games, ` +
        `but --games is ${grouped(budget)}. Give --games ${MIN_BLOCKS * block} or more, or list fewer agents`,
    );
  }
  if (agents > MAX_AGENTS) problems.push(`${agents} agents are too many for a population; the most is ${MAX_AGENTS}`);
  if (problems.length > 0) throw new InputError(problems.join('\n'));
  return Math.floor(budget / block);
}

function payoffTable(payoffs: readonly Payoff[], players: number): CsvTable {
  const columns: Columns<Payoff> = { agent: (row) => row.agent };
  for (let other = 1; other < players; other++) columns[`opponent_${other}`] = (row) => row.others[other - 1];
  return tabulate(payoffs, columns, { played: (row) => row.played, ...RATE_COLUMNS });
}
