import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseString } from 'fast-csv';
import { beforeAll, expect, test } from 'vitest';
import { tournament as play, readDecisions, readEvents } from '../../../src/index.js';
import { ROOT, run, scratch, start } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';
import { readCsv } from '../../support/runs.js';

const NAME = '=SUM(1;"2é名")';
const parse = (text) => parseString(text, { headers: true, strictColumnHandling: true }).toArray();

async function all(rows) {
  const list = [];
  for await (const row of rows) list.push(row);
  return list;
}

async function runOf(options) {
  const out = join(scratch(), 'run');
  await play({ seed: 1, workers: 1, out, ...options });
  return out;
}

let folder: string;
beforeAll(async () => {
  folder = await runOf({ agents: ['expert', `greedy:name=${NAME}`], games: 40, set: { MAX_TURN: 6 } });
});

test("the events are in order on any number of workers, lead to each game's cash, and keep names as text", async () => {
  const [one, two] = await Promise.all([1, 2].map((workers) => run(['export', folder, '--workers', workers])));
  expect([one.status, one.stderr, two.stdout === one.stdout]).toEqual([0, '', true]);
  const events = await parse(one.stdout);
  expect(events.filter(({ type }) => type === 'ended').map(({ game }) => Number(game))).toEqual(
    Array.from({ length: 40 }, (_, at) => at + 1),
  );
  const SIGNS = {
    salary: 1,
    mortgaged: 1,
    sold: 1,
    soldBuildings: 1,
    bought: -1,
    auctionWon: -1,
    built: -1,
    redeemed: -1,
    paid: -1,
  };
  const rows = (await readCsv(folder)).filter(({ end }) => end === 'limit');
  expect(rows.length).toBeGreaterThan(60);
  for (const { game, seat, agent, cash } of rows) {
    const own = events.filter((event) => event.game === game);
    const change = ({ type, amount, creditor, ...event }) =>
      Number(amount) * (event.seat === seat ? (SIGNS[type] ?? 0) : +(type === 'paid' && creditor !== 'bank'));
    expect(own.reduce((sum, event) => sum + change(event), 1000)).toBe(Number(cash));
    expect(own.find((event) => event.seat === seat).agent).toBe(agent);
  }
  expect(rows.map(({ agent }) => agent)).toContain(`'${NAME}`);
});

test('the library gives the rows of the command, for a range, and a decision has the step of its events', async () => {
  const range = { from: 7, to: 9, workers: 1 };
  const [decisions, events] = [await all(readDecisions(folder, range)), await all(readEvents(folder, range))];
  const printed = await parse(
    (await run(['export', folder, '--decisions', '--from', 7, '--to', 9, '--workers', 1])).stdout,
  );
  const filled = (row) => Object.entries(row).filter(([, cell]) => cell !== '');
  expect(printed.map(filled)).toEqual(
    decisions.map((row) => Object.entries(row).map(([key, cell]) => [key, cell === NAME ? `'${NAME}` : String(cell)])),
  );
  expect(new Set(decisions.map(({ game }) => game))).toEqual(new Set([7, 8, 9]));
  expect(decisions.some(({ agent, reason }) => agent === 'expert' && reason)).toBe(true);
  const keyOf = ({ game, step, round, seat, tile, card }) => [game, step, round, seat, tile, card];
  for (const [action, type] of [
    ['buy', 'bought'],
    ['useCard', 'usedCard'],
  ]) {
    const taken = decisions.filter((row) => row.action === action).map(keyOf);
    expect(taken.length).toBeGreaterThan(0);
    expect(events.filter((row) => row.type === type).map(keyOf)).toEqual(taken);
  }
});

test('a reader that leaves early ends the export quietly', async () => {
  const { child, prints, done } = start(['export', folder, '--workers', 1]);
  await prints('game,step');
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  [
    'ufscar',
    ['trader', 'greedy'],
    { type: 'rolled', die1: expect.any(Number) },
    { action: 'buy', tile: expect.any(String) },
  ],
  ['rps', ['rock', 'cycle'], { type: 'thrown', round: 2, hand1: 'rock' }, { round: 2, agent: 'rock', hand: 'rock' }],
  ['sudoku', ['solver'], { type: 'ended', cause: 'solved' }, { action: 'enter', row: 9 }],
])('%s has columns of its own', async (game, agents, event, decision) => {
  const out = await runOf({ game, agents, games: 2 });
  expect(await all(readEvents(out, { to: 1, workers: 1 }))).toContainEqual(expect.objectContaining(event));
  expect(await all(readDecisions(out, { to: 1, workers: 1 }))).toContainEqual(expect.objectContaining(decision));
});

test("a user's game has the common columns, and the rest as JSON", async () => {
  const folder = await runOf({ game: join(ROOT, 'examples/pig.ts'), agents: ['holder', 'coin'], games: 2 });
  const { stdout, stderr } = await run(['export', folder, '--workers', 1]);
  expect(stdout.split('\n')[0], stderr).toBe('game,step,round,seat,agent,fault,type,other');
  expect((await parse(stdout)).filter(({ other }) => other && JSON.parse(other)).length).toBeGreaterThan(10);
});

test('a forfeit is marked, names no winner, and an agent that has changed is refused before any row', async () => {
  const code = `const { Agent } = require('nimonspoli');
    module.exports = class extends Agent { decide(view) { return view.round > 1 ? 'nonsense' : super.decide(view); } }`;
  const cwd = scratch({ 'mine.js': code });
  const folder = await runOf({ agents: [join(cwd, 'mine.js'), 'greedy'], games: 2, set: { MAX_TURN: 2 } });
  const rowsOf = async (...flags) => parse((await run(['export', folder, '--to', 1, '--workers', 1, ...flags])).stdout);
  const [events, decisions] = await Promise.all([rowsOf(), rowsOf('--decisions')]);
  expect(events.filter(({ type }) => type === 'forfeit')).toMatchObject([{ round: '2', seat: '1', fault: 'illegal' }]);
  expect(events.at(-1)).toMatchObject({ type: 'ended', seats: '' });
  expect(decisions.map(({ step }) => Number(step))).toEqual(decisions.map((_, at) => at + 1));
  expect(decisions.filter(({ seat, round }) => seat === '1' && round === '2')[0].fault).toBe('illegal');

  writeFileSync(join(cwd, 'mine.js'), `${code}\n// edited`);
  expect(await runInProcess(['export', folder])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('has changed'),
  });
});

test("a stranger's agent costs its own games, until it is named", async () => {
  const cwd = scratch({ 'mine.js': "module.exports = require('nimonspoli').Agent;" });
  const path = join(cwd, 'mine.js');
  const folder = await runOf({ agents: ['greedy', 'passive', path], players: 2, games: 6, set: { MAX_TURN: 1 } });
  const asStranger = async (...flags) => {
    const { stdout, ...rest } = await run(['export', folder, '--workers', 1, ...flags], {
      env: { NIMONSPOLI_DATA: scratch() },
    });
    return { ...rest, games: new Set((await parse(stdout)).map(({ game }) => game)).size };
  };
  expect(await asStranger()).toMatchObject({
    status: 2,
    games: 2,
    stderr: expect.stringMatching(`^error: the export lacks 4 of its 6 games: .* add --agent ${path}\n$`),
  });
  expect(await asStranger('--agent', path)).toMatchObject({ status: 0, games: 6, stderr: '' });
});

test.each([
  [{ to: 41 }, 'has no game 41'],
  [{ from: 41 }, 'has no game 41'],
  [{ from: 5, to: 4 }, 'the first game, 5, comes after the last, 4'],
  [{ from: 0 }, 'from'],
  [{ form: 1 }, 'from'],
])('%j is refused', async (options, message) => {
  await expect(all(readEvents(folder, options))).rejects.toThrow(message);
});
