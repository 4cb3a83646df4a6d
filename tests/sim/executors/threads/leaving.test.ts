import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT, scratch, start } from '../../../support/command.js';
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
