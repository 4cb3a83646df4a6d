import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { loadKit } from '../../src/games/index.js';
import { Replayer } from '../../src/sim/play/replay.js';
import { planReplay } from '../../src/sim/store/agents.js';
import { GamesCsv } from '../../src/sim/store/games-csv.js';
import { openRun } from '../../src/sim/store/manifest.js';
import { storedGame } from '../../src/sim/store/stored-games.js';
import { run, scratch } from '../support/command.js';
import { tournamentHere } from '../support/runs.js';

let folder: string;
beforeAll(async () => {
  ({ folder } = await tournamentHere(['--agents', 'greedy,passive,cautious:name=a;b,greedy', '--games', 2400]));
});

function edited(name, change) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  writeFileSync(join(copy, name), change(readFileSync(join(copy, name), 'utf8')));
  return copy;
}

async function countGames(path) {
  let games = 0;
  for await (const results of new GamesCsv(await openRun(loadKit, path)).all()) games += results.count;
  return games;
}

test('any game played alone equals that game in its tournament', async () => {
  const stored = await openRun(loadKit, folder);
  const replayer = await Replayer.open(stored.kit, planReplay(stored));
  for (const game of [0, 1, 11, 12, 500, 1201, 1999, 2399]) {
    expect(await replayer.play(await storedGame(stored, game)), `game ${game}`).toBeDefined();
  }
});

test('replay narrates a game, in either language, and checks it', async () => {
  const [english, indonesian] = await Promise.all([
    run(['replay', folder, 2400]),
    run(['replay', folder, 1, '--lang', 'id']),
  ]);
  expect(english.stdout).toMatch(/Round 1 of 15.*greedy#\d rolls \d \+ \d.*Game over.*This matches games.csv/s);
  expect(indonesian.stdout).toContain('dadu');
  expect([english.status, indonesian.status]).toEqual([0, 0]);
});

test('replay says when the game differs from games.csv, or is not there', async () => {
  const wrong = edited('games.csv', (text) => text.replace(/,limit,,\d+/, ',limit,,987654'));
  const [differs, absent] = await Promise.all([run(['replay', wrong, 1]), run(['replay', folder, 2401])]);
  expect([differs.status, differs.stderr]).toEqual([1, expect.stringMatching(/does not match games.csv.*987654/s)]);
  expect([absent.status, absent.stderr]).toEqual([2, expect.stringContaining('has no game 2401')]);
});

test.each(['replay', 'review'])('%s refuses an empty name for the run folder', async (command) => {
  const { status, stderr } = await run([command, '', 1]);
  expect([status, stderr]).toEqual([2, 'error: the run folder cannot be empty\n']);
});

test('a fault that names a seat which the run does not have is refused', async () => {
  const damaged = edited('faults.log', () => 'game 1, seat 5, after 0 actions: threw (greedy)\n  oops\n');
  await expect(storedGame(await openRun(loadKit, damaged), 0)).rejects.toThrow(
    'faults.log has been edited: the run has no game 1 with a seat 5',
  );
});

test.each([
  ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['no last line break', (text) => text.trimEnd()],
  ['blank lines at the end', (text) => `${text}\n,,,,,,,,,,,\n`],
  [
    'semicolons, quotes and decimal commas',
    (text) =>
      text
        .replace(/[^,\n]+/g, '"$&"')
        .replaceAll(',', ';')
        .replaceAll('.', ','),
  ],
])('games.csv reads the same with %s', async (_, change) => {
  expect(await countGames(edited('games.csv', change))).toBe(2400);
});

test.each([
  ['games.csv', (text) => text.replace(/,limit,,\d+/, ',limit,,987654'), /games.csv has been edited/],
  ['games.csv', (text) => text.replace(/\n2,1,1,.*/, ''), /games.csv, line 6: seat is "2", not 1/],
  ['games.csv', (text) => text.replace('win,rank', 'rank,win'), /line 1 should be game,block/],
  ['games.csv', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), /UTF-16/],
  ['run.json', (text) => text.replace('"format": 2', '"format": 3'), /format 3, and this version reads up to 2/],
  ['run.json', (text) => text.slice(0, 200), /run.json is damaged/],
  ['run.json', (text) => text.replace('"type": "go"', '"type": "og"'), /run.json/],
  ['run.json', () => '[]', /run.json is not a run's/],
])('a changed %s is refused with the cause', async (name, change, message) => {
  await expect(countGames(edited(name, change))).rejects.toMatchObject({ message: expect.stringMatching(message) });
});
