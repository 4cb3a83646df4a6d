import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { compare, tournament as play } from '../../../src/index.js';
import { ROOT, scratch } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';
import { filesOf, tournamentHere } from '../../support/runs.js';
import { report, study } from './support.js';

/** As `report`, but in this process, which has loaded Plot already. */
async function reportHere(folder: string, flags: string[] = [], env = {}) {
  const { status, stdout, stderr } = await runInProcess(['report', folder, '--json', '--workers', 1, ...flags], {
    env,
  });
  expect(status, stderr).toBe(0);
  const result = JSON.parse(stdout);
  const sections = readFileSync(result.file, 'utf8').matchAll(/<section id="([\w-]+)"/g);
  return { ...result, charts: [...sections].map(([, name]) => name) };
}

let played: Awaited<ReturnType<typeof tournamentHere>>;
beforeAll(async () => {
  played = await tournamentHere(['--agents', 'greedy,cautious,greedy', '--games', 90]);
});

function edited(changes: Record<string, (text: string) => string>) {
  const copy = scratch();
  cpSync(played.folder, copy, { recursive: true });
  for (const [name, change] of Object.entries(changes)) {
    writeFileSync(join(copy, name), change(readFileSync(join(copy, name), 'utf8')));
  }
  return copy;
}

const firstLines = (count) => (text) => `${text.split('\n').slice(0, count).join('\n')}\n`;

test('the standings come from games.csv, even as a spreadsheet saves it, and the replays agree with them', async () => {
  const folder = edited({
    'standings.csv': () => 'nonsense',
    'games.csv': (text) => `\ufeff${text.replaceAll(',', ';').replaceAll('\n', '\r\n')}`,
  });
  writeFileSync(join(folder, 'report.html'), '<meta name="generator" content="nimonspoli report"> of yesterday');
  const { standings, sample, warnings, charts } = await reportHere(folder);
  expect(standings).toEqual(played.standings);
  expect(charts).toEqual(['standings', 'matchups', 'seats', 'lengths', 'cash', 'ledger', 'cards', 'landings', 'rent']);
  expect(warnings).toEqual([]);
  expect(sample).toMatchObject({ games: 90, blocks: 30 });
  for (const { agent, measures } of standings) {
    const { means } = sample.curves.agents.find((curve) => curve.agent === agent);
    expect(means).toHaveLength(16);
    expect(means[0]).toBe(1000);
    expect(means[15]).toBeCloseTo(measures.cash);
    const { causes, cards } = sample.ledger.find((ledger) => ledger.agent === agent);
    expect(causes.reduce((sum, flow) => sum + flow.in - flow.out, 0)).toBeCloseTo(measures.cash);
    // A seat draws a card in each of its 15 turns, unless it is bankrupt first.
    expect(cards.reduce((sum, { drawn }) => sum + drawn, 0)).toBeGreaterThan(13);
  }
  expect(sample.tiles.toSorted((a, b) => b.landings - a.landings)[0].code).toBe('PEN');
});

test('a sample gives the same page on any number of workers, with every property ranked by its rent', async () => {
  const [one, two] = [
    await study(played.folder, { sample: 45 }),
    await study(played.folder, { sample: 45, workers: 2 }),
  ];
  expect(two.page).toBe(one.page);
  expect(one.sample).toMatchObject({ games: 45, blocks: 30 });
  const table = one.page.slice(one.page.indexOf('id="rent"'), one.page.indexOf('<footer>'));
  const rows = [...table.matchAll(/"row">\d+\. ([^<]+)<\/th><td>[\d.]+<\/td><td>([\d.]+) \([\d.]+ to [\d.]+\)/g)];
  expect(rows).toHaveLength(28);
  expect(rows.map(([, , rent]) => Number(rent))).toEqual(rows.map(([, , rent]) => Number(rent)).sort((a, b) => b - a));
  expect(rows.slice(0, 8).filter(([, name]) => name.includes('STASIUN')).length).toBeGreaterThan(1);
  expect(one.page).toContain('This counts finishing order, while the standings count only wins');
});

test('an unfinished run is reported as far as its whole blocks go', async () => {
  const folder = edited({
    'run.json': (text) => JSON.stringify({ ...JSON.parse(text), written: undefined }),
    'games.csv': (text) => `${firstLines(1 + 3 * 11)(text)}12,4,1,gre`,
  });
  const { summary, sample, page } = await study(folder);
  expect([summary.games, sample?.games]).toEqual([9, 9]);
  expect(page).toContain('The run is unfinished: it has 11 of its 90 games. This report is of its 3 whole blocks.');
});

test.each([
  ['is not a run folder', () => scratch({ 'notes.txt': 'mine' })],
  ['is in format 99', () => edited({ 'run.json': (text) => text.replace(/"format": \d+/, '"format": 99') })],
  ['has been edited', () => edited({ 'games.csv': (text) => text.replace(/,limit,,\d+/, ',limit,,99999') })],
  ['holds 10 whole games, but the run wrote 90', () => edited({ 'games.csv': firstLines(31) })],
  ['is not a report', () => scratch({ ...filesOf(played.folder), 'report.html': '<p>My own notes</p>' })],
])('a folder is refused, and left as it was: %s', async (message, make) => {
  const folder = make();
  const before = filesOf(folder);
  const { status, stdout, stderr } = await runInProcess(['report', folder]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(filesOf(folder)).toEqual(before);
});

test.each([
  ['ufscar', 'trader,greedy', ['standings', 'matchups', 'seats', 'lengths', 'cash', 'ledger', 'landings', 'rent']],
  ['rps', 'rock,random', ['standings', 'matchups', 'seats', 'lengths', 'score']],
  ['sudoku', 'solver,random', ['standings', 'matchups', 'lengths', 'score']],
  [join(ROOT, 'examples/pig.ts'), 'holder,coin', ['standings', 'matchups', 'seats', 'lengths', 'score']],
])('%s has the charts that suit it', async (game, agents, expected) => {
  const folder = join(scratch(), 'run');
  await play({ game, agents: agents.split(','), games: 6, seed: 1, workers: 1, out: folder });
  const { charts, sample, page } = await study(folder);
  expect(charts).toEqual(expected);
  expect(sample?.games).toBe(6);
  expect(page.includes('>Rating<')).toBe(game !== 'sudoku');
  expect(page).not.toMatch(/NaN|undefined/);
});

test("a study's folder has a report of its own, and one for each of its runs", async () => {
  const out = join(scratch(), 'study');
  await compare({ a: 'greedy', b: 'passive', maxGames: 200, seed: 1, workers: 1, out });
  const { charts, runs } = await reportHere(out);
  expect([charts, runs]).toEqual([['scores'], [join(out, 'runs', 'games')]]);
  expect(await study(runs[0], { sample: 0 })).toMatchObject({
    warnings: [],
    charts: expect.arrayContaining(['seats']),
  });
});

test('--svg prints one chart, and writes nothing', async () => {
  const before = filesOf(played.folder);
  const { stdout } = await runInProcess(['report', played.folder, '--svg', 'seats']);
  expect(stdout).toMatch(/^<svg xmlns=.*Wins by seat.*Seat 3.*<\/svg>\n$/s);
  expect(filesOf(played.folder)).toEqual(before);
});

const agentWhose = (buy) => `const { Agent } = require('nimonspoli');
  module.exports = class extends Agent { buy(view) { ${buy} } }`;

test('an agent that has changed or is gone costs its own games, and one that plays otherwise costs the sample', async () => {
  const buy = `if (process.env.MOOD === 'exit') process.kill(process.pid, 'SIGKILL'); console.log('thinking'); return !process.env.MOOD;`;
  const cwd = scratch({ 'mine.js': agentWhose(buy) });
  const { folder } = await tournamentHere(
    ['--agents', 'greedy,cautious,./mine.js', '--players', 2, '--games', 12],
    cwd,
  );

  const other = await report(folder, ['--workers', 1, '--out', join(cwd, 'shy')], { env: { MOOD: 'shy' } });
  const dead = await reportHere(folder, ['--out', join(cwd, 'exit')], { MOOD: 'exit' });
  expect([other.sample, dead.sample, other.charts[0]]).toEqual([null, null, 'standings']);
  expect(other.stderr).toMatch(/thinking.*game \d+ does not match games.csv/s);
  expect(dead.warnings).toEqual([expect.stringContaining('an agent brought Node down')]);

  writeFileSync(join(cwd, 'mine.js'), agentWhose('return false;'));
  const changed = await study(folder);
  expect(changed.sample?.games).toBe(4);
  expect(changed.warnings).toEqual([expect.stringContaining('mine.js has changed')]);
  const earlier = '<meta name="generator" content="nimonspoli report"> with every chart';
  writeFileSync(join(folder, 'report.html'), earlier);
  expect((await reportHere(folder)).file).toBe(join(folder, 'report-partial.html'));
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toBe(earlier);

  rmSync(join(cwd, 'mine.js'));
  const gone = await study(folder);
  expect(gone.sample?.curves.agents.map(({ agent }) => agent)).toEqual(['greedy', 'cautious']);
  expect(gone.page).toContain('mine.js is missing');
});

test('a recorded run needs no agents, even where one forfeited', async () => {
  const cwd = scratch({ 'mine.js': agentWhose('if (view.round > 3) throw new Error("no"); return true;') });
  const { folder, faults } = await tournamentHere(['--agents', 'greedy,./mine.js', '--games', 8, '--record'], cwd);
  rmSync(join(cwd, 'mine.js'));
  expect(faults).toHaveLength(1);
  expect(await study(folder)).toMatchObject({ warnings: [], sample: { games: 8 } });

  const log = join(folder, 'actions.jsonl');
  writeFileSync(log, firstLines(5)(readFileSync(log, 'utf8')));
  const { warnings, sample } = await study(folder);
  expect(warnings).toEqual([expect.stringContaining('actions.jsonl has no whole line for game 6')]);
  expect(sample).toBeUndefined();
});
