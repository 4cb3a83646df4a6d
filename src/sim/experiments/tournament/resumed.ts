import { isDeepStrictEqual } from 'node:util';
import type { Setup } from '../../../engine/game.js';
import { InputError } from '../../../support/errors.js';
import { VERSION } from '../../../support/package.js';
import { printable } from '../../../support/text.js';
import { readNumber } from '../../../support/values.js';
import { inspectAgents } from '../../executors/threads/inspect.js';
import { gameOf, inWholeBlocks, TIMEOUT } from '../../plan/plan.js';
import { changeSetup, readSetup } from '../../plan/setup.js';
import { agentToday } from '../../store/agents.js';
import type { Run } from '../../store/manifest.js';
import { planStart } from './fresh.js';
import type { TournamentOptions } from './options.js';

/** A stored run, ready to go on. What the options leave out is as it was; what they give must agree with it. */
export async function planResumed(run: Run, options: TournamentOptions): Promise<Run> {
  const { folder, manifest, job } = run;
  const today = job.agents.map((spec) => agentToday(run, spec));
  const changes = [...(await changesIn(run, options)), ...today.flatMap(({ change }) => change ?? [])];
  if (changes.length > 0) {
    throw new InputError(
      `cannot resume ${printable(folder)}:\n${changes.map((line) => `  ${printable(line)}`).join('\n')}`,
    );
  }
  if (manifest.version !== VERSION) {
    options.onWarning?.(`the run began with version ${manifest.version}; this is ${VERSION}`);
  }

  const agents = today.map(({ spec }) => spec);
  const users = agents.filter(({ kind }) => kind !== 'builtIn');
  const timeout = readNumber(TIMEOUT, options.timeout ?? manifest.timeout, 'timeout');
  if (users.length > 0) await inspectAgents({ ...job, timeout }, users, options.signal);
  const games = inWholeBlocks(options, job.seatings.length, manifest.games);
  return { ...run, manifest: { ...manifest, games, timeout }, job: { ...job, agents, timeout } };
}

async function changesIn(run: Run, options: TournamentOptions): Promise<string[]> {
  const { manifest, kit, job } = run;
  const changes: string[] = [];
  const compare = (what: string, was: unknown, now: unknown): void => {
    if (now !== undefined && String(was) !== String(now)) changes.push(`${what} was ${was}, and is now ${now}`);
  };
  compare('--game', manifest.game, options.game && gameOf(options.game));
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
