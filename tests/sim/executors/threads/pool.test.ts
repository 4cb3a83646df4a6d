import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { borrowPool } from '../../../../src/sim/executors/threads/pool.js';
import { ROOT, scratch } from '../../../support/command.js';
import { HANG, until } from '../../../support/waiting.js';

/** It names its thread. Given a file, it writes that and hangs. */
const ENTRY = `module.exports = ({ input: mark }) => {
  if (mark) {
    require('node:fs').writeFileSync(mark, '');
    ${HANG}
  }
  return { output: process.pid + '/' + require('node:worker_threads').threadId };
};`;

const newEntry = () => relative(ROOT, join(scratch({ 'entry.cjs': ENTRY }), 'entry.cjs'));

async function borrowedThread(entry, options = {}) {
  const pool = borrowPool(entry, { threads: 1, ...options });
  const thread = await pool.run('name', undefined);
  await pool.close();
  return thread;
}

test('the next borrower gets the same thread, but two at once never share one', async () => {
  const entry = newEntry();
  const first = await borrowedThread(entry);
  const [second, third] = await Promise.all([borrowedThread(entry), borrowedThread(entry)]);
  expect(second).toBe(first);
  expect(third).not.toBe(first);
});

test("a thread for users' code is never kept", async () => {
  const entry = newEntry();
  const first = await borrowedThread(entry, { isolated: true });
  expect(await borrowedThread(entry, { isolated: true })).not.toBe(first);
});

test('a thread that is still busy with a cancelled task is not kept', async () => {
  const entry = newEntry();
  const mark = join(scratch(), 'mark');
  const first = await borrowedThread(entry);
  const pool = borrowPool(entry, { threads: 1 });
  const stop = new AbortController();
  const hung = pool.run('hang', mark, { signal: stop.signal });
  await until(() => existsSync(mark));
  stop.abort(new Error('stopped'));
  await expect(hung).rejects.toThrow('stopped');
  await pool.close();
  expect(await borrowedThread(entry)).not.toBe(first);
});

test('kept threads give the results of new ones, whatever they played before, and do not hold a script open', () => {
  const script = `import { tournament } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
    const play = async (agents, seed) => (await tournament({ agents, seed, games: 48, workers: 1 })).standings;
    const runs = [await play(['expert', 'random'], 1), await play(['greedy', 'random'], 2), await play(['expert', 'random'], 1)];
    // Only what holds the script open can outlast this timer.
    setTimeout(() => process.exit(3), 5000).unref();
    console.log(JSON.stringify(runs));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: scratch() });
  const [fresh, other, again] = JSON.parse(String(output));
  expect(again).toEqual(fresh);
  expect(other).not.toEqual(fresh);
});
