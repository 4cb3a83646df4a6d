import type { LoadKit } from '../../../agents/kit.js';
import { parseAgent } from '../../../agents/spec.js';
import { Failure, InputError } from '../../../support/errors.js';
import { shellWord } from '../../../support/text.js';
import { agentAt, hasUsersCode } from '../../plan/job.js';
import { holding, holdingUnused } from '../../store/lock.js';
import { openRun } from '../../store/manifest.js';
import { Runner, type RunPlan, repeatability } from '../runner.js';
import { planRun } from './fresh.js';
import type { TournamentOptions, TournamentResult } from './options.js';

/**
 * Plays a tournament. If it is interrupted, or an agent keeps timing out, it returns what it has, with `stopped` set.
 * `newFolder` makes a run folder where the options name none.
 */
export function runTournament(
  loadKit: LoadKit,
  options: TournamentOptions,
  newFolder?: () => string,
): Promise<TournamentResult> {
  return Runner.use(options, async (runner) => {
    if (options.resume) return resume(loadKit, runner, options);
    const { game = '', agents = [] } = options;
    runner.executor.start?.(hasUsersCode({ game, agents: agents.map(parseAgent) }));
    const plan = await planRun(runner.executor, loadKit, options);
    options.signal?.throwIfAborted();
    const folder = options.out ?? newFolder?.();
    if (folder === undefined) return play(runner, plan, options);
    return holdingUnused(folder, () => play(runner, { ...plan, folder }, options));
  });
}

async function resume(loadKit: LoadKit, runner: Runner, options: TournamentOptions): Promise<TournamentResult> {
  const folder = options.out;
  if (folder === undefined) throw new InputError('--resume needs --out, the folder of the run to go on with');
  const { planResumed } = await import('./resumed.js');
  // Once to know that it is a run before leaving a lock in it, and again when nobody else can be writing it.
  await openRun(loadKit, folder, options);
  return holding(folder, async () => {
    const run = await planResumed(runner.executor, await openRun(loadKit, folder, options), options);
    return play(runner, { ...run, resumed: true }, options);
  });
}

async function play(runner: Runner, plan: RunPlan, { onProgress }: TournamentOptions): Promise<TournamentResult> {
  const { manifest, job, folder } = plan;
  const { summary, faults, unrepeatable, stopped, failure } = await runner.play({
    ...plan,
    onProgress: (done, workers) => onProgress?.({ done, total: manifest.games, workers }),
  });
  if (failure !== undefined) {
    if (folder === undefined) throw failure;
    throw new Failure(`${failure.message}\nThe games so far are kept. To go on: ${resumeCommand(folder)}`);
  }
  const players = manifest.seatNames?.map((name, seat) => ({ name, agent: agentAt(job, 0, seat).name }));
  return {
    game: job.game,
    seed: job.seed,
    ...summary,
    players,
    faults,
    ...repeatability(unrepeatable),
    folder,
    stopped,
  };
}

export function resumeCommand(folder: string): string {
  return `nimonspoli tournament --resume --out ${shellWord(folder)}`;
}
