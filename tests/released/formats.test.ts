// Version 0.1.0 wrote every file in fixtures/released, and they must keep opening. Never write them again. The one edit
// is in each run.json, where "FOLDER" stands for the folder that the run was started in.
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, scratch } from '../support/command.js';
import { runInProcess } from '../support/in-process.js';
import { filesOf, readCsv, tournamentHere } from '../support/runs.js';

const RELEASED = join(ROOT, 'tests/fixtures/released');
const text = (...path: string[]) => readFileSync(join(...path), 'utf8');

/** Copies the runs and their agents' files, as if the runs had been made in the copy. */
function copyOfRuns(): string {
  const cwd = scratch();
  cpSync(join(RELEASED, 'runs'), cwd, { recursive: true });
  for (const name of readdirSync(cwd).filter((name) => !name.endsWith('.js'))) {
    const path = join(cwd, name, 'run.json');
    writeFileSync(path, text(path).replace('"FOLDER"', JSON.stringify(cwd)));
  }
  return cwd;
}

function copyOfData() {
  const folder = scratch();
  cpSync(join(RELEASED, 'data'), folder, { recursive: true });
  return { NIMONSPOLI_DATA: folder };
}

async function succeed(args, options) {
  const { status, stdout, stderr } = await (args[0] === 'replay' ? run : runInProcess)(args, options);
  expect(status, stderr).toBe(0);
  return stdout;
}

test.each([
  ['finished', 24],
  ['faulty', 3],
  ['recorded', 2],
  ['unfinished', 100],
  ['from-save', 7],
  ['ufscar', 3],
  ['rps', 4],
  ['sudoku', 2],
])('the %s run replays game %i as it was played, and is left unchanged', async (name, game) => {
  const cwd = copyOfRuns();
  const before = filesOf(join(cwd, name));
  const replay = JSON.parse(
    await succeed(['replay', name, game, '--json', '--agents', './shaky.js,./steady.js'], { cwd }),
  );
  const rows = (await readCsv(join(cwd, name))).filter((row) => row.game === String(game));
  expect(replay.matches).toBe(true);
  expect(replay.seats).toMatchObject(rows.map(({ agent, rank, fault }) => ({ agent, rank: Number(rank), fault })));
  expect(filesOf(join(cwd, name))).toEqual(before);
});

test.each([
  ['finished', ['--games', 48]],
  ['many-tables', ['--games', 60]],
  ['unfinished', ['--agents', './steady.js,greedy']],
])('the %s run goes on to the games of an unbroken one', async (name, flags) => {
  const cwd = copyOfRuns();
  await succeed(['tournament', '--resume', '--out', name, '--workers', 1, ...flags], { cwd });
  expect(text(cwd, name, 'games.csv')).toBe(text(RELEASED, 'expected', `${name}.csv`));
});

test('a run of an earlier search opens, and says why its games cannot be played again', async () => {
  const cwd = copyOfRuns();
  await succeed(['report', 'searched'], { cwd });
  for (const args of [
    ['replay', 'searched', 1],
    ['tournament', '--resume', '--out', 'searched', '--games', 4],
  ]) {
    const { status, stderr } = await run(args, { cwd });
    expect([status, stderr]).toEqual([2, expect.stringContaining('search was version 1, and is now version 2')]);
  }
});

test('a run with faults keeps them when it is extended', async () => {
  const cwd = copyOfRuns();
  const flags = ['--agents', './shaky.js,greedy', '--games', 12, '--workers', 1];
  await succeed(['tournament', '--resume', '--out', 'faulty', ...flags], { cwd });
  for (const file of ['games.csv', 'faults.log']) {
    const released = text(RELEASED, 'runs/faulty', file);
    expect(text(cwd, 'faulty', file).slice(0, released.length)).toBe(released);
  }
  expect(await readCsv(join(cwd, 'faulty'))).toHaveLength(24);
});

test('a save plays on with its own board, cards and luck', async () => {
  const from = join(RELEASED, 'save.txt');
  const { folder } = await tournamentHere(['--from', from, '--agents', 'greedy,greedy,passive', '--games', 10]);
  expect(text(folder, 'games.csv')).toBe(text(RELEASED, 'expected/save.csv'));
  expect(await succeed(['play', '--load', from], {})).toMatch(/Round 5 of 15: Ana[\s\S]*Ana M540/);
});

test('the leaderboard opens', async () => {
  expect(await succeed(['leaderboard'], { env: copyOfData() })).toMatch(
    /passive.*1,?516[\s\S]*Ana.*1,?515[\s\S]*greedy.*1,?469/,
  );
});

test('the Sudoku scores open', async () => {
  const stdout = await succeed(['play', '--game', 'sudoku'], { env: copyOfData(), input: 'scores\n' });
  expect(stdout).toMatch(/High scores, easy\s+1\.\s+Ana\s+0:00/);
});
