import type { NumberParameter } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { readNumber } from '../../support/values.js';
import { GAMES } from '../plan/plan.js';
import type { Results } from '../play/results.js';
import { ALPHA as USUAL_ALPHA } from '../stats/interval.js';
import { type Finding, judge } from '../stats/sprt.js';
import { Contenders, type Difference, planOpponents, type Score, tableSize } from './contenders.js';
import type { Design, StudyResult } from './design.js';
import type { ExperimentOptions } from './runner.js';

export interface CompareOptions extends ExperimentOptions {
  /** An agent, as on the command line: `search:rollouts=50`, `./mine.ts`. */
  readonly a: string;
  readonly b: string;
  /** The field that each of the two plays in turn. Without one, they play each other. */
  readonly against?: readonly string[];
  /** The seats at a table. The default is two, or one more than the field. */
  readonly players?: number;
  /** The least difference in win rate that matters. The default is 0.01. */
  readonly margin?: number;
  /** The greatest chance of a false verdict. The default is 0.05. */
  readonly alpha?: number;
  /** Where to give up. The default is 1,000,000. */
  readonly maxGames?: number;
}

export type Comparison = Found & StudyResult;

/** The difference is A's win rate less B's. Each interval has a confidence of 1 − `alpha`. */
interface Found extends Difference {
  /** The better one; or `level`, if they are within the margin; or `undecided`, if the games ran out. */
  readonly verdict: Finding | 'undecided';
  readonly a: Score;
  readonly b: Score;
  readonly blocks: number;
  readonly players: number;
  readonly margin: number;
  readonly alpha: number;
}

export const MARGIN: NumberParameter = { default: 0.01, min: 0.0001, max: 0.5 };
export const ALPHA: NumberParameter = { default: USUAL_ALPHA, min: 0.000001, max: 0.25 };
export const MAX_GAMES: NumberParameter = { ...GAMES, default: 1_000_000 };

/** Plays paired blocks until it can say which agent is better, or that they are within the margin. */
export const COMPARE: Design<CompareOptions, Found> = {
  kind: 'compare',
  options: {
    a: 'a string',
    b: 'a string',
    against: 'an array',
    players: 'a number',
    margin: 'a number',
    alpha: 'a number',
    maxGames: 'a number',
  },
  defaults: { margin: MARGIN.default, alpha: ALPHA.default, maxGames: MAX_GAMES.default },
  extendedBy: 'maxGames',

  agents({ a, b, against = [] }) {
    if (a === undefined || b === undefined) throw new InputError('compare needs two agents, A and B');
    return [a, b, ...against];
  },

  plan({ options, stage, field: { agents, listed } }) {
    const margin = readNumber(MARGIN, options.margin, 'margin');
    const alpha = readNumber(ALPHA, options.alpha, 'alpha');
    const maxGames = readNumber(MAX_GAMES, options.maxGames, 'maxGames');
    const [a, b, ...field] = listed.map((entrant) => agents[entrant]);
    const players = tableSize(stage.kit.game, Math.max(2, field.length + 1), options.players);
    const pair =
      players > 1 && field.length === 0
        ? Contenders.headToHead(a, b, players)
        : Contenders.against(planOpponents(field, players), [a, b]);
    const games = pair.gamesWithin(maxGames, '--max-games');

    let finding: Finding | undefined;
    const onBlock = (block: Results): boolean => {
      pair.add(block);
      finding = judge(pair.lead(0, 1), margin, alpha);
      return finding !== undefined;
    };
    return {
      games,
      runs: [{ name: 'games', schedule: pair.schedule, games, onBlock }],
      result: () => ({
        verdict: finding ?? 'undecided',
        a: pair.score(0, alpha),
        b: pair.score(1, alpha),
        ...pair.difference(0, 1, alpha),
        blocks: pair.blocks,
        players,
        margin,
        alpha,
      }),
    };
  },
};
