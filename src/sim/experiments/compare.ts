import type { LoadKit } from '../../agents/kit.js';
import type { NumberParameter } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { GAMES, planField, planStage, type Stage } from '../plan/plan.js';
import type { FaultSummary } from '../play/faults.js';
import { ALPHA as USUAL_ALPHA } from '../stats/interval.js';
import { type Finding, judge } from '../stats/sprt.js';
import { Contest, planArena, type Score, tableSize } from './contest.js';
import { Study, type StudyOptions } from './study.js';

export interface CompareOptions extends StudyOptions {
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

export interface Comparison {
  /** The better one; or `level`, if they are within the margin; or `undecided`, if the games ran out. */
  readonly verdict: Finding | 'undecided';
  readonly a: Score;
  readonly b: Score;
  /** A's win rate less B's. `low` and `high` bound it, with a confidence of 1 − `alpha`. */
  readonly difference: number;
  readonly low: number;
  readonly high: number;
  readonly games: number;
  readonly blocks: number;
  readonly players: number;
  readonly margin: number;
  readonly alpha: number;
  readonly seed: string;
  readonly faults: readonly FaultSummary[];
  /** Why it ended early, if it did. The library throws instead. */
  readonly stopped?: string;
}

export const MARGIN: NumberParameter = { default: 0.01, min: 0.0001, max: 0.5 };
export const ALPHA: NumberParameter = { default: USUAL_ALPHA, min: 0.000001, max: 0.25 };
export const MAX_GAMES: NumberParameter = { ...GAMES, default: 1_000_000 };

/** Plays paired blocks until it can say which agent is better, or that they are within the margin. */
export async function runComparison(loadKit: LoadKit, options: CompareOptions): Promise<Comparison> {
  const margin = readNumber(MARGIN, options.margin, 'margin');
  const alpha = readNumber(ALPHA, options.alpha, 'alpha');
  const maxGames = readNumber(MAX_GAMES, options.maxGames, 'maxGames');
  const stage = await planStage(loadKit, options);
  const contest = await planContest(stage, options);
  const { seatings, seed } = contest.job;
  const blocks = Math.floor(maxGames / seatings.length);
  if (blocks === 0) {
    throw new InputError(`--max-games is ${grouped(maxGames)}, but one block takes ${grouped(seatings.length)} games`);
  }

  return Study.run(stage.kit.game, blocks * seatings.length, options, async (study) => {
    let finding: Finding | undefined;
    await study.play(contest.job, blocks, (results, first) => {
      contest.addBlock(results, first);
      finding = judge(contest.lead(), margin, alpha);
      return finding !== undefined;
    });
    return {
      verdict: finding ?? 'undecided',
      a: contest.score(0, alpha),
      b: contest.score(1, alpha),
      difference: contest.lead().mean,
      ...contest.leadInterval(alpha),
      games: contest.games,
      blocks: contest.blocks,
      players: seatings[0].length,
      margin,
      alpha,
      seed,
      faults: study.faults,
      stopped: study.stopped,
    };
  });
}

async function planContest(stage: Stage, options: CompareOptions): Promise<Contest> {
  const { against = [] } = options;
  const players = tableSize(stage.kit.game, Math.max(2, against.length + 1), options.players);
  const { agents, listed } = await planField(stage, [options.a, options.b, ...against]);
  const [a, b, ...field] = listed.map((entrant) => agents[entrant]);
  return players > 1 && field.length === 0
    ? Contest.headToHead(stage.base, a, b, players)
    : Contest.inArena(stage.base, [a, b], planArena(field, players));
}
