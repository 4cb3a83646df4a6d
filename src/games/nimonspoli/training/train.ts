import { join } from 'node:path';
import type { LoadKit } from '../../../agents/kit.js';
import { agentText } from '../../../agents/spec.js';
import { WORKERS } from '../../../sim/executors/executor.js';
import { openPool } from '../../../sim/executors/threads/pool.js';
import { INTERRUPTED } from '../../../sim/experiments/runner.js';
import { runTournament } from '../../../sim/experiments/tournament.js';
import type { WinRecord } from '../../../sim/stats/standings.js';
import { holding, holdingUnused } from '../../../sim/store/lock.js';
import { InputError } from '../../../support/errors.js';
import { grouped, printable } from '../../../support/text.js';
import { readNumber } from '../../../support/values.js';
import { type CurvePoint, curveOf } from './curve.js';
import {
  type Design,
  GAMES,
  type Given,
  MEASURE,
  type Prepared,
  prepareNew,
  prepareResumed,
  type TrainOptions,
  weightsOf,
  yardstickOf,
} from './design.js';
import { holdsTraining, readTraining, WEIGHTS_FILE, writeTraining } from './folder.js';
import type { trainingTasks } from './tasks.js';
import { GENERATION, gamesOf, PERIOD, type Progress, startingProgress, Trainer } from './trainer.js';

export interface Training {
  /** The text that seats the trained agent. */
  readonly agent: string;
  readonly folder: string;
  readonly seed: string;
  /** How many the weights in the folder have learned from in this training. */
  readonly games: number;
  readonly curve: readonly CurvePoint[];
  /** One seat of the agent against a table of the yardstick, on luck that training never met. */
  readonly measured?: WinRecord & { readonly against: string; readonly players: number };
  /** Why the training ended early, if it did, and whether that is because it diverged. */
  readonly stopped?: string;
  readonly diverged: boolean;
}

/** Trains a network, or goes on with one. `newFolder` makes a folder where the options name none. */
export async function runTraining(loadKit: LoadKit, options: Given, newFolder?: () => string): Promise<Training> {
  const measure = readNumber(MEASURE, options.measure, 'measure');
  const games = readNumber(GAMES, options.games, 'games');
  const workers = readNumber(WORKERS, options.workers, 'workers');
  const { out, resume } = options;
  if (out === undefined && (resume || newFolder === undefined)) {
    throw new InputError(
      resume ? '--resume needs --out, the folder of the training to go on with' : 'train needs out, a folder',
    );
  }

  if (resume && out !== undefined) {
    // Once to know that it is a training before leaving a lock in it, and again when nobody else can be writing it.
    readTraining(out);
    return holding(out, async () => {
      const saved = readTraining(out);
      const prepared = await prepareResumed(saved.design, options);
      const wanted = options.games === undefined ? saved.games : games;
      if (wanted <= gamesOf(saved.progress) - GENERATION) {
        throw new InputError(
          `this training has already played ${grouped(gamesOf(saved.progress))} games, more than --games`,
        );
      }
      const sizes = { games: wanted, measure: options.measure === undefined ? saved.measure : measure };
      return train(loadKit, prepared, saved.progress, { ...options, ...sizes, out, workers });
    });
  }
  if (out !== undefined && holdsTraining(out)) {
    throw new InputError(
      `the folder ${printable(out)} already holds a training. Choose another --out, or add --resume to go on with it`,
    );
  }
  const prepared = await prepareNew(options);
  const folder = out ?? (newFolder as () => string)();
  const progress = startingProgress(prepared.design.seed, prepared.start);
  return holdingUnused(folder, () =>
    train(loadKit, prepared, progress, { ...options, out: folder, games, measure, workers }),
  );
}

type Settled = TrainOptions & Required<Pick<TrainOptions, 'games' | 'measure' | 'workers'>>;

async function train(loadKit: LoadKit, prepared: Prepared, progress: Progress, options: Settled): Promise<Training> {
  const { design } = prepared;
  const { out: folder } = options;
  const stopped = await learn(prepared, progress, options);
  const kept = readTraining(folder).progress;
  const agent = agentText('champion', { weights: join(folder, WEIGHTS_FILE) });
  const diverged = stopped !== undefined && stopped !== INTERRUPTED;
  const result = {
    agent,
    folder,
    seed: design.seed,
    games: gamesOf(kept),
    curve: curveOf(kept.curve),
    stopped,
    diverged,
  };
  return stopped === undefined && options.measure > 0
    ? { ...result, ...(await measureAgent(loadKit, agent, design, options)) }
    : result;
}

/** It returns why it stopped early, if it did. The folder then holds the last good weights. */
async function learn({ design, course }: Prepared, progress: Progress, options: Settled): Promise<string | undefined> {
  const { out, games, measure, workers, signal, onProgress, onPoint } = options;
  const total = Math.ceil(games / GENERATION) * GENERATION;
  const save = (): Promise<void> =>
    writeTraining(out, { design, games, measure, progress }, weightsOf(design, progress.average, gamesOf(progress)));
  const trainer = new Trainer(progress, course, { rate: design.rate, fromGiven: design.from !== undefined });
  const threads = Math.min(workers, GENERATION);
  const pool = openPool<typeof trainingTasks>('dist/training-worker.cjs', { threads });
  try {
    await save();
    for (let done = gamesOf(progress); done < total; done += GENERATION) {
      onProgress?.({ done, total, workers: threads });
      if (!(await trainer.advance(pool, threads, signal)))
        return `it diverged after ${grouped(done + GENERATION)} games`;
      if ((done + GENERATION) % (PERIOD * GENERATION) !== 0 && done + GENERATION < total) continue;
      await save();
      onPoint?.(curveOf(progress.curve.slice(-1))[0]);
    }
    return undefined;
  } catch (error) {
    if (!signal?.aborted) throw error;
    await save();
    return INTERRUPTED;
  } finally {
    await pool.close();
  }
}

async function measureAgent(
  loadKit: LoadKit,
  agent: string,
  design: Design,
  { measure: games, workers, signal, onProgress }: Settled,
): Promise<Pick<Training, 'measured' | 'stopped'>> {
  const { config, set, seed, players } = design;
  const against = yardstickOf(design);
  const agents = [agent, ...Array<string>(players - 1).fill(against)];
  const { standings, stopped } = await runTournament(loadKit, {
    agents,
    config,
    set,
    seed,
    games,
    workers,
    signal,
    onProgress,
  });
  const own = standings.find((standing) => standing.agent === agent);
  if (stopped !== undefined || own === undefined) return { stopped };
  const { played, wins, winRate, low, high } = own;
  return { measured: { against, players, played, wins, winRate, low, high } };
}
