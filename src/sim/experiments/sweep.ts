import type { LoadKit } from '../../agents/kit.js';
import type { Game } from '../../engine/game.js';
import type { Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { type Job, scheduleOf } from '../plan/job.js';
import { GAMES, inWholeBlocks, planField, planSeatings, planStage } from '../plan/plan.js';
import type { FaultSummary } from '../play/faults.js';
import type { Standing } from '../stats/standings.js';
import { type Summary, Tally } from '../stats/tally.js';
import { Baseline, type Change } from './baseline.js';
import { type Axis, gridSize, jobAt, planAxes, pointsOf, type Variations } from './grid.js';
import { Study, type StudyOptions } from './study.js';

export interface SweepOptions extends StudyOptions {
  /** Such as `{ MAX_TURN: [15, 30], 'cautious.reserve': [100, 200] }`. Every combination is played. */
  readonly vary: Variations;
  /** As for a tournament. */
  readonly agents?: readonly string[];
  /** At each point, rounded up to whole blocks. */
  readonly games?: number;
  readonly players?: number;
  readonly fixedSeats?: boolean;
}

/** A tournament's statistics, at one point of the grid. */
export interface SweepPoint extends Summary {
  readonly values: Values;
  readonly standings: readonly (Standing & { readonly change?: Change })[];
  /** The first seat's win rate less an even share. A game of one has none. */
  readonly firstSeat?: { readonly advantage: number; readonly low: number; readonly high: number };
}

export interface Sweep {
  readonly seed: string;
  /** What was varied. */
  readonly keys: readonly string[];
  readonly agents: readonly string[];
  /** In all. */
  readonly games: number;
  readonly points: readonly SweepPoint[];
  readonly faults: readonly FaultSummary[];
  /** Why it ended early, with only the points that were finished. The library throws instead. */
  readonly stopped?: string;
}

/** A sweep in which every agent, key and value has been checked. */
export interface SweepPlan {
  readonly game: Game;
  readonly job: Job;
  readonly axes: readonly Axis[];
  /** At each point. */
  readonly blocks: number;
}

export async function planSweep(loadKit: LoadKit, options: SweepOptions): Promise<SweepPlan> {
  const size = gridSize(options.vary ?? {});
  const games = readNumber(GAMES, options.games, 'games');
  if (size * games > GAMES.max) {
    throw new InputError(
      `${grouped(size)} points of ${grouped(games)} games make ${grouped(size * games)}; the most is ${grouped(GAMES.max)}`,
    );
  }
  const stage = await planStage(loadKit, options);
  const { game, demonstration } = stage.kit;
  const field = await planField(stage, options.agents ?? demonstration);
  const seatings = planSeatings(game, field.listed, options.players, options.fixedSeats);
  return {
    game,
    job: { ...stage.base, agents: field.agents, seatings },
    axes: planAxes(options.vary, game, field, options.set),
    blocks: inWholeBlocks(options, seatings.length) / seatings.length,
  };
}

/** Plays the same tournament, with the same luck, at each point of the grid. */
export function playSweep({ game, job, axes, blocks }: SweepPlan, options: SweepOptions): Promise<Sweep> {
  const grid = pointsOf(axes);
  const schedule = scheduleOf(job);
  const size = job.seatings.length;
  return Study.run(game, grid.length * blocks * size, options, async (study) => {
    const baseline = new Baseline(schedule, blocks);
    const points: SweepPoint[] = [];
    const firstSeen: Values[] = [];
    for (const values of grid) {
      const tally = new Tally(schedule, game);
      await study.play(jobAt(job, axes, values), blocks, (results, first) => {
        tally.add(results.slice(first, first + size));
        baseline.addBlock(results, first);
      });
      while (firstSeen.length < study.faults.length) firstSeen.push(values);
      if (study.stopped !== undefined) break;
      points.push(pointOf(values, tally.summary(), schedule.names, baseline.closePoint()));
    }
    const keys = axes.map(({ label }) => label);
    const faults = study.faults.map((fault, at) => faultAt(fault, firstSeen[at]));
    return {
      seed: job.seed,
      keys,
      agents: schedule.names,
      games: points.length * blocks * size,
      points,
      faults,
      stopped: study.stopped,
    };
  });
}

/** A game's number means nothing without its point. */
function faultAt(fault: FaultSummary, values: Values): FaultSummary {
  const point = Object.entries(values).map(([key, value]) => `${key}=${value}`);
  return { ...fault, message: `${fault.message} (at ${point.join(', ')})` };
}

function pointOf(values: Values, summary: Summary, names: readonly string[], changes?: Change[]): SweepPoint {
  const first = summary.seats.at(0);
  const even = 1 / summary.seats.length;
  return {
    values,
    ...summary,
    standings: summary.standings.map((row) => ({
      ...row,
      ...(changes && { change: changes[names.indexOf(row.agent)] }),
    })),
    ...(first && { firstSeat: { advantage: first.winRate - even, low: first.low - even, high: first.high - even } }),
  };
}
