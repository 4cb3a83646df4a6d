import { appendFileSync, cpSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { Stream } from '../../src/engine/stream.js';
import { run, scratch, start } from '../support/command.js';
import { filesOf, tournament } from '../support/runs.js';

const SHAKY = `import { Agent } from 'nimonspoli';
export default class extends Agent { tax(view) { if (view.random() < 0.2) throw new Error('oops'); return 'flat'; } }`;

const cwd = scratch({ 'shaky.js': SHAKY });
const ARGS = ['--agents', './shaky.js,greedy', '--record', '--seed', 1, '--set', 'MAX_TURN=5'];
const GAMES = 3000;
let whole: string;

beforeAll(async () => {
  ({ folder: whole } = await tournament([...ARGS, '--games', GAMES], cwd));
  expect(statSync(join(whole, 'faults.log')).size).toBeGreaterThan(1000);
});

function copyOfWhole() {
  const folder = scratch();
  cpSync(whole, folder, { recursive: true });
  return folder;
}

async function resume(folder, ...more) {
  const { status, stderr } = await run(['tournament', '--resume', '--out', folder, '--workers', 1, ...more]);
  expect(status, stderr).toBe(0);
}

test('a run that is killed at random moments and resumed has the bytes of an unbroken one', async () => {
  const folder = join(scratch(), 'run');
  const random = new Stream(7);
  const size = filesOf(whole)['games.csv'].length;
  const moments = [0, 0.3, 0.6].map((share) => (share + 0.2 * random.fraction()) * size);
  for (const [at, bytes] of moments.entries()) {
    const args = at === 0 ? [...ARGS, '--games', GAMES] : ['--resume'];
    const { child, done } = start(['tournament', ...args, '--workers', 1, '--out', folder], { cwd });
    await vi.waitFor(() => expect(statSync(join(folder, 'games.csv')).size).toBeGreaterThan(bytes), {
      timeout: 60_000,
      interval: 2,
    });
    child.kill(at === 1 ? 'SIGINT' : 'SIGKILL');
    await done;
    if (at === 0) expect(statSync(join(folder, 'games.csv')).size).toBeLessThan(size);
  }
  await resume(folder);
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test.concurrent.each([1, 60_001])('with the last %i bytes of games.csv torn off, it is mended', async (bytes) => {
  const folder = copyOfWhole();
  truncateSync(join(folder, 'games.csv'), statSync(join(folder, 'games.csv')).size - bytes);
  appendFileSync(join(folder, 'faults.log'), 'game 30');
  await resume(folder);
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test('a larger --games extends a finished run', async () => {
  const { folder } = await tournament([...ARGS, '--games', 100], cwd);
  await resume(folder, '--games', GAMES, '--workers', 2);
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test('it refuses, says what differs, and touches nothing', async () => {
  const folder = copyOfWhole();
  const flags = ['--seed', 2, '--set', 'MAX_TURN=6', '--agents', 'greedy,passive'];
  writeFileSync(join(cwd, 'shaky.js'), `${SHAKY}\n// changed`);
  const { status, stderr } = await run(['tournament', '--resume', '--out', folder, ...flags]);
  writeFileSync(join(cwd, 'shaky.js'), SHAKY);
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /--seed was 1, and is now 2.*--agents was.*MAX_TURN was 5, and is now 6.*shaky.js has changed/s,
  );
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test('it adds nothing to a games.csv that a spreadsheet has saved again', async () => {
  const folder = copyOfWhole();
  writeFileSync(join(folder, 'games.csv'), readFileSync(join(whole, 'games.csv'), 'utf8').replaceAll('\n', '\r\n'));
  const before = filesOf(folder);
  const { status, stderr } = await run(['tournament', '--resume', '--out', folder, '--games', 2 * GAMES]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('saved again by a spreadsheet')]);
  expect(filesOf(folder)).toEqual(before);
});
