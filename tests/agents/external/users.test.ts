import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadEntrant } from '../../../src/agents/roster.js';
import { parseAgent } from '../../../src/agents/spec.js';
import { GAME_NAMES, loadKit } from '../../../src/games/index.js';
import { ROOT, run, scratch } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';
import { readCsv, tournament } from '../../support/runs.js';

const agent = (body) => `import { Agent } from 'nimonspoli';\nexport default class extends Agent {\n${body}\n}\n`;

test('.ts, .js and .mjs files play alike from any folder, at once or by promise, however they were saved', async () => {
  const cwd = scratch({
    'A.TS': agent('buy(view: { cash: number }): boolean { return view.cash > 500; }'),
    'b c/b.js': `import { LIMIT } from './limit.ts';\n${agent('async buy(view) { return view.cash > LIMIT; }\nasync manage(view) { return super.manage(view); }')}`,
    'b c/limit.ts': 'export const LIMIT: number = 500;',
    'c.mjs': Buffer.from(`\ufeff${agent('buy(view) { return view.cash > 500; }').replaceAll('\n', '\r\n')}`, 'utf16le'),
  });
  const { standings, folder } = await tournament(['--agents', './A.TS,b c/b.js,c.mjs', '--games', 24], cwd);
  expect(standings.map(({ wins, faults }) => [wins, faults])).toEqual(Array(3).fill([8, 0]));
  const { agents } = JSON.parse(readFileSync(join(folder, 'run.json'), 'utf8'));
  expect(agents[0].hash).toMatch(/^[\da-f]{64}$/);
});

test("an agent's fields and parameters do not carry into the next game", async () => {
  const body = `static parameters = { x: { default: 1, min: 0, max: 9 } };
    round = 0;
    constructor() { super(); }
    decide(view) {
      if (view.round < this.round || this.params.x !== 2) throw new Error('carried over');
      this.round = view.round;
      Reflect.set(this.params, 'x', 3);
      return super.decide(view);
    }`;
  const { games, faults } = await tournament(
    ['--agents', './a.js:x=2,./a.js:x=2', '--games', 50, '--workers', 1],
    scratch({ 'a.js': agent(body) }),
  );
  expect({ games, faults }).toEqual({ games: 50, faults: [] });
});

test("an agent's compiled file is kept where no other user can replace it", async () => {
  const [cwd, temporary] = [scratch({ 'a.ts': agent('_bid() {}') }), scratch()];
  const { status } = await run(['tournament', '--agents', './a.ts,greedy', '--games', 2], {
    cwd,
    env: { TMPDIR: temporary },
  });
  const [cache, ...others] = readdirSync(temporary).map((name) => join(temporary, name));
  expect([status, others, readdirSync(cache).length, statSync(cache).mode & 0o777]).toEqual([0, [], 1, 0o700]);
});

test('the examples play with no fault, and replay shows their reasons', async () => {
  const cwd = join(ROOT, 'examples/agents');
  const { faults, standings, folder } = await tournament(
    ['--agents', 'exec:python3 bot.py,./saver.ts:reserve=200', '--games', 20],
    cwd,
  );
  expect(faults).toEqual([]);
  expect(standings[0].agent).toBe('exec:python3 bot.py');
  const { stdout } = await run(['replay', folder, 1]);
  for (const text of ['the auction is cheaper', 'would be left', 'This matches games.csv'])
    expect(stdout).toContain(text);
});

test('with --record, a game replays though its agent is not deterministic, and has gone', async () => {
  const body =
    "buy() { this.explain('a whim'); return performance.now() % 0.002 < 0.001; }\ntax() { throw new Error('no'); }";
  const cwd = scratch({ 'a.js': agent(body) });
  const { folder } = await tournament(['--agents', './a.js,greedy', '--games', 40, '--record'], cwd);
  rmSync(join(cwd, 'a.js'));
  const forfeited = (await readCsv(folder)).findLast((row) => row.fault === 'threw' && Number(row.properties) > 0);
  const [late, first] = await Promise.all([
    run(['replay', folder, forfeited.game]),
    run(['replay', folder, 1, '--json']),
  ]);
  expect(late.stdout).toMatch(/forfeits \(threw\).*This matches games.csv/s);
  expect(JSON.parse(first.stdout).matches).toBe(true);
  expect(readFileSync(join(folder, 'actions.jsonl'), 'utf8')).toContain('a whim');
});

describe('an agent that cannot be loaded is reported before any result is written', () => {
  const files = {
    'syntax.ts': agent('buy(view) { return view.cash >; }'),
    'bare.js': 'export const x = 1;',
    'plain.js': 'export default class {}',
    'throws.js': '\n\nnull.x;',
    'exits.js': 'process.exit(0);',
    'fine.js': agent(''),
    'case.js': agent('Buy() { return true; }'),
    'snake.js': agent('use_card() {}'),
    'bounds.js': agent('static parameters = { x: 3 };'),
  };
  const cwd = scratch(files);

  test.each([
    ['./missing.ts', /cannot read .\/missing.ts: no such file/],
    ['./syntax.ts', /syntax.ts, line 3: syntax error/],
    ['./bare.js', /bare.js has no default export/],
    ['./plain.js', /must export a class that extends/],
    ['./throws.js', /throws.js, line 3: Cannot read/],
    ['./case.js', /case.js has a method Buy, which is never asked. Name it buy/],
    ['./snake.js', /has a method use_card, .* Name it useCard/],
    ['./fine.js:x=1', /unknown parameter of .\/fine.js: "x"/],
    ['./bounds.js', /declares the parameter x, which must be/],
    ['exec:no-such-program', /cannot start .*no such program/],
    ['exec:python3 missing.py', /cannot start .*exited with status 2/],
    ["exec:python3 'bot", /cannot split the command/],
    ['exec:echo $(touch made) > made', /cannot start .*not a JSON object. Print to standard error/],
  ])('%s', async (text, message) => {
    const loading = loadEntrant(await loadKit(), { ...parseAgent(text), folder: cwd });
    await expect(loading).rejects.toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
  });

  test('by the command, even if it exits as it loads', async () => {
    const { status, stderr } = await run(['tournament', '--agents', './exits.js,greedy', '--workers', 1], { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/exits.js, line 1: it called process.exit/)]);
    expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
  });
});

test.each(['bot.py', './bots/bot.py:name=x'])('%s is pointed to exec:, and is not read as JavaScript', (text) => {
  expect(() => parseAgent(text)).toThrow('Give its command after exec:');
});

test.each(GAME_NAMES)("new-agent's starter for %s plays as it says, and overwrites nothing", async (game) => {
  const cwd = scratch();
  const made = await runInProcess(['new-agent', 'bots/mine.js', '--game', game], { cwd });
  const args = made.stdout.split('nimonspoli tournament ')[1].trim().split(' ');
  expect((await tournament([...args, '--games', 4, '--workers', 1], cwd)).faults).toEqual([]);
  if (game !== 'nimonspoli') return;
  const again = await run(['new-agent', 'bots/mine.js'], { cwd });
  expect([again.status, again.stderr]).toEqual([2, expect.stringContaining('exists already')]);
});
