import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, vi } from 'vitest';
import { run, scratch } from '../../../support/command.js';
import { AGENT, env, expectResumed, FLAGS, HELD_FOLDER } from '../../../support/held-study.js';
import { eventually, until } from '../../../support/waiting.js';
import { type Farm, farmTest, filesOf, hasGames, playLocally, type Started } from './farm.js';

vi.setConfig({ maxConcurrency: 10 });

/**
 * It plays as the default agent does. While its gate holds a file named `shut`, each thread stops after a few games
 * and leaves its process's id there. So every fault below strikes in the middle of a run, on however busy a machine.
 * It lists the gate's folder, since a file that it asked for by name would count as part of its version.
 */
const cwd = scratch({
  'gated.js': `
    const { readdirSync, writeFileSync } = require('node:fs');
    const { Agent } = require('nimonspoli');
    const { GATE } = process.env;
    let games = 0;
    module.exports = class extends Agent {
      game = ++games;
      decide(view) {
        while (GATE && this.game > 12 && readdirSync(GATE).includes('shut')) {
          writeFileSync(GATE + '/' + process.pid, '');
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
        }
        return super.decide(view);
      }
    }`,
});
const GAMES = 100;
const RUN = `--agents gated.js,greedy --games ${GAMES} --seed faults --set MAX_TURN=2 --timeout 600000`.split(' ');

let local: Promise<Record<string, string>>;
beforeAll(() => {
  local = playLocally(RUN, { cwd });
});

/** A run that has some games written, and whose one worker is held in a batch. */
async function midRun(farm: Farm) {
  const gate = scratch({ shut: '' });
  const [worker, coordinator] = [await gatedWorker(farm, gate), farm.tournament(RUN, { cwd })];
  await until(() => readdirSync(gate).length > 1 && hasGames(coordinator.out));
  return { worker, coordinator, out: coordinator.out, open: () => rmSync(join(gate, 'shut')) };
}

function gatedWorker(farm: Farm, gate?: string): Promise<Started> {
  return farm.worker(['--agents-dir', cwd], { env: { GATE: gate } });
}

farmTest('Redis gone for good stops the run cleanly, and it resumes locally', async ({ farm, expect }) => {
  const { worker, coordinator, out } = await midRun(farm);
  await farm.redis.kill();
  await worker.says('Lost Redis');
  worker.child.kill('SIGTERM');
  expect((await worker.done).status).toBe(0);

  const { status, stderr } = await coordinator.done;
  expect(status).toBe(1);
  expect(stderr).toMatch(/does not answer: waiting for it\nerror: Redis at .* has not answered for \d+ seconds/);
  expect(stderr).toContain(`--resume --out ${out}`);
  expect((await run(['tournament', '--resume', '--out', out, '--workers', 1])).status).toBe(0);
  expect(filesOf(out)).toEqual(await local);
});

farmTest('a sweep whose Redis goes away keeps its finished points, and goes on here', async ({ farm, expect }) => {
  const out = scratch();
  const worker = await farm.worker(['--agents-dir', HELD_FOLDER], { env });
  const args = ['sweep', '--agents', `${AGENT},rock`, '--vary', 'held.paper=0,0.5,1', '--games', 100];
  const { done } = farm.start([...args, ...FLAGS, '--out', out], { env: { ...env, HOLD: '' } });
  await worker.says('held\n');
  await farm.redis.kill();
  const { status, stderr } = await done;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/stopped early: Redis .* has not answered/)]);
  expect(readFileSync(join(out, 'sweep.csv'), 'utf8')).toMatch(/\n0,held,.*\n0,rock,.*\n$/);
  await expectResumed('sweep', out, { agents: [AGENT, 'rock'], vary: { 'held.paper': [0, 0.5, 1] }, games: 100 });
});

farmTest("a killed worker's batch is played by another", async ({ farm, expect }) => {
  const { worker, coordinator, out } = await midRun(farm);
  worker.child.kill('SIGKILL');
  await gatedWorker(farm);
  expect((await coordinator.done).status).toBe(0);
  expect(filesOf(out)).toEqual(await local);
  expect(await farm.redis.keys()).toEqual([]);
});

farmTest('a Redis that restarts empty costs nothing', async ({ farm, expect }) => {
  const { worker, coordinator, out, open } = await midRun(farm);
  await farm.redis.kill();
  open();
  await farm.redis.start();
  expect((await coordinator.done).status).toBe(0);
  expect(filesOf(out)).toEqual(await local);
  await worker.says(/Lost Redis.*\n(.*\n)*Redis at .* is back/);
  expect(await farm.redis.keys()).toEqual([]);
});

farmTest('a killed coordinator resumes through Redis, and its first run is removed', async ({ farm, expect }) => {
  const { coordinator, out, open } = await midRun(farm);
  coordinator.child.kill('SIGKILL');
  await coordinator.done;
  open();
  expect((await farm.start(['tournament', '--resume', '--out', out]).done).status).toBe(0);
  expect(filesOf(out)).toEqual(await local);
  await farm.redis.ask((redis) => eventually(async () => expect(await redis.keys('*')).toEqual([])));
});

const LASTING_KEYS = `
  local lasting = {}
  for _, key in ipairs(redis.call('KEYS', '*')) do if redis.call('TTL', key) == -1 then table.insert(lasting, key) end end
  return lasting`;

farmTest('at no moment of a run does a key lack an expiry', async ({ farm, expect }) => {
  await farm.worker();
  let status: unknown;
  void farm.tournament(['--agents', 'greedy,random', '--games', 200]).done.then((ended) => ({ status } = ended));
  await farm.redis.ask(async (redis) => {
    // Until the command has started there is no key to see, and asking without pause only slows it.
    while (status === undefined && (await redis.dbsize()) === 0) await sleep(1);
    while (status === undefined) expect(await redis.eval(LASTING_KEYS, 0)).toEqual([]);
  });
  expect(status).toBe(0);
});

farmTest('if all are killed at once, every key expires, and the run resumes locally', async ({ farm, expect }) => {
  const { worker, coordinator, out } = await midRun(farm);
  for (const { child } of [worker, coordinator]) child.kill('SIGKILL');
  expect(await farm.redis.ask((redis) => redis.eval(LASTING_KEYS, 0))).toEqual([]);
  await coordinator.done;
  expect((await run(['tournament', '--resume', '--out', out, '--workers', 1])).status).toBe(0);
  expect(filesOf(out)).toEqual(await local);
});

farmTest(
  'on SIGTERM a worker hands back what it cannot finish, and Ctrl-C leaves nothing',
  async ({ farm, expect }) => {
    const { worker, coordinator } = await midRun(farm);
    worker.child.kill('SIGTERM');
    expect((await worker.done).status).toBe(0);
    const names = (await farm.redis.keys()).map((key) => key.split(':').at(-1));
    expect(names).toContain('wait');
    expect(names).not.toContain('active');
    // Three for the one thread: the window, however many games are left.
    expect(names.filter((name) => name?.startsWith('batch')).length).toBeLessThanOrEqual(3);

    await coordinator.says('no workers');
    coordinator.child.kill('SIGINT');
    expect((await coordinator.done).status).toBe(130);
    expect(await farm.redis.keys()).toEqual([]);
  },
);

farmTest('a batch that is answered twice counts once', async ({ farm, expect }) => {
  const { worker, coordinator, out, open } = await midRun(farm);
  // With its lock gone, the held batch is taken for lost. It is sent again, and its worker plays it both times.
  await farm.redis.ask(async (redis) => {
    await redis.del(await redis.keys('*:lock'));
    await until(async () => (await redis.keys('*:batch-*-2')).length > 0);
  });
  open();
  expect((await coordinator.done).status).toBe(0);
  expect(filesOf(out)).toEqual(await local);
  await worker.says(/Left run.*\n/);
  expect(Number(worker.seen.stderr.match(/after (\d+) games/)?.[1])).toBeGreaterThan(GAMES);
});

farmTest.for([
  ['may not take a batch', ['-rpoplpush'], /can't run this command/],
  ['may not wait for a batch', ['-bzpopmin'], /NOPERM.*bzpopmin/],
  ['has its password changed', ['resetpass', '>other'], /the user name or password is wrong/],
] as const)('a worker whose user %s ends with the cause', async ([, rules, cause], { farm, expect }) => {
  const setUser = (...rules) => farm.redis.ask((redis) => redis.call('ACL', 'SETUSER', 'ana', ...rules));
  await setUser('on', '>word', '~*', '+@all');
  const worker = await farm.worker(['--redis', farm.redis.url.replace('//', '//ana:word@')]);
  await setUser(...rules);
  await farm.redis.ask((redis) => redis.call('CLIENT', 'KILL', 'USER', 'ana'));
  farm.tournament(['--agents', 'greedy,random', '--games', 20]);
  const { status, stderr } = await worker.done;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/error: cannot use Redis at 127/)]);
  expect(stderr).toMatch(cause);
});
