import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { loadKit } from '../../../src/games/index.js';
import { GamesCsv } from '../../../src/sim/store/games-csv.js';
import { openRun } from '../../../src/sim/store/manifest.js';
import { findGames } from '../../../src/ui/web/viewer/search.js';
import { skim } from '../../../src/ui/web/viewer/skim.js';
import { describeInBrowser } from '../../support/browser.js';
import { run, scratch } from '../../support/command.js';
import { button, serve, told } from './serve.js';

const MOODY = `import { Agent } from 'nimonspoli';
export default class extends Agent {
  decide(view) {
    if (view.random() < 0.0003) throw new Error('<i>moody</i>');
    this.explain('it is <b>wise</b>');
    return super.decide(view);
  }
}`;
const GAMES = 1500;

const home = scratch({ 'moody.js': MOODY });
const folder = join(home, 'run');
/** Each game's rows of games.csv. */
let games: Record<string, string>[][];

beforeAll(async () => {
  const agents = ['--agents', 'greedy,moody.js:name=moody,random', '--set', 'MAX_TURN=3', '--set', 'SALDO_AWAL=150'];
  await run(['tournament', ...agents, '--games', GAMES, '--seed', 'a', '--workers', 1, '--out', folder], { cwd: home });
  const [header, ...lines] = readFileSync(join(folder, 'games.csv'), 'utf8').trim().split('\n');
  const rows = lines.map((line) =>
    Object.fromEntries(line.split(',').map((cell, at) => [header.split(',')[at], cell])),
  );
  games = Array.from({ length: GAMES }, (_, game) => rows.slice(3 * game, 3 * game + 3));
});

const numbersWhere = (...tests: ((row: Record<string, string>) => boolean)[]) =>
  games.filter((rows) => tests.every((test) => rows.some(test))).map(([{ game }]) => Number(game));

it.each([
  [{ end: 'last' }, [(row) => row.end === 'last']],
  [{ fault: 'any' }, [(row) => row.fault !== '']],
  [{ winner: 'random' }, [(row) => row.agent === 'random' && row.win !== '0']],
  [
    { winner: 'greedy', fault: 'threw' },
    [(row) => row.agent === 'greedy' && row.win !== '0', (row) => row.fault !== ''],
  ],
])('finds just the games with %j, page by page', async (filters, tests) => {
  const opened = await openRun(loadKit, folder);
  const found: number[] = [];
  for (let from = 1; from !== null; ) {
    const page = await findGames(opened, { ...filters, from });
    found.push(...page.games.map(({ number }) => number));
    from = page.next;
  }
  expect(found.length).toBeGreaterThan(0);
  expect(found).toEqual(numbersWhere(...tests));
});

it('finds the same games when a script has put a column of row numbers first', async () => {
  // A page also ends when its time is up, so the clock is stopped.
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const lines = readFileSync(join(folder, 'games.csv'), 'utf8').trim().split('\n');
  const numbered = lines.map((line, at) => `${at || ''},${line}\n`).join('');
  const copy = scratch({ 'run.json': readFileSync(join(folder, 'run.json')), 'games.csv': numbered });
  const [plain, shifted] = [await openRun(loadKit, folder), await openRun(loadKit, copy)];
  const query = { fault: 'any', from: 700 };
  const expected = await findGames(plain, query);
  expect(expected.games.length).toBeGreaterThan(0);
  expect(await findGames(shifted, query)).toEqual(expected);
  // A stretch with no match is skipped by the game's number, not the row's.
  const absent = await skim(new GamesCsv(shifted), 0, [{ words: ['timeout'] }], Infinity);
  expect(absent).toBeGreaterThan(0);
  expect(absent).toBeLessThan(GAMES);
});

describeInBrowser('the replay viewer', () => {
  it('lists a run, and steps through a game with its reasons and its fault', async () => {
    const page = await (await serve([folder])).open();
    await page.getByText('1,500 games of nimonspoli').waitFor();
    await button(page, 'Next games').click();
    await page.getByRole('link', { name: 'Game 51', exact: true }).waitFor();
    await page.getByLabel('Fault').selectOption('timeout');
    await page.getByText('No game fits.').waitFor();
    await page.getByLabel('Fault').selectOption('threw');
    const [number] = numbersWhere((row) => row.fault !== '');
    await page.getByRole('link', { name: `Game ${number.toLocaleString('en')}`, exact: true }).click();

    const cash = () => page.locator('.cash').allTextContents();
    await page.getByText(/^Step 0 of \d+$/).waitFor();
    expect(await cash()).toEqual(['M150', 'M150', 'M150']);
    expect(await page.getByRole('img', { name: 'Cash through the game' }).locator('.line').count()).toBe(3);
    await button(page, 'Step').click();
    await page.keyboard.press('ArrowRight');
    await page.getByText(/^Step 2 of/).waitFor();
    await button(page, 'Back').click();
    await page.getByText(/^Step 1 of/).waitFor();
    await page.getByRole('slider').fill('0');
    await page.getByText(/^Step 0 of/).waitFor();

    await button(page, 'Play').click();
    await page.getByText(/^Step [1-9]\d* of/).waitFor();
    const seen = new Set<string>();
    while (!(await page.locator('.result').isVisible())) {
      await button(page, 'Next turn').click();
      for (const line of await page.getByRole('log').locator('p').allTextContents()) seen.add(line);
    }
    expect(seen).toContain('moody: it is <b>wise</b>');
    expect([...seen]).toContainEqual(expect.stringMatching(/^moody forfeits \(threw\): .*<i>moody<\/i>/));
    await told(page, 'Game over');
    const results = await page.locator('.result').textContent();
    for (const row of games[number - 1].filter(({ bankrupt }) => bankrupt === '0')) {
      expect(results).toContain(`${row.agent}M${row.cash}`);
    }
    expect(await page.getByRole('alert').count()).toBe(0);

    await page.getByRole('link', { name: 'All games' }).click();
    expect(await page.getByLabel('Fault').inputValue()).toBe('threw');
  });
});

it('answers while a replay spins, and says when a game is not there', async () => {
  const { ask, url, says } = await serve([folder]);
  expect(await ask(`run/games/${GAMES + 1}`)).toEqual({ status: 422, body: { error: 'the run has no game 1,501' } });
  expect((await ask('run/games/0')).status).toBe(400);
  expect((await ask('run/games?winner=nobody')).body.error).toContain('unknown winner');

  writeFileSync(join(home, 'moody.js'), MOODY.replace('if (', "console.log('spinning'); for (;;); if ("));
  const leaving = new AbortController();
  const replay = fetch(`${url}api/run/games/1`, { signal: leaving.signal }).catch(() => 'left');
  await says('spinning\n');
  expect((await ask('run/games')).body.games).toHaveLength(50);
  leaving.abort();
  expect(await replay).toBe('left');
  writeFileSync(join(home, 'moody.js'), `${MOODY}\n`);
  const { matches, warnings } = (await ask('run/games/1')).body;
  expect({ matches, warnings }).toEqual({ matches: true, warnings: [expect.stringContaining('may go differently')] });
});

it('lists a run of another game, and points to replay for its moves', async () => {
  const out = join(scratch(), 'rps');
  await run(['tournament', '--game', 'rps', '--agents', 'rock,cycle', '--games', 2, '--workers', 1, '--out', out]);
  const { ask } = await serve([out]);
  expect((await ask('run/games')).body.games).toHaveLength(2);
  expect((await ask('run/games/2')).body.error).toContain(`npx nimonspoli replay ${out} 2`);
});
