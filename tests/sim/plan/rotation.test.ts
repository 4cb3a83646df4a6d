import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseString } from 'fast-csv';
import { expect, test } from 'vitest';
import { sweep, tournament } from '../../../src/index.js';
import { cycleOf } from '../../../src/sim/plan/job.js';
import { allSeatings } from '../../../src/sim/plan/schedule.js';
import { run, scratch } from '../../support/command.js';
import { largeField } from '../stats/model.js';

const upTo = (count: number) => [...Array(count).keys()];

test('seven agents sit in every way once before any way comes again', () => {
  expect(cycleOf(largeField(7, 4)).map(String).sort()).toEqual(allSeatings(upTo(7), 4)?.map(String).sort());
});

test.each([
  [14, 4],
  [50, 4],
  [50, 2],
])('%i agents at tables of %i have each seat once a block, and meet almost equally often', (agents, players) => {
  const cycle = cycleOf(largeField(agents, players));
  for (const block of [0, 1, 40]) {
    const games = cycle.slice(block * agents, (block + 1) * agents);
    for (const seat of upTo(players)) expect(new Set(games.map((seating) => seating[seat])).size).toBe(agents);
  }
  const tables = cycle.slice(0, 200 * agents).filter((seating) => seating.includes(0));
  const meetings = upTo(agents - 1).map((other) => tables.filter((seating) => seating.includes(other + 1)).length);
  expect(Math.max(...meetings) - Math.min(...meetings)).toBeLessThanOrEqual(3);
});

// A stored run keeps only its seed, so its tables must never change.
test('a seed gives the tables that it always has', () => {
  expect(largeField(50, 4, 'pinned').rotation?.firsts.filter((_, at) => at % 499 === 0)).toMatchInlineSnapshot(`
    [
      [
        0,
        42,
        20,
        40,
      ],
      [
        0,
        2,
        45,
        4,
      ],
      [
        0,
        27,
        35,
        10,
      ],
    ]
  `);
});

const AGENTS = ['greedy', 'passive', 'random', ...upTo(4).map((at) => `cautious:reserve=${300 * (at + 1)}`)];
const OPTIONS = { agents: AGENTS, set: { MAX_TURN: 3 }, seed: 'test', games: 210, workers: 1 };

test("a large field's figures are those of its games.csv, after a resume on other workers, and it replays", async () => {
  const out = scratch();
  await tournament({ ...OPTIONS, games: 70, out });
  const { standings, matchups, blocks } = await tournament({ out, resume: true, games: 210, workers: 2 });
  expect([blocks, standings]).toEqual([30, (await tournament(OPTIONS)).standings]);

  const rows = await parseString(readFileSync(join(out, 'games.csv'), 'utf8'), { headers: true }).toArray();
  const met = rows
    .filter(({ agent }) => agent === 'greedy')
    .flatMap((own) =>
      rows.filter(({ game, agent }) => game === own.game && agent === 'random').map((other) => [own, other]),
    );
  const total = (values: number[]) => values.reduce((sum, value) => sum + value);
  expect(matchups.find(({ agent, opponent }) => agent === 'greedy' && opponent === 'random')).toMatchObject({
    games: met.length,
    wins: expect.closeTo(total(met.map(([own]) => Number(own.win))), 3),
    score: expect.closeTo(total(met.map(([own, other]) => (1 + Math.sign(other.rank - own.rank)) / 2)) / met.length, 9),
  });
  expect(await run(['replay', out, 200])).toMatchObject({ status: 0, stderr: '' });
});

test('a sweep of a large field pairs each block with the same one at the first point', async () => {
  const { points } = await sweep({ ...OPTIONS, vary: { roundCap: [10, 20], JAIL_FINE: [50, 900] } });
  const [first, fined, same] = points.map(({ standings }) => standings.find(({ agent }) => agent === 'random'));
  expect(same?.change?.winRate).toBe(0);
  expect(fined?.change?.winRate).toBeCloseTo(Number(fined?.winRate) - Number(first?.winRate), 9);
});

test('fifty agents are ranked, and a field that fills one table or few is seated as ever', async () => {
  const agents = upTo(50).map((at) => `cautious:reserve=${20 * at}`);
  const { standings, blocks } = await tournament({ ...OPTIONS, agents, games: 200 });
  expect([blocks, ...new Set(standings.map(({ played }) => played))]).toEqual([4, 16]);
  expect(await tournament({ ...OPTIONS, agents: AGENTS.slice(0, 4), games: 24 })).toMatchObject({ blocks: 1 });
  expect(await tournament({ ...OPTIONS, agents: AGENTS.slice(0, 5), players: 2, games: 20 })).toMatchObject({
    blocks: 1,
  });
});
