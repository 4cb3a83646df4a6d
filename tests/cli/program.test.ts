import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, ROOT, run, scratch } from '../support/command.js';

function runOn(version: string) {
  const cwd = scratch({ 'as.cjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });` });
  return run(['--version'], { cwd, env: { NODE_OPTIONS: '--require ./as.cjs' } });
}

test.each(['20.18.3', '21.7.3', '22.11.0'])('Node %s is refused by name', async (version) => {
  const stderr = `error: nimonspoli needs Node 20.19, or 22.12 or later, and this is Node ${version}\n`;
  expect(await runOn(version)).toEqual({ status: 1, stdout: '', stderr });
});

test('each oldest Node that `engines` names is accepted', async () => {
  const { engines } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const results = await Promise.all(engines.node.match(/[\d.]+/g).map(runOn));
  expect(results).toMatchObject([{ status: 0 }, { status: 0 }]);
});

test('a folder that cannot be made is an error, and no hang', () => {
  const script = 'rmdir "$PWD" && exec "$0" "$1" tournament --games 24 --out a/b';
  const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, BIN], {
    cwd: scratch(),
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: cannot write to the folder/)]);
});
