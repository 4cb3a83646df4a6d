import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { ablate, compare, population, sweep, tune } from '../../../../src/index.js';
import { RunStore } from '../../../../src/sim/executors/redis/store.js';
import { ROOT, scratch } from '../../../support/command.js';
import { until } from '../../../support/waiting.js';
import { farmTest, filesOf, playLocally } from './farm.js';

vi.setConfig({ maxConcurrency: 10 });

const SAVER = readFileSync(join(ROOT, 'examples/agents/saver.ts'), 'utf8');
const PROGRAM = `
  import { createInterface } from 'node:readline';
  for await (const line of createInterface(process.stdin)) console.log('{"choice":0}');`;

farmTest('two runs at once give the files of local runs, and leave nothing', async ({ farm, expect }) => {
  const board = join(ROOT, 'config/small');
  const runs = [
    ['--agents', 'greedy,cautious:name=é "x",random', '--games', 120, '--seed', 'a', '--config', board],
    ['--game', 'ufscar', '--agents', 'greedy,random', '--games', 20, '--seed', 'b', '--record'],
  ];
  const coordinators = runs.map((args) => farm.tournament(args));
  await Promise.all(coordinators.map(({ says }) => says('no workers')));
  await Promise.all([farm.worker(), farm.worker()]);
  for (const [at, { done, out }] of coordinators.entries()) {
    const { status, stderr } = await done;
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: no workers: waiting for one[^\n]*\n$/)]);
    expect(filesOf(out)).toEqual(await playLocally(runs[at]));
  }
  expect(await farm.redis.keys()).toEqual([]);
});

farmTest('one worker serves each kind of study in turn, with local results', async ({ farm, expect }) => {
  await farm.worker();
  const here = { seed: 'c', workers: 1 };
  const five = ['greedy', 'random', 'passive', 'cautious', 'expert'];
  const studies = {
    'compare greedy passive --margin 0.2': () => compare({ ...here, a: 'greedy', b: 'passive', margin: 0.2 }),
    'population --agents greedy,passive --players 2 --games 80': () =>
      population({ ...here, agents: ['greedy', 'passive'], players: 2, games: 80 }),
    [`sweep --vary MAX_TURN=5,10 --agents ${five} --games 20`]: () =>
      sweep({ ...here, vary: { MAX_TURN: [5, 10] }, agents: five, games: 20 }),
    'ablate cautious --with random --games 44': () => ablate({ ...here, agent: 'cautious', with: 'random', games: 44 }),
    'tune cautious --against greedy --games 400 --set MAX_TURN=5': () =>
      tune({ ...here, agent: 'cautious', against: ['greedy'], games: 400, set: { MAX_TURN: 5 } }),
  };
  for (const [command, studyHere] of Object.entries(studies)) {
    const far = await farm.start([...command.split(' '), '--seed', 'c', '--out', 'far', '--json']).done;
    expect(far.status, far.stderr).toBe(0);
    expect(JSON.parse(far.stdout)).toEqual({ ...(await studyHere()), folder: 'far' });
    expect(await farm.redis.keys()).toEqual([]);
  }
});

farmTest("users' agents are played only by a worker that was started with them", async ({ farm, expect }) => {
  const cwd = scratch({ 'saver.ts': SAVER, 'bot.mjs': PROGRAM });
  const program = ['--agent', 'exec:node bot.mjs'];
  const args = ['--agents', 'saver.ts:reserve=100', ...program, '--games', 4, '--seed', 'd'];
  // It could reach the run's files by their paths, and must not.
  await farm.worker(program, { cwd });
  const refused = farm.tournament(args, { cwd });
  const { status, stderr } = await refused.done;
  expect(status).toBe(1);
  expect(stderr).toContain('error: no worker will play this run: it was started with no --agents-dir');
  expect(await farm.redis.keys()).toEqual([]);

  await farm.worker([...program, '--agents-dir', scratch({ 'old/renamed.ts': SAVER, 'bot.mjs': PROGRAM })]);
  const resumed = await farm.start(['tournament', '--resume', '--out', refused.out]).done;
  expect(resumed.status).toBe(0);
  expect(filesOf(refused.out)).toEqual(await playLocally(args, { cwd }));
});

farmTest('a worker refuses a run of another version, and says so to it', async ({ farm, expect }) => {
  await farm.worker();
  const note = await farm.redis.ask(async (redis) => {
    const store = new RunStore(redis, 'future');
    return until(async () => {
      await store.renew('99.0.0');
      return (await store.takeMessages(redis))[0];
    });
  });
  expect(JSON.parse(String(note))).toMatchObject({
    threads: 0,
    refusal: expect.stringMatching(/^it is version \d.*, and the run is version 99\.0\.0$/),
  });
});
