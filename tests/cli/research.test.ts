import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseString } from 'fast-csv';
import { DOMParser } from 'linkedom';
import { expect, test } from 'vitest';
import { STUCK } from '../sim/experiments/agents.js';
import { run, scratch, start } from '../support/command.js';
import { runInProcess } from '../support/in-process.js';
import { freePort } from '../support/redis.js';
import { HANG } from '../support/waiting.js';

const words = (line: string) => [...line.split(' '), '--seed', 'test', '--workers', '1'];
const rowsOf = (path: string) => parseString(readFileSync(path, 'utf8'), { headers: true }).toArray();

test('compare says in a sentence which is better, from the side of the better one', async () => {
  const { status, stdout, stderr } = await runInProcess(words('compare greedy passive --margin 0.1 --alpha 0.01'));
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(
    /^passive is better than greedy: the difference in win rate is \+[\d.]+ points \(99% interval \+[\d.]+ to \+[\d.]+\), after \d+ games\.\n/,
  );
});

test('tune improves a badly set cautious, and its last line is an agent that compare finds better', async () => {
  const tuned = await runInProcess(words('tune cautious:reserve=0 --games 1500'));
  expect(tuned.stdout).toContain('The gain is confirmed');
  const agent = tuned.stdout.trim().split('\n').at(-1);
  const compared = await runInProcess(words(`compare ${agent} cautious:reserve=0 --margin 0.1 --json`));
  expect(JSON.parse(compared.stdout)).toMatchObject({ verdict: 'a', a: { agent } });
});

test('sweep writes a tidy CSV and a plot in which names stay text, and never overwrites them', async () => {
  const cwd = scratch();
  const args = words(
    'sweep --vary MAX_TURN=-1,4 --vary jailFreeCard=no,yes --set roundCap=6 --agents greedy:name=<script>,passive:name==1+1 --games 20 --out here',
  );
  expect(await runInProcess(args, { cwd })).toMatchObject({ status: 0, stderr: '' });
  expect(readdirSync(join(cwd, 'here'))).toEqual(['result.json', 'runs', 'study.json', 'sweep.csv', 'sweep.svg']);

  const rows = await rowsOf(join(cwd, 'here/sweep.csv'));
  expect(rows).toHaveLength(8);
  expect(rows[0]).toMatchObject({ MAX_TURN: '-1', jailFreeCard: 'false', agent: '<script>', change: '', games: '20' });
  expect(rows[7]).toMatchObject({ MAX_TURN: '4', jailFreeCard: 'true', agent: "'=1+1", end_capped: '0' });
  expect(Object.keys(rows[0])).toEqual(
    expect.arrayContaining([
      'mean_bankrupt',
      'mean_rounds',
      'first_seat_low',
      'leader_loses_low',
      'margin_high',
      'buildings',
    ]),
  );

  const svg = readFileSync(join(cwd, 'here/sweep.svg'), 'utf8');
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml');
  expect(svg).not.toMatch(/<script|NaN|undefined/);
  expect([...picture.querySelectorAll('text')].map((text) => text.textContent)).toEqual(
    expect.arrayContaining(['<script>', '=1+1', 'jailFreeCard = true', 'Bankruptcies (% of seats)']),
  );
  expect(picture.querySelectorAll('[aria-label="line"] path')).toHaveLength(2 * (2 + 1 + 2 + 1 + 3));

  expect(await runInProcess(args, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already holds a study'),
  });
  expect(readFileSync(join(cwd, 'here/sweep.svg'), 'utf8')).toBe(svg);
});

test('a sweep of a game of one has no seats to speak of', async () => {
  const cwd = scratch();
  const args = words('sweep --game sudoku --vary moves=1,200 --agents solver --games 3 --json');
  const { folder } = JSON.parse((await runInProcess(args, { cwd })).stdout);
  const rows = await rowsOf(join(cwd, folder, 'sweep.csv'));
  expect(rows).toMatchObject([{ win_rate: '0' }, { win_rate: '1', change: '1' }]);
  expect(rows[0]).not.toHaveProperty('first_seat_advantage');
});

test('a sweep that an agent holds up keeps the points that it finished, and shows the fault', async () => {
  const cwd = scratch();
  const args = words('sweep --game rps --set throws=1 --vary slow.hang=no,yes --games 40 --timeout 400 --out here');
  const { status, stderr } = await run([...args, '--agent', `${STUCK}:name=slow`, '--agent', 'rock'], { cwd });
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /slow forfeited \d+ times \(timeout\).*at slow.hang=true.*replay here.runs.2-slow.hang=true 1.*The study stopped early: slow keeps timing out/s,
  );
  expect(await rowsOf(join(cwd, 'here/sweep.csv'))).toMatchObject([{ agent: 'slow' }, { agent: 'rock' }]);
});

test('Ctrl-C leaves a comparison undecided', async () => {
  const cwd = scratch({
    'held.js': `const { RpsAgent } = require('nimonspoli');
let throws = 0;
module.exports = class extends RpsAgent {
  choose() {
    if (++throws === 20) { console.log('held'); ${HANG} }
    return 'rock';
  }
}`,
  });
  const args = words('compare held.js random --game rps --set throws=1 --timeout 600000 --json');
  const { child, done, says } = start(args, { cwd });
  await says('held\n');
  child.kill('SIGINT');
  const { status, stdout } = await done;
  expect([status, JSON.parse(stdout).verdict]).toEqual([130, 'undecided']);
});

test.each([
  ['--vary SALDO_AWAL=500,1,000', 'write 1000 and not 1,000'],
  ['--vary MAX_TURN=5,soon', 'not "soon"'],
])('sweep refuses %s before it makes a folder', async (flags, message) => {
  const cwd = scratch();
  const { status, stderr } = await runInProcess(words(`sweep ${flags}`), { cwd });
  expect([status, existsSync(join(cwd, 'results'))]).toEqual([2, false]);
  expect(stderr).toContain(message);
});

test.each(['', ' --out kept/new/deep', ' --out kept'])(
  'a sweep%s that fails leaves the folders as they were',
  async (out) => {
    const cwd = scratch();
    mkdirSync(join(cwd, 'kept'));
    const redis = `redis://127.0.0.1:${await freePort()}`;
    const { status, stderr } = await runInProcess(words(`sweep --vary MAX_TURN=5,6 --redis ${redis}${out}`), { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot use Redis')]);
    expect(readdirSync(cwd, { recursive: true })).toEqual(['kept']);
  },
);

test('an empty --redis plays here, whatever NIMONSPOLI_REDIS says', async () => {
  const args = [...words('compare greedy passive --margin 0.5'), '--redis', ''];
  expect(await runInProcess(args, { env: { NIMONSPOLI_REDIS: 'not a URL' } })).toMatchObject({ status: 0, stderr: '' });
});
