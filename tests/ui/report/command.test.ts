import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, run, scratch } from '../../support/command.js';
import { filesOf, tournament } from '../../support/runs.js';
import { report, study } from './support.js';

const small = (args, cwd?) => tournament(['--workers', 1, ...args], cwd);

let played: Awaited<ReturnType<typeof tournament>>;
beforeAll(async () => {
  played = await small(['--agents', 'greedy,cautious,greedy', '--games', 90]);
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
  const { standings, sample, warnings, charts } = await report(folder);
  expect(standings).toEqual(played.standings);
  expect(charts).toEqual(['standings', 'matchups', 'seats', 'lengths', 'cash', 'landings', 'rent']);
  expect(warnings).toEqual([]);
  expect(sample).toMatchObject({ games: 90, blocks: 30 });
  for (const { agent, measures } of standings) {
    const { means } = sample.curves.agents.find((curve) => curve.agent === agent);
    expect(means).toHaveLength(16);
    expect(means[0]).toBe(1000);
    expect(means[15]).toBeCloseTo(measures.cash);
  }
  expect(sample.tiles.toSorted((a, b) => b.landings - a.landings)[0].code).toBe('PEN');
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
  ['is in format 2', () => edited({ 'run.json': (text) => text.replace('"format": 1', '"format": 2') })],
  ['has been edited', () => edited({ 'games.csv': (text) => text.replace(/,limit,,\d+/, ',limit,,99999') })],
  ['holds 10 whole games, but the run wrote 90', () => edited({ 'games.csv': firstLines(31) })],
  ['is not a report', () => scratch({ ...filesOf(played.folder), 'report.html': '<p>My own notes</p>' })],
])('a folder is refused, and left as it was: %s', async (message, make) => {
  const folder = make();
  const before = filesOf(folder);
  const { status, stdout, stderr } = await run(['report', folder]);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(filesOf(folder)).toEqual(before);
});

test.each([
  ['ufscar', 'trader,greedy', ['standings', 'matchups', 'seats', 'lengths', 'cash', 'landings', 'rent']],
  ['rps', 'rock,random', ['standings', 'matchups', 'seats', 'lengths', 'score']],
  ['sudoku', 'solver,random', ['standings', 'matchups', 'lengths', 'score']],
  [join(ROOT, 'examples/pig.ts'), 'holder,coin', ['standings', 'matchups', 'seats', 'lengths', 'score']],
])('%s has the charts that suit it', async (game, agents, expected) => {
  const { folder } = await small(['--game', game, '--agents', agents, '--games', 6]);
  const { charts, sample, page } = await study(folder);
  expect(charts).toEqual(expected);
  expect(sample?.games).toBe(6);
  expect(page.includes('>Rating<')).toBe(game !== 'sudoku');
  expect(page).not.toMatch(/NaN|undefined/);
});

test('--svg prints one chart, and writes nothing', async () => {
  const before = filesOf(played.folder);
  const { stdout } = await run(['report', played.folder, '--svg', 'seats']);
  expect(stdout).toMatch(/^<svg xmlns=.*Wins by seat.*Seat 3.*<\/svg>\n$/s);
  expect(filesOf(played.folder)).toEqual(before);
});

const agentWhose = (buy) => `import { Agent } from 'nimonspoli';
  export default class extends Agent { buy(view) { ${buy} } }`;

test("a user's agent that has changed, hangs or is gone costs only its own games", async () => {
  const cwd = scratch({ 'mine.mjs': agentWhose('return true;') });
  const { folder } = await small(['--agents', 'greedy,cautious,./mine.mjs', '--players', 2, '--games', 12], cwd);

  writeFileSync(join(cwd, 'mine.mjs'), agentWhose(`process.stdout.write('thinking\\n'); return false;`));
  const changed = await report(folder);
  expect(changed.sample.games).toBe(4);
  expect(changed.stderr).toContain('thinking');
  expect(changed.page).toMatch(/mine.mjs has changed.*8 replayed games that did not match games.csv/s);

  writeFileSync(join(cwd, 'mine.mjs'), agentWhose('for (;;);'));
  const hung = await study(folder, 0.3);
  expect(hung.page).toContain('The replays were stopped after 0.3 seconds');
  expect(hung.charts).toContain('standings');

  rmSync(join(cwd, 'mine.mjs'));
  const gone = await study(folder);
  expect(gone.sample?.curves.agents.map(({ agent }) => agent)).toEqual(['greedy', 'cautious']);
  expect(gone.page).toContain('No game of ./mine.mjs can be replayed: cannot read ./mine.mjs');
});

test('a recorded run needs no agents, even where one forfeited', async () => {
  const cwd = scratch({ 'mine.mjs': agentWhose('if (view.round > 3) throw new Error("no"); return true;') });
  const { folder, faults } = await small(['--agents', 'greedy,./mine.mjs', '--games', 8, '--record'], cwd);
  rmSync(join(cwd, 'mine.mjs'));
  expect(faults).toHaveLength(1);
  expect(await study(folder)).toMatchObject({ warnings: [], sample: { games: 8 } });

  const log = join(folder, 'actions.jsonl');
  writeFileSync(log, firstLines(5)(readFileSync(log, 'utf8')));
  const { warnings, sample } = await study(folder);
  expect(warnings).toEqual([expect.stringContaining('actions.jsonl has no whole line for game 6')]);
  expect(sample?.games).toBe(4);
});
