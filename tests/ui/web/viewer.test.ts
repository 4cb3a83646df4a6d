import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { loadFront, loadKit } from '../../../src/games/index.js';
import { tournament as play, sweep } from '../../../src/index.js';
import { openRun } from '../../../src/sim/store/manifest.js';
import { ResultsFolder } from '../../../src/ui/results-folder.js';
import { listen } from '../../../src/ui/web/server/server.js';
import { findGames } from '../../../src/ui/web/viewer/search.js';
import { Viewer } from '../../../src/ui/web/viewer/viewer.js';
import { describeInBrowser, newPage } from '../../support/browser.js';
import { run, scratch } from '../../support/command.js';
import { readCsv, tournamentHere } from '../../support/runs.js';
import { button, serve, told } from './serve.js';

const MOODY = `const { Agent } = require('nimonspoli');
module.exports = class extends Agent {
  decide(view) {
    if (process.env.SPIN) { console.log('spinning'); for (;;); }
    if (view.random() < 0.01) throw new Error('<i>moody</i>');
    this.explain('it is <b>wise</b>');
    return super.decide(view);
  }
}`;
const GAMES = 144;

const home = scratch({ 'moody.js': MOODY });
let folder: string;
/** Each game's rows of games.csv. */
let games: Record<string, string>[][];

beforeAll(async () => {
  const agents = ['--agents', 'greedy,moody.js:name=moody,random,passive', '--players', 3];
  ({ folder } = await tournamentHere(
    [...agents, '--set', 'MAX_TURN=3', '--set', 'SALDO_AWAL=150', '--games', GAMES],
    home,
  ));
  const rows = await readCsv(folder);
  games = Array.from({ length: rows.length / 3 }, (_, game) => rows.slice(3 * game, 3 * game + 3));
});

const serveRun = () => serve([folder, '--agent', join(home, 'moody.js')]);

/** Serves the viewer alone from this process, which saves starting Node and loading Plot each time. */
async function view(runFolder: string, agents: string[] = []) {
  const viewer = new Viewer(new ResultsFolder({ loadKit, loadFront }, runFolder, { agents }));
  const { url, close } = await listen([viewer], 'en', 0);
  onTestFinished(async () => {
    close();
    await viewer.close();
  });
  const get = (path: string) => fetch(`${url}api/${path}`);
  const ask = async (path: string) => ({ body: JSON.parse(await (await get(path)).text()) });
  async function open() {
    const page = await newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
    await page.goto(url);
    return page;
  }
  return { get, ask, open };
}

const numbersWhere = (...tests: ((row: Record<string, string>) => boolean)[]) =>
  games.filter((rows) => tests.every((test) => rows.some(test))).map(([{ game }]) => Number(game));

/** A game in which moody forfeited, and yet its seat ended with the most cash. */
const richForfeit = () =>
  games.find((rows) => {
    const forfeiter = rows.find(({ fault }) => fault !== '');
    return forfeiter && rows.every((row) => row === forfeiter || Number(row.cash) < Number(forfeiter.cash));
  });

it.each([
  [{ fault: 'any' }, [(row) => row.fault !== '']],
  [{ agent: 'random' }, [(row) => row.agent === 'random']],
  [{ agent: 'random', result: 'won' }, [(row) => row.agent === 'random' && row.win !== '0']],
  [{ agent: 'greedy', result: 'lost' }, [(row) => row.agent === 'greedy' && row.win === '0']],
  [
    { winner: 'greedy', fault: 'threw', end: 'limit' },
    [(row) => row.agent === 'greedy' && row.win !== '0', (row) => row.fault !== '', (row) => row.end === 'limit'],
  ],
])('finds just the games with %j, page by page in both directions', async (filters, tests) => {
  const opened = await openRun(loadKit, folder);
  const findAll = async (way, start) => {
    const found: number[] = [];
    for (let next = start; next !== null; ) {
      const page = await findGames(opened, { from: 1, ...filters, limit: 20, [way]: next } as never);
      found.push(...page.games.map(({ number }) => number));
      next = page.next;
    }
    return found;
  };
  const expected = numbersWhere(...tests);
  expect(expected.length).toBeGreaterThan(0);
  expect(await findAll('from', 1)).toEqual(expected);
  expect(await findAll('before', 1_000_000)).toEqual(expected.toReversed());
});

it('replay names the winner of games.csv, and not a forfeiter with the most cash', async () => {
  const rows = richForfeit();
  const { stdout } = await run(['replay', folder, rows[0].game]);
  const winners = rows.filter(({ win }) => win !== '0').map(({ agent }) => agent);
  expect(stdout.match(/Winners?\b.*/g)).toEqual([`Winner: ${winners.join(', ')}`]);
});

describeInBrowser('the viewer', () => {
  it("finds an agent's lost games, pages both ways, and comes back to the same place", async () => {
    const page = await (await view(folder, [join(home, 'moody.js')])).open();
    const link = (number) => page.locator(`#game-${number}`);
    await page.getByLabel('Agent').selectOption('random');
    await page.getByLabel('Its result').selectOption('lost');
    const lost = numbersWhere((row) => row.agent === 'random' && row.win === '0');
    await page.getByRole('link', { name: `Game ${lost[49]}`, exact: true }).waitFor();
    await button(page, 'Next games').click();
    await link(lost[50]).waitFor();
    await button(page, 'Previous games').click();
    await link(lost[0]).waitFor();
    expect(await page.locator('tbody td:last-child').allTextContents()).toEqual(
      lost.slice(0, 50).map((number) => games[number - 1].find(({ agent }) => agent === 'random').rank),
    );

    await link(lost[49]).click();
    await page.getByRole('link', { name: 'All games' }).click();
    await page.locator(`#game-${lost[49]}:focus`).waitFor();
    expect(await link(lost[0]).count()).toBe(1);
    await link(lost[49]).click();
    await button(page, 'Next game').click();
    await page.waitForURL(new RegExp(`#run/${lost[50]}\\?`));
    await page.getByRole('link', { name: 'All games' }).click();
    await page.locator(`#game-${lost[50]}:focus`).waitFor();

    await page.getByRole('link', { name: 'Report' }).click();
    const heading = page.getByRole('heading', { name: 'Which tiles pay' });
    expect(await heading.evaluate((element) => getComputedStyle(element).fontSize)).toBe('19px');
  });

  it('replays a forfeited game as games.csv has it, and keeps its step and its keys', async () => {
    const server = await serveRun();
    const page = await server.open();
    const rows = richForfeit();
    const step = (number) => page.getByText(new RegExp(`^Step ${number} of`)).waitFor();
    await page.goto(`${server.url}#run/${rows[0].game}`);
    await step(0);
    expect(await page.locator('.cash').allTextContents()).toEqual(['M150', 'M150', 'M150']);

    await page.getByRole('slider').fill('2');
    await page.keyboard.press('ArrowRight');
    await step(3);
    await page.locator('.tile').nth(1).click();
    await page.keyboard.press('Escape');
    await page.keyboard.press('ArrowRight');
    await step(4);
    await page.getByLabel('Pace').focus();
    await page.keyboard.press('ArrowRight');
    await step(5);
    await page.waitForURL(/step=5$/);
    await page.reload();
    await step(5);

    const log = readFileSync(join(folder, 'faults.log'), 'utf8');
    const [, actions] = log.match(new RegExp(`^game ${rows[0].game}, seat \\d, after (\\d+) actions`, 'm'));
    await button(page, /^moody forfeits at step/).click();
    await step(Number(actions) + 1);
    await told(page, /^moody forfeits \(threw\): .*<i>moody<\/i>/);

    await page.keyboard.press('End');
    const winners = rows.filter(({ win }) => win !== '0').map(({ agent }) => agent);
    await page.getByRole('heading', { name: `Winner: ${winners.join(', ')}` }).waitFor();
    const table = await page.locator('.result tbody tr').allTextContents();
    for (const { rank, agent, cash, bankrupt } of rows) {
      expect(table).toContainEqual(expect.stringContaining(`${rank}${agent}${bankrupt === '0' ? `M${cash}` : ''}`));
    }
    expect(table.at(-1)).toContain('moody');
    expect(await page.locator('main').textContent()).not.toMatch(/Winners?[^.]*: moody/);
  });

  it("opens a sweep's folder, with each of its runs and both kinds of report", async () => {
    const out = join(scratch(), 'sweep');
    await sweep({ agents: ['greedy', 'passive'], vary: { MAX_TURN: [2, 3] }, games: 4, workers: 1, out });
    const page = await (await serve([out])).open();
    await page.getByLabel('Run').selectOption({ index: 1 });
    await page.waitForURL(/run=/);
    await page.locator('a[href*="run/4?run="]').click();
    await page.getByText('Round 1 of 3').first().waitFor();
    await page.getByRole('link', { name: 'All games' }).click();
    expect(await page.getByRole('link', { name: 'Report', exact: true }).getAttribute('href')).toMatch(/MAX_TURN.*3$/);
    await page.getByRole('link', { name: 'Report of the study' }).click();
    await page.getByRole('heading', { name: 'The effect of MAX_TURN' }).waitFor();
  });

  it('steps through the narration of a game that it cannot draw', async () => {
    const out = join(scratch(), 'rps');
    await play({ game: 'rps', agents: ['rock', 'cycle'], games: 2, set: { throws: 5 }, workers: 1, out });
    const page = await (await serve([out])).open();
    await page.getByRole('link', { name: 'Game 2' }).click();
    await button(page, 'Next turn').click();
    await told(page, /Throw 1\b/);
    await button(page, 'Last').click();
    await told(page, /Throw 5\b/);
    expect(await page.locator('.result .won').count()).toBe(2);
  });
});

it('refuses a game that is too long for a page before it plays anything', async () => {
  const out = join(scratch(), 'rps');
  await play({ game: 'rps', agents: ['rock', 'cycle'], games: 2, set: { throws: 10_001 }, workers: 1, out });
  const { body } = await (await view(out)).ask('run/games/2');
  expect(body.error).toBe(
    `This game has 10,001 rounds, which is too long for a page. To read it: npx nimonspoli replay ${out} 2`,
  );
});

it("lists a stranger's games, replays those that need no code, and says how to allow the rest", async () => {
  vi.stubEnv('NIMONSPOLI_DATA', scratch());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { ask, get } = await view(folder);
  const withMoody = numbersWhere((row) => row.agent === 'moody');
  const without = numbersWhere().find((number) => !withMoody.includes(number));
  const line = `If you trust it, add --agent ${join(home, 'moody.js')}`;
  expect((await ask('run/games')).body.games).toHaveLength(50);
  expect((await ask(`run/games/${without}`)).body.steps.length).toBeGreaterThan(10);
  expect((await ask(`run/games/${withMoody[0]}`)).body.error).toContain(line);
  const report = await (await get('run/report')).text();
  for (const part of [line, 'id="standings"', 'id="ledger"']) expect(report).toContain(part);
});

it('answers while a replay spins, and shows no game that is absent or whose agent has changed', async () => {
  vi.stubEnv('SPIN', 'yes');
  const { ask, url, says } = await serveRun().finally(vi.unstubAllEnvs);
  expect((await ask('run/games/9999')).body.error).toBe('The run has no game 9,999.');
  expect((await ask('run/games/0')).status).toBe(400);
  expect((await ask('run/games?agent=nobody')).body.error).toContain('unknown agent');

  const [number] = numbersWhere((row) => row.agent === 'moody');
  const leaving = new AbortController();
  const replay = fetch(`${url}api/run/games/${number}`, { signal: leaving.signal }).catch(() => 'left');
  await says('spinning\n');
  expect((await ask('run/games')).body.games).toHaveLength(50);
  leaving.abort();
  expect(await replay).toBe('left');
  writeFileSync(join(home, 'moody.js'), `${MOODY}\n`);
  expect((await ask(`run/games/${number}`)).body).toEqual({ error: expect.stringContaining('has changed') });
});
