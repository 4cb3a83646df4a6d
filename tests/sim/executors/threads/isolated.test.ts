import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { IsolatedPool } from '../../../../src/sim/executors/threads/isolated.js';
import { ROOT, scratch } from '../../../support/command.js';

const ENTRY = `module.exports = ({ input: { bytes, mark } }) => {
  if (mark) require('node:fs').writeFileSync(mark, '');
  return { output: new Uint8Array(bytes) };
};`;

const block = (millis: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, millis);

test('it closes while a long reply is half read', async () => {
  const folder = scratch({ 'entry.cjs': ENTRY });
  const mark = join(folder, 'mark');
  const pool = new IsolatedPool(relative(ROOT, join(folder, 'entry.cjs')), { threads: 1 });
  const [short, long] = [pool.run('any', { bytes: 1 }), pool.run('any', { bytes: 2 ** 24, mark })];
  const unwanted = expect(long).rejects.toThrow('the threads are closed');
  // Nothing is read meanwhile, so the short reply comes together with the start of the long one.
  for (let tries = 0; tries < 3000 && !existsSync(mark); tries++) block(20);
  block(300);
  expect(await short).toHaveLength(1);
  await pool.close();
  await unwanted;
});
