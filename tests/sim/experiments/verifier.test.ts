import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, createEnvironment, readDecisions, sweep, tournament } from 'nimonspoli';
import { describe, expect, test } from 'vitest';
import { ROOT, run, scratch } from '../../support/command.js';
import { filesOf, readCsv } from '../../support/runs.js';

const SHORT = { seed: 1, workers: 1, set: { MAX_TURN: 4 } };
const agent = (head: string, buys: string) =>
  `import { Agent } from 'nimonspoli';\n${head}\nexport default class extends Agent { buy(view) { return ${buys}; } }`;
const FS = "import fs from 'node:fs';";
const manifestOf = (out: string) => JSON.parse(readFileSync(join(out, 'run.json'), 'utf8'));

/** A program that declines to buy when `declines` is true, and otherwise takes the first candidate. */
const program = (head: string, declines: string) => `import json, sys
${head}
for line in sys.stdin:
    asked = json.loads(line).get("view", {}).get("question")
    print(json.dumps({"action": {"type": "decline"}} if asked == "buy" and ${declines} else {"choice": 0}), flush=True)
`;

/** A folder of files, and the options of a short run of the agent in it. */
function setUp(files: Record<string, string>, games = 20) {
  const folder = scratch(files);
  const text = 'bot.py' in files ? `exec:python3 -SB ${join(folder, 'bot.py')}` : join(folder, 'a.mjs');
  const out = join(folder, 'run');
  const edit = (name: string, content: string) => writeFileSync(join(folder, name), content);
  return { folder, text, out, edit, options: { ...SHORT, agents: [text, 'greedy'], games, out } };
}

describe('two versions are never mixed', () => {
  test.each([
    ['an import', agent("import limit from './limit.json' with { type: 'json' };", 'view.cash > limit')],
    ['a file read in play', agent(FS, "view.cash > fs.readFileSync(new URL('limit.json', import.meta.url), 'utf8')")],
  ])('a change to %s stops a resume and a replay, until it is undone', async (_, source) => {
    const { out, edit, options } = setUp({ 'a.mjs': source, 'limit.json': '900' });
    await tournament(options);
    const before = filesOf(out);
    edit('limit.json', '901');
    await expect(tournament({ out, resume: true, games: 40 })).rejects.toThrow(/limit.json of .*a.mjs has changed/);
    await expect(readDecisions(out).next()).rejects.toThrow(/limit.json of .*a.mjs has changed/);
    expect(filesOf(out)).toEqual(before);
    edit('limit.json', '900');
    expect(await tournament({ out, resume: true, games: 40, workers: 1 })).toMatchObject({
      games: 40,
      repeatable: true,
    });
  });

  test('a change that no hash can show is found by playing stored games again', async () => {
    const { out, options } = setUp({ 'a.mjs': agent('', '!process.env.NEVER_BUYS') });
    await tournament(options);
    const env = { NEVER_BUYS: '1' };
    const { status, stderr } = await run(['tournament', '--resume', '--out', out, '--games', 40], { env });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/game \d+ no longer goes as it did, so .*a.mjs/)]);
  });

  test('a change that shows in few games is found too', async () => {
    const { out, options } = setUp({ 'a.mjs': agent('', '!(process.env.RARELY && view.random() < 0.05)') }, 60);
    await tournament(options);
    const { status } = await run(['tournament', '--resume', '--out', out, '--games', 120], { env: { RARELY: '1' } });
    expect(status).toBe(2);
  });

  test('a newer checkpoint stops a resume, though it plays alike, and does not disturb a run that has begun', async () => {
    const newest = `${FS}\nconst folder = new URL('nets/', import.meta.url);
      const limit = Number(fs.readFileSync(new URL(fs.readdirSync(folder).sort().at(-1), folder)));`;
    const { out, edit, options } = setUp({ 'a.mjs': agent(newest, 'view.cash > limit'), 'nets/1': '900' });
    const onProgress = ({ done }) => done > 0 && edit('nets/2', '0');
    expect((await tournament({ ...options, onProgress })).repeatable).toBe(true);
    edit('nets/2', '900.0');
    await expect(tournament({ out, resume: true, games: 40 })).rejects.toThrow(/nets.2 of .*a.mjs was not read when/);
  });

  test('the files of a folder that a program reads from are part of it', async () => {
    const head = 'import os\nDECLINES = json.load(open(os.path.join(sys.path[0], "nets", "v%d.json" % 1)))';
    const { out, edit, options } = setUp({ 'bot.py': program(head, 'DECLINES'), 'nets/v1.json': '0' }, 2);
    await tournament(options);
    edit('nets/v1.json', '0.0');
    await expect(tournament({ out, resume: true, games: 4 })).rejects.toThrow(/v1.json of exec:.* has changed/);
  });

  test('a run of another version of the package goes on only if its games go as they did', async () => {
    const out = join(scratch(), 'run');
    await tournament({ ...SHORT, agents: ['greedy', 'passive'], games: 4, out });
    const older = { ...manifestOf(out), version: '0.0.1' };
    writeFileSync(join(out, 'run.json'), JSON.stringify({ ...older, seed: 'as if the dice had changed' }));
    await expect(tournament({ out, resume: true, games: 8, workers: 1 })).rejects.toThrow('so nimonspoli has changed');
    writeFileSync(join(out, 'run.json'), JSON.stringify(older));
    expect((await tournament({ out, resume: true, games: 8, workers: 1 })).games).toBe(8);
  });

  test("a built-in agent's data file is part of it", async () => {
    const { folder, out, edit } = setUp({});
    copyFileSync(join(ROOT, 'weights/champion.json'), join(folder, 'mine.json'));
    const agents = [`champion:weights=${join(folder, 'mine.json')}`, 'greedy'];
    await tournament({ ...SHORT, set: { MAX_TURN: 1 }, agents, games: 2, out });
    edit('mine.json', 'other weights');
    await expect(tournament({ out, resume: true, games: 4 })).rejects.toThrow(/mine.json of champion has changed/);
  });

  test('an edit to a file that is read in play stops the run, which keeps only the games before it', async () => {
    const source = agent(FS, "fs.readFileSync(new URL('buys', import.meta.url)).length > 0");
    const { out, edit, options } = setUp({ 'a.mjs': source, buys: 'yes' }, 1_000_000);
    const onProgress = ({ done }) => done > 0 && edit('buys', '');
    await expect(tournament({ ...options, onProgress })).rejects.toThrow(
      /buys of .* has changed.*games so far are kept/s,
    );
    const rows = await readCsv(out);
    const same = setUp({ 'a.mjs': agent('', 'true') }, rows.length / 2);
    await tournament(same.options);
    expect((await readCsv(same.out)).slice(0, rows.length).map(({ cash }) => cash)).toEqual(
      rows.map(({ cash }) => cash),
    );
  });

  test.each([
    ['its script', 'bot.py', '', /bot.py of exec:.* has changed/],
    ['a module', 'taste.py', 'from taste import DECLINES', /taste.py of exec:.* has changed/],
    [
      'a module that it hides',
      'taste.py',
      'DECLINES = __import__("tas" + "te").DECLINES',
      /plays otherwise than it did/,
    ],
  ])("an edit of a program's %s stops a sweep, which keeps its first point", async (_, file, head, cause) => {
    const bot = program(head || 'DECLINES = False', 'DECLINES');
    const { out, edit, options } = setUp({ 'bot.py': bot, 'taste.py': 'DECLINES = False' }, 4);
    const edited = file === 'bot.py' ? bot.replace('False', 'True') : 'DECLINES = True';
    const onProgress = ({ done }) => done === 4 && edit(file, edited);
    const { set, ...rest } = options;
    await expect(sweep({ ...rest, vary: { MAX_TURN: [4, 5] }, onProgress })).rejects.toThrow(cause);
    expect(await readCsv(join(out, 'runs/1-MAX_TURN=4'))).toHaveLength(8);
  });

  test("a program's own log is no part of it, but its data is", async () => {
    const head =
      'path = sys.path[0] + "/"\nname = "notes.txt"\nlog = open(path + name, "w")\nlog.write(str(id(log)))\nimport os\nlog.write(str(os.getpid()))\nDECLINES = json.load(open(path + "taste.json"))';
    const { out, edit, options } = setUp(
      { 'bot.py': program(head, 'DECLINES'), 'notes.txt': '', 'taste.json': '0' },
      2,
    );
    await tournament(options);
    expect((await tournament({ out, resume: true, games: 4, workers: 1 })).repeatable).toBe(true);
    edit('taste.json', '1');
    await expect(tournament({ out, resume: true, games: 6 })).rejects.toThrow(/taste.json of exec:.* has changed/);
  });

  test("a change to a game's import stops a resume", async () => {
    const folder = scratch({
      'game.ts': "export { default } from './pig.ts';",
      'pig.ts': readFileSync(join(ROOT, 'examples/pig.ts')),
    });
    const out = join(folder, 'run');
    await tournament({ game: join(folder, 'game.ts'), games: 4, workers: 1, out });
    writeFileSync(join(folder, 'pig.ts'), '// Edited.', { flag: 'a' });
    await expect(tournament({ out, resume: true, games: 8 })).rejects.toThrow(/pig.ts of .*game.ts has changed/);
  });

  test("a new environment has an opponent's new weights", async () => {
    const source = agent("import buys from './buys.json' with { type: 'json' };", 'buys');
    const { text, edit } = setUp({ 'a.mjs': source, 'buys.json': 'true' });
    const firstObservation = async (opponent: string) => {
      const environment = await createEnvironment({ opponents: Array(3).fill(opponent), seat: 3 });
      return [...environment.reset(1).observation];
    };
    const before = await firstObservation(text);
    edit('buys.json', 'false');
    const after = await firstObservation(text);
    expect(after).not.toEqual(before);
    expect(after).toEqual(await firstObservation(setUp({ 'a.mjs': agent('', 'false') }).text));
  });
});

describe('the same seed', () => {
  test('gives the same games on any number of workers, though an agent calls Math.random()', async () => {
    const source = agent('const bias = Math.random();', 'Math.random() < 0.25 + bias / 2');
    const { folder, out, options } = setUp({ 'a.mjs': source }, 200);
    const results = [await tournament(options), await tournament({ ...options, workers: 2, out: join(folder, 'two') })];
    expect(results.map(({ repeatable }) => repeatable)).toEqual([true, true]);
    expect(filesOf(join(folder, 'two'))).toEqual(filesOf(out));
    expect(existsSync(join(out, 'actions.jsonl'))).toBe(false);
  });

  test.each([
    ['a variable of the module', { 'a.mjs': agent('let asked = 0;', 'asked++ % 7 < 3') }, 20],
    ['a variable that tells only late', { 'a.mjs': agent('let asked = 0;', 'asked++ < 400') }, 400],
    ['the clock', { 'a.mjs': agent('const loaded = process.hrtime()[1];', 'Math.sin(loaded * view.lot) > 0') }, 100],
    ["a program's generator", { 'bot.py': program('import random\nrandom.seed(1)', 'random.random() < 0.5') }, 6],
  ])('does not with %s, so the run says so and keeps every game', async (_, files, games) => {
    const { text, out, options } = setUp(files, games);
    const warnings: string[] = [];
    const result = await tournament({ ...options, onWarning: (warning) => warnings.push(warning) });
    const found = { games, repeatable: false, unrepeatable: [text] };
    expect([result, manifestOf(out)]).toMatchObject([found, found]);
    expect(warnings).toEqual([expect.stringContaining(`${text} is not repeatable`)]);
    // A game that went another way than games.csv has would throw.
    const shown = new Set();
    for await (const { game } of readDecisions(out, { workers: 1 })) shown.add(game);
    expect(shown.size).toBe(games);
  });

  test('is found not to before the first game of a study, which cannot start again', async () => {
    const { text, out } = setUp({ 'a.mjs': agent('let asked = 0;', 'asked++ % 2 > 0') });
    const { repeatable } = await compare({ ...SHORT, a: text, b: 'greedy', maxGames: 200, out });
    const [name] = readdirSync(join(out, 'runs'));
    expect([repeatable, manifestOf(join(out, 'runs', name)).recordedFrom]).toEqual([false, 0]);
  });

  test('is found not to in a resumed run, which then shows only the games that it kept', async () => {
    const { out, options } = setUp({ 'a.mjs': agent('let asked = 0;', 'asked++ < 400') }, 4);
    expect((await tournament(options)).repeatable).toBe(true);
    expect((await tournament({ out, resume: true, games: 400, workers: 1 })).repeatable).toBe(false);
    await expect(readDecisions(out, { from: 300 }).next()).rejects.toThrow('is not repeatable');
  });
});
