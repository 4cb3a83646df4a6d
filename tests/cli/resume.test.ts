import { appendFileSync, cpSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { Stream } from '../../src/engine/stream.js';
import { scratch, start } from '../support/command.js';
import { runInProcess } from '../support/in-process.js';
import { filesOf, tournamentHere } from '../support/runs.js';
import { HANG } from '../support/waiting.js';

// With CUE set, it speaks as it begins that many games, and hangs soon after. So a kill never comes too late.
// It counts only once the file ROWS has grown past SIZE, since a resume first plays stored games again.
const SHAKY = `const { Agent } = require('nimonspoli');
const { statSync } = require('node:fs');
const { CUE, ROWS, SIZE } = process.env;
const cue = Number(CUE);
let games = 0;
module.exports = class extends Agent {
  game = ROWS && statSync(ROWS).size > SIZE ? ++games : 0;
  tax(view) { if (view.random() < 0.2) throw new Error('oops'); return 'flat'; }
  decide(view) {
    if (this.game === cue) console.log('cue');
    if (this.game > cue + 100) ${HANG}
    return super.decide(view);
  }
}`;

const cwd = scratch({ 'shaky.js': SHAKY });
const ARGS = ['--agents', './shaky.js,greedy', '--record', '--seed', 1, '--set', 'MAX_TURN=2', '--timeout', 600_000];
const GAMES = 1200;
let whole: string;

beforeAll(async () => {
  ({ folder: whole } = await tournamentHere([...ARGS, '--games', GAMES], cwd));
  expect(statSync(join(whole, 'faults.log')).size).toBeGreaterThan(1000);
});

function copyOfWhole() {
  const folder = scratch();
  cpSync(whole, folder, { recursive: true });
  return folder;
}

async function resume(folder, ...more) {
  const { status, stderr } = await runInProcess(['tournament', '--resume', '--out', folder, '--workers', 1, ...more]);
  expect(status, stderr).toBe(0);
}

test('a run that is killed at random moments and resumed has the bytes of an unbroken one', async () => {
  const folder = join(scratch(), 'run');
  const random = new Stream(7);
  const sizeOf = (run) => statSync(join(run, 'games.csv')).size;
  let size = 100;
  for (const [at, signal] of (['SIGKILL', 'SIGINT', 'SIGKILL'] as const).entries()) {
    const args = [...(at === 0 ? [...ARGS, '--games', GAMES] : ['--resume']), '--workers', 1, '--out', folder];
    const env = { CUE: String(150 + random.below(100)), ROWS: join(folder, 'games.csv'), SIZE: String(size) };
    const { child, done, says } = start(['tournament', ...args], { cwd, env });
    await says('cue\n');
    child.kill(signal);
    expect((await done).status).toBe(signal === 'SIGINT' ? 130 : null);
    size = sizeOf(folder);
  }
  expect(size).toBeLessThan(sizeOf(whole));
  await resume(folder);
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test.each([1, 20_001])('with the last %i bytes of games.csv torn off, it is mended', async (bytes) => {
  const folder = copyOfWhole();
  truncateSync(join(folder, 'games.csv'), statSync(join(folder, 'games.csv')).size - bytes);
  appendFileSync(join(folder, 'faults.log'), 'game 30');
  await resume(folder);
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test('a larger --games extends a finished run', async () => {
  const { folder } = await tournamentHere([...ARGS, '--games', 100], cwd);
  await resume(folder, '--games', GAMES, '--workers', 2);
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test('it refuses, says what differs, and touches nothing', async () => {
  const folder = copyOfWhole();
  const flags = ['--seed', 2, '--set', 'MAX_TURN=6', '--agents', 'greedy,passive'];
  writeFileSync(join(cwd, 'shaky.js'), `${SHAKY}\n// changed`);
  const { status, stderr } = await runInProcess(['tournament', '--resume', '--out', folder, ...flags]);
  writeFileSync(join(cwd, 'shaky.js'), SHAKY);
  expect(status).toBe(2);
  expect(stderr).toMatch(
    /--seed was 1, and is now 2.*--agents was.*MAX_TURN was 2, and is now 6.*shaky.js has changed/s,
  );
  expect(filesOf(folder)).toEqual(filesOf(whole));
});

test('it adds nothing to a games.csv that a spreadsheet has saved again', async () => {
  const folder = copyOfWhole();
  writeFileSync(join(folder, 'games.csv'), readFileSync(join(whole, 'games.csv'), 'utf8').replaceAll('\n', '\r\n'));
  const before = filesOf(folder);
  const { status, stderr } = await runInProcess(['tournament', '--resume', '--out', folder, '--games', 2 * GAMES]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('saved again by a spreadsheet')]);
  expect(filesOf(folder)).toEqual(before);
});
