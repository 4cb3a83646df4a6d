import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { progressLine } from '../../src/cli/progress.js';
import { loadKit } from '../../src/games/index.js';
import { LocalExecutor } from '../../src/sim/executors/threads/local.js';
import { planRun } from '../../src/sim/experiments/tournament.js';
import { BIN, ROOT, run, scratch, start } from '../support/command.js';
import { runInProcess } from '../support/in-process.js';
import { filesOf, readCsv, tournament, tournamentHere } from '../support/runs.js';
import { eventually } from '../support/waiting.js';

const MIXED = ['--agents', 'greedy,passive,random,greedy'];

let sixty: Awaited<ReturnType<typeof tournament>>;
beforeAll(async () => {
  sixty = await tournament([...MIXED, '--games', 50, '--workers', 1]);
});

test('it lines up wide names', async () => {
  const args = ['--agents', 'greedy:name=棋士,passive', '--games', 2, '--workers', 1];
  const { status, stdout } = await runInProcess(['tournament', ...args]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^棋士 {10}2 /m);
  expect(stdout).toMatch(/^passive {7}2 /m);
});

test('the files are the same, byte for byte, with 1, 2 and 5 workers', async () => {
  const [one, two, five] = await Promise.all(
    [1, 2, 5].map((n) => tournament([...MIXED, '--games', 240, '--workers', n])),
  );
  expect(Object.keys(filesOf(one.folder))).toEqual([
    'faults.log',
    'games.csv',
    'matchups.csv',
    'run.json',
    'seats.csv',
    'standings.csv',
  ]);
  expect(filesOf(two.folder)).toEqual(filesOf(one.folder));
  expect(filesOf(five.folder)).toEqual(filesOf(one.folder));
});

test('a longer run begins with the shorter one, and another seed gives other games', async () => {
  const runs = [
    await tournamentHere([...MIXED, '--games', 12]),
    await tournamentHere([...MIXED, '--games', 12, '--seed', 2]),
  ];
  const [short, other, long] = [...runs, sixty].map(({ folder }) => filesOf(folder)['games.csv']);
  expect(long.startsWith(short)).toBe(true);
  expect(other).not.toBe(short);
});

test('games are rounded up to whole blocks, and the standings add up to games.csv', async () => {
  expect(sixty.stderr).toContain('50 games rounded up to 60');
  expect(sixty).toMatchObject({ games: 60, seed: '1' });
  const rows = await readCsv(sixty.folder);
  expect(Object.keys(rows[0]).join()).toBe('game,block,seat,agent,win,rank,rounds,end,fault,cash,properties,bankrupt');
  expect(rows.at(-1)).toMatchObject({ game: '60', block: '5', seat: '4' });
  expect(sixty.standings.map(({ agent }) => agent).sort()).toEqual(['greedy', 'passive', 'random']);
  for (const { agent, played, wins, winRate, low, high, faults } of sixty.standings) {
    const own = rows.filter((row) => row.agent === agent);
    expect({ played, faults }).toEqual({ played: own.length, faults: 0 });
    expect(wins).toBeCloseTo(own.reduce((sum, row) => sum + Number(row.win), 0));
    expect(low <= winRate && winRate <= high && low < high).toBe(true);
  }
});

test('two names for one deterministic agent score exactly par, and a name stays text', async () => {
  const { standings, folder } = await tournamentHere([
    '--agent',
    'greedy:name==1+1,"x"',
    '--agent',
    'greedy',
    '--games',
    100,
  ]);
  expect(standings.map(({ winRate }) => winRate)).toEqual([0.5, 0.5]);
  for (const file of ['games.csv', 'standings.csv']) {
    expect((await readCsv(folder, file)).map((row) => row.agent)).toContain(`'=1+1,"x"`);
  }
});

test('with no --agents or --out it plays a demonstration into a new folder each time', async () => {
  const cwd = scratch();
  const runs = await Promise.all([1, 2].map(() => run(['tournament', '--games', 24], { cwd })));
  expect(readdirSync(join(cwd, 'results'))).toHaveLength(2);
  for (const { status, stdout, stderr } of runs) {
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(
      /^24 games in 1 block, seed \w+\n.*95% interval.*Games ended by: limit.*nimonspoli report results/s,
    );
  }
});

test('--from plays a save out, with the agents in the order that it lists its players', async () => {
  const save = join(ROOT, 'tests/fixtures/saves/plain.txt');
  const { players, seats, folder } = await tournamentHere([
    '--from',
    save,
    '--agents',
    'passive,greedy',
    '--games',
    200,
  ]);
  expect(players).toEqual([
    { name: 'Budi', agent: 'greedy' },
    { name: 'Ana', agent: 'passive' },
  ]);
  expect(seats[1].winRate).toBeGreaterThan(0.6);
  expect(new Set((await readCsv(folder)).map((row) => row.cash)).size).toBeGreaterThan(50);
  expect((await run(['replay', folder, 7])).stdout).toMatch(/Ana rolls.*This matches games.csv/s);
});

describe('bad input is refused by name, before any file is made', () => {
  test.each([
    ['--gmaes 5', /unknown option '--gmaes'.*Did you mean --games/s],
    ['--games 1.5', /--games must be a whole number/],
    ['--workers 0', /--workers must be a whole number from 1/],
    ['--set MAXTURN=5', /"MAXTURN".*Did you mean MAX_TURN/],
    ['--out file/run', /cannot write to the folder file.run: part of the path is not a folder/],
    ['--out .', /already holds files/],
    ['--resume --out nowhere', /nowhere is not a run folder/],
  ])('%s', async (args, message) => {
    const cwd = scratch({ file: '' });
    const { status, stdout, stderr } = await runInProcess(['tournament', ...args.split(' ')], { cwd });
    expect({ status, stdout, files: readdirSync(cwd) }).toEqual({ status: 2, stdout: '', files: ['file'] });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/\n\s+at /);
  });

  test.each([
    [{ agents: ['greddy', 'passive'] }, /"greddy".*Did you mean greedy/],
    [{ agents: ['constructor', 'passive'] }, /unknown agent/],
    [{ agents: ['cautious:reserv=1', 'passive'] }, /"reserv".*Did you mean reserve/],
    [{ agents: ['cautious:reserve=lots', 'passive'] }, /reserve.* must be a whole number from 0 to 5,000, not "lots"/],
    [{ agents: ['greedy:name=a', 'passive:name=a'] }, /both named "a"/],
    [{ agents: ['greedy'] }, /takes 2 to 4 players, but --agents lists 1/],
    [{ agents: ['greedy', 'passive'], players: 3 }, /--players is 3, but --agents lists 2/],
    [{ agents: Array(5).fill('greedy'), fixedSeats: true }, /takes 2 to 4 players, but --agents lists 5/],
    [{ agents: [class {}, 'greedy'] }, /a name or a file's path/],
  ])('%j', async (options, message) => {
    const refusal = { name: 'InputError', message: expect.stringMatching(message) };
    await expect(planRun(new LocalExecutor(1), loadKit, options as object)).rejects.toMatchObject(refusal);
  });
});

test('an earlier run is never overwritten', async () => {
  const { folder } = sixty;
  const before = filesOf(folder);
  const { status, stderr } = await runInProcess(['tournament', '--out', folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('already holds a run')]);
  expect(filesOf(folder)).toEqual(before);
});

async function expectWholeGames(folder) {
  expect(readFileSync(join(folder, 'games.csv'), 'utf8')).toMatch(/,[01]\n$/);
  const rows = await readCsv(folder);
  expect(rows.length).toBe(4 * Number(rows.at(-1).game));
}

test('Ctrl-C leaves whole rows and says how to go on; meanwhile the folder is locked', async () => {
  const folder = join(scratch(), 'run');
  const { child, done } = start(['tournament', ...MIXED, '--games', 1e8, '--workers', 1, '--out', folder]);
  await eventually(() => expect(statSync(join(folder, 'games.csv')).size).toBeGreaterThan(1000));
  // Stopped, it writes no more while its rival starts, and it gets both signals at one moment.
  child.kill('SIGSTOP');
  const rival = await runInProcess(['tournament', '--resume', '--out', folder]);
  child.kill('SIGINT');
  child.kill('SIGTERM'); // As when npm passes a signal on: it is no second Ctrl-C.
  child.kill('SIGCONT');
  expect([rival.status, rival.stderr]).toEqual([2, expect.stringContaining(`in use by process ${child.pid}`)]);
  const { status, stderr } = await done;
  expect([status, stderr]).toEqual([130, expect.stringContaining('--resume')]);
  expect(existsSync(join(folder, 'standings.csv'))).toBe(true);
  await expectWholeGames(folder);
});

test('a file that can grow no more leaves whole rows and a clear message', async () => {
  const folder = join(scratch(), 'run');
  const command = [process.execPath, BIN, 'tournament', ...MIXED, '--games', '1200', '--workers', '1', '--out', folder];
  const { status, stderr } = spawnSync('bash', ['-c', 'ulimit -f 40 && exec "$@"', '-', ...command], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: cannot write .*games.csv: .*\nThe games so far are kept/),
  ]);
  await expectWholeGames(folder);
});

test('the progress line shows the rate, the time left and the workers, and fits the terminal', () => {
  const progress = { done: 25_000, total: 100_000, workers: 2 };
  expect(progressLine(progress, 1000, 100)).toMatch(
    /^█{6}░{18} 25% {2}25,000\/100,000 {2}1,000 games\/s {2}1m 15s left {2}2 workers$/,
  );
  expect(progressLine(progress, 1000, 30)).toHaveLength(29);
  expect(progressLine({ ...progress, workers: 0 }, 0, 100)).toContain('no workers');
});
