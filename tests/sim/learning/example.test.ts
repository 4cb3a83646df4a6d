import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, scratch } from '../../support/command.js';

test('the example learns to beat greedy, and enters a tournament', async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/nimonspoli'), 'junction');
  cpSync(join(ROOT, 'examples/learning'), join(cwd, 'learning'), { recursive: true });
  execFileSync(process.execPath, ['learning/train.mjs', '600'], { cwd });

  const agents = './learning/learner.mjs:name=learner,greedy,greedy,greedy';
  const flags = ['--games', 200, '--seed', 'example', '--workers', 1, '--json'];
  const { status, stdout } = await run(['tournament', '--agents', agents, ...flags], { cwd });
  expect(status).toBe(0);
  const [best] = JSON.parse(stdout).standings;
  expect(best).toMatchObject({ agent: 'learner', faults: 0 });
  expect(best.low).toBeGreaterThan(0.3);
});
