import { isDeepStrictEqual } from 'node:util';
import type { Setup } from '../../../engine/game.js';
import { shellWord } from '../../../support/text.js';
import { readNumber } from '../../../support/values.js';
import type { Executor } from '../../executors/executor.js';
import { gameFileOf, gameOf, inWholeBlocks, TIMEOUT } from '../../plan/plan.js';
import { changeSetup, readSetup } from '../../plan/setup.js';
import { headOf, type Run } from '../../store/manifest.js';
import { cannotResume, reopenField } from '../field.js';
import { planStart } from './fresh.js';
import type { TournamentOptions } from './options.js';

/** A stored run, ready to go on. What the options leave out is as it was; what they give must agree with it. */
export async function planResumed(executor: Executor, run: Run, options: TournamentOptions): Promise<Run> {
  const { folder, manifest, kit, job, gameObstacle } = run;
  if (gameObstacle !== undefined) throw cannotResume(folder, [gameObstacle]);
  const timeout = readNumber(TIMEOUT, options.timeout ?? manifest.timeout, 'timeout');
  const base = { ...job, timeout, gameFile: job.gameFile?.hash ? job.gameFile : await gameFileOf(job.game, kit) };
  const stage = { kit, base, signal: options.signal };
  const flags = manifest.listed.map((entrant) => `--agent ${shellWord(manifest.agents[entrant].text)}`);
  const { agents } = await reopenField(executor, stage, job.agents, {
    folder,
    differences: await changesIn(run, options),
    named: options.agents,
    advice: `add ${flags.join(' ')}`,
  });
  const games = inWholeBlocks(options, job.seatings.length, manifest.games);
  const head = { ...headOf(stage), version: manifest.version };
  return {
    ...run,
    manifest: { ...manifest, ...head, games, timeout, repeatable: manifest.repeatable ?? true },
    job: { ...base, agents },
  };
}

async function changesIn(run: Run, options: TournamentOptions): Promise<string[]> {
  const { manifest, kit, job } = run;
  const changes: string[] = [];
  const compare = (what: string, was: unknown, now: unknown): void => {
    if (now !== undefined && String(was) !== String(now)) changes.push(`${what} was ${was}, and is now ${now}`);
  };
  compare('--game', job.game, options.game && gameOf(options.game));
  if (changes.length > 0) return changes;
  compare('--seed', manifest.seed, options.seed);
  compare('--players', manifest.players, options.players);
  compare('--fixed-seats', manifest.fixedSeats, options.fixedSeats);
  compare('--record', manifest.record, options.record);

  const { config, set = {}, from } = options;
  let setup: Setup = await changeSetup(kit, job.setup, set);
  let texts = options.agents?.map((text) => text.trim());
  if (config !== undefined) setup = { ...job.setup, ...(await readSetup(kit, { config, set })).setup };
  if (from !== undefined) {
    const base = { ...job, setup };
    const start = await planStart({ kit, base }, from, options);
    setup = start.stage.base.setup;
    texts &&= start.texts;
  }
  compare(
    '--agents',
    manifest.listed.map((entrant) => manifest.agents[entrant].text),
    texts,
  );
  for (const [key, value] of Object.entries(setup.settings)) compare(key, job.setup.settings[key], value);
  if (!sameData(setup.board, job.setup.board)) changes.push('the board is another');
  if (!sameData(setup.position, job.setup.position)) changes.push('the position to start from is another');
  return changes;
}

function sameData(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify([a])), JSON.parse(JSON.stringify([b])));
}
