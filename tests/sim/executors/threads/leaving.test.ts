import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, run, scratch, start } from '../../../support/command.js';
import { tournament } from '../../../support/runs.js';
import { expectToEnd } from '../../../support/waiting.js';

/** It hangs at the first message of the type that it is given. */
const PROGRAM = `import json, os, sys, time
for line in sys.stdin:
    if json.loads(line)["type"] == sys.argv[1]:
        open("pid", "w").write(str(os.getpid()))
        print("hanging", file=sys.stderr, flush=True)
        time.sleep(200)
    print('{"choice": 0}', flush=True)
`;

const expectNoOrphan = (cwd) => expectToEnd(Number(readFileSync(join(cwd, 'pid'), 'utf8')));

test('Ctrl-C does not wait for an agent that is still starting', async () => {
  const cwd = scratch({ 'bot.py': PROGRAM });
  const args = ['--agents', 'exec:python3 bot.py hello,greedy', '--timeout', 200_000, '--workers', 1];
  const { child, done, says } = start(['tournament', ...args], { cwd });
  await says('hanging\n');
  child.kill('SIGINT');
  expect(await done).toEqual({ status: 130, stdout: '', stderr: 'hanging\nInterrupted.\n' });
  await expectNoOrphan(cwd);
});

test('a script that exits in the middle of a run leaves no program behind', async () => {
  const cwd = scratch({ 'bot.py': PROGRAM });
  const script = `import { existsSync, statSync } from 'node:fs';
    import { tournament } from '${pathToFileURL(join(ROOT, 'dist/index.js'))}';
    setInterval(() => existsSync('pid') && statSync('pid').size > 0 && setImmediate(process.exit), 20);
    await tournament({ agents: ['exec:python3 bot.py decide', 'greedy'], workers: 1, timeout: 200_000 });`;
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, stdio: 'ignore' });
  await expectNoOrphan(cwd);
});

test('a hung program does not outlive kill -9', async () => {
  const cwd = scratch({ 'bot.py': PROGRAM });
  const args = ['--agents', 'exec:python3 bot.py decide,greedy', '--timeout', 200_000, '--workers', 1];
  const { child, says } = start(['tournament', ...args], { cwd });
  await says('hanging\n');
  child.kill('SIGKILL');
  await expectNoOrphan(cwd);
});

test('a program gets the end of its input and time to finish, and is killed if it goes on', async () => {
  const program = `import os, sys, time
asked = 0
for line in sys.stdin:
    asked += 1
    print('{"choice": 0}', flush=True)
if asked > 1:
    open("pid", "w").write(str(os.getpid()))
    time.sleep(200)
`;
  const cwd = scratch({ 'bot.py': program });
  await tournament(['--agents', 'exec:python3 bot.py,greedy', '--games', 2, '--set', 'MAX_TURN=2'], cwd);
  await expectNoOrphan(cwd);
});

/** It goes wrong in seat 2, which it has in one game of two. */
const agentThat = (code: string) => `const { execFileSync } = require('node:child_process');
  const { Agent } = require('nimonspoli');
  module.exports = class extends Agent {
    manage(view) { if (view.seat === 1 && view.round === 2) ${code}; }
  }`;

test('an agent that is blocked in another program forfeits, and the command exits and ends that program', async () => {
  const cwd = scratch({ 'mine.js': agentThat(`execFileSync('sh', ['-c', 'echo $$ > pid; exec sleep 200'])`) });
  const { faults } = await tournament(['--agents', './mine.js,greedy', '--games', 2, '--timeout', 1000], cwd);
  expect(faults).toMatchObject([{ kind: 'timeout', game: 2, seat: 2, count: 1 }]);
  await expectNoOrphan(cwd);
});

test('an agent that brings Node down forfeits that game alone, and the run goes on', async () => {
  // It is how Node ends when it is out of memory, at less cost.
  const cwd = scratch({ 'mine.js': agentThat(`process.kill(process.pid, 'SIGKILL')`), 'other.js': agentThat('') });
  const { faults, games } = await tournament(['--agents', './mine.js,./other.js', '--games', 2], cwd);
  expect([games, faults]).toMatchObject([2, [{ agent: './mine.js', kind: 'memory', game: 2, seat: 2, count: 1 }]]);
});

test('play takes --timeout', async () => {
  const cwd = scratch({ 'mine.js': agentThat('').replace(/manage.*/, 'decide() { for (;;); }') });
  const args = ['--players', 'com:./mine.js,com:greedy', '--set', 'MAX_TURN=1', '--timeout', 50];
  const { status, stdout } = await run(['play', ...args], { cwd });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/more than\s50\sms/)]);
});
