// Each kind of study is broken off in one way here. All of them meet each way in the same code, and
// sim/experiments/study.test.ts stops and resumes every one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ablate, compare, population, sweep, tune } from '../../src/index.js';
import { farmTest } from '../sim/executors/redis/farm.js';
import { scratch, start } from '../support/command.js';
import { runInProcess } from '../support/in-process.js';
import { HANG } from '../support/waiting.js';

/** With HOLD set it stops for good in its 150th game, so a study is broken off in the middle on any machine. */
const cwd = scratch({
  'held.js': `const { RpsAgent } = require('nimonspoli');
let games = 0;
module.exports = class extends RpsAgent {
  static parameters = { paper: { default: 0.1, min: 0, max: 1 } };
  choose(view) {
    if (++games === 150 && process.env.HOLD) { console.log('held'); ${HANG} }
    return view.random() < this.params.paper ? 'paper' : 'scissors';
  }
}`,
});
const AGENT = `${join(cwd, 'held.js')}:name=held`;
const FLAGS = '--game rps --set throws=1 --seed test --timeout 600000'.split(' ');
const OPTIONS = { game: 'rps', set: { throws: 1 }, seed: 'test', workers: 1 };
const env = { HOLD: 'yes', NIMONSPOLI_DATA: scratch() };

async function expectResumed(kind: string, out: string, options: object) {
  const unbroken = await { ablate, compare, population, sweep, tune }[kind]({ ...OPTIONS, ...options });
  const args = [kind, '--resume', '--out', out, '--workers', 1, '--json'];
  const resumed = await runInProcess(args, { env: { ...env, HOLD: '' } });
  expect(JSON.parse(resumed.stdout)).toEqual({ ...unbroken, folder: out });
}

test.each([
  ['compare', 'SIGKILL', [AGENT, 'random', '--margin', 0.2], { a: AGENT, b: 'random', margin: 0.2 }],
  ['ablate', 'SIGKILL', [AGENT, '--with', 'rock', '--games', 600], { agent: AGENT, with: 'rock', games: 600 }],
  ['population', 'SIGINT', ['--agents', `${AGENT},rock`, '--games', 400], { agents: [AGENT, 'rock'], games: 400 }],
  ['tune', 'SIGINT', [AGENT, '--against', 'rock', '--games', 600], { agent: AGENT, against: ['rock'], games: 600 }],
] as const)('%s goes on after %s to the result of an unbroken run', async (kind, signal, args, options) => {
  const out = scratch();
  const { child, done, says } = start([kind, ...args, ...FLAGS, '--workers', 1, '--out', out], { env });
  await says('held\n');
  child.kill(signal);
  const { status, stdout, stderr } = await done;
  if (signal === 'SIGINT') expect([status, stderr]).toEqual([130, expect.stringContaining(`--resume --out ${out}`)]);
  if (kind === 'tune') expect(stdout).toContain('The best so far, which is not confirmed, is');
  await expectResumed(kind, out, options);
});

farmTest('a sweep whose Redis goes away keeps its finished points, and goes on here', async ({ farm, expect }) => {
  const out = scratch();
  const worker = await farm.worker(['--agents-dir', cwd], { env });
  const args = ['sweep', '--agents', `${AGENT},rock`, '--vary', 'held.paper=0,0.5,1', '--games', 100];
  const { done } = farm.start([...args, ...FLAGS, '--out', out], { env: { ...env, HOLD: '' } });
  await worker.says('held\n');
  await farm.redis.kill();
  const { status, stderr } = await done;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/stopped early: Redis .* has not answered/)]);
  expect(readFileSync(join(out, 'sweep.csv'), 'utf8')).toMatch(/\n0,held,.*\n0,rock,.*\n$/);
  await expectResumed('sweep', out, { agents: [AGENT, 'rock'], vary: { 'held.paper': [0, 0.5, 1] }, games: 100 });
});
