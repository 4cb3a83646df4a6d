import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readEvents, sweep, tournament } from 'nimonspoli';
import { afterEach, expect, test, vi } from 'vitest';
import { ROOT, run, scratch, start } from '../../support/command.js';

const MARK = "import { writeFileSync } from 'node:fs';\nwriteFileSync(new URL('ran', import.meta.url), '');\n";
const FILES = {
  'a.mjs': `${MARK}export { Agent as default } from 'nimonspoli';`,
  'pig.ts': MARK + readFileSync(join(ROOT, 'examples/pig.ts'), 'utf8'),
  'bot.sh': 'touch "$(dirname "$0")/ran"\nwhile read -r line; do echo \'{"choice":0}\'; done',
};
const SHORT = { seed: 1, workers: 1, games: 2 };

afterEach(() => void vi.unstubAllEnvs());

/** Work that someone else did, whose code leaves a mark whenever it runs. From then on, the user is a new one. */
async function colleagues(work: (path: (name: string) => string, out: string) => Promise<unknown>) {
  const folder = scratch(FILES);
  const path = (name: string) => join(folder, name);
  await work(path, path('out'));
  rmSync(path('ran'));
  vi.stubEnv('NIMONSPOLI_DATA', scratch());
  return { path, out: path('out'), hasRun: () => existsSync(path('ran')) };
}

test("a colleague's agents run only once they are named, and all that needs no code is shown", async () => {
  const { path, out, hasRun } = await colleagues((path, out) =>
    tournament({ ...SHORT, agents: [path('a.mjs'), `exec:sh ${path('bot.sh')}`], set: { MAX_TURN: 2 }, out }),
  );
  const flags = ['--agent', path('a.mjs'), '--agent', `exec:sh ${path('bot.sh')}`];
  const advice = `If you trust it, add --agent ${flags[1]} --agent '${flags[3]}'`;
  const server = start(['serve', out, '--port', 0]);
  const [replay, report, exported] = await Promise.all([
    run(['replay', out, 1]),
    run(['report', out, '--json']),
    run(['export', out]),
    server.prints('\n'),
  ]);
  expect(replay).toMatchObject({ status: 2, stdout: expect.stringContaining('as games.csv has it') });
  expect([report.status, JSON.parse(report.stdout).games, exported.status]).toEqual([0, 2, 2]);
  const page = await fetch(new URL('api/run/games/1', server.seen.stdout.trim()));
  for (const text of [replay.stderr, report.stderr, exported.stderr, await page.text()]) expect(text).toContain(advice);
  server.child.kill();
  await expect(readEvents(out).next()).rejects.toThrow(advice);
  await expect(tournament({ out, resume: true, games: 4 })).rejects.toThrow(advice);
  expect(hasRun()).toBe(false);

  expect((await run(['replay', out, 1, ...flags], { cwd: process.cwd() })).stdout).toContain('This matches games.csv');
  expect((await tournament({ out, resume: true, games: 4, workers: 1 })).games).toBe(4);
});

test("a colleague's game is not loaded until it is named, and its standings need no code", async () => {
  const { path, out, hasRun } = await colleagues((path, out) => tournament({ ...SHORT, game: path('pig.ts'), out }));
  const advice = `If you trust it, add --game ${path('pig.ts')}`;
  const { status, stdout, stderr } = await run(['report', out, '--json']);
  expect([status, JSON.parse(stdout).standings.length, stderr]).toEqual([0, 2, expect.stringContaining(advice)]);
  await expect(readEvents(out).next()).rejects.toThrow(advice);
  await expect(tournament({ out, resume: true })).rejects.toThrow(advice);
  expect(hasRun()).toBe(false);
  expect((await readEvents(out, { game: path('pig.ts'), workers: 1 }).next()).value).toMatchObject({ game: 1 });
});

test("a colleague's study goes on only with its agents named", async () => {
  const options = (path) => ({ ...SHORT, agents: [path('a.mjs'), 'greedy'], vary: { MAX_TURN: [1, 2] } });
  const { path, out, hasRun } = await colleagues((path, out) => sweep({ ...options(path), out }));
  await expect(sweep({ out, resume: true })).rejects.toThrow(/you have not run .*a.mjs.* name it again/);
  expect(hasRun()).toBe(false);
  expect((await sweep({ ...options(path), out, resume: true })).points).toHaveLength(2);
});

test('agents, games and scripts that ship can be named from any folder, and their runs opened from another', async () => {
  const cwd = scratch();
  const agents = 'examples/agents/saver.ts,exec:python3 examples/agents/bot.py';
  for (const [out, ...args] of [
    ['agents', '--agents', agents, '--set', 'MAX_TURN=2'],
    ['game', '--game', './examples/pig.ts'],
  ]) {
    const { status, stderr } = await run(['tournament', ...args, '--games', 2, '--workers', 1, '--out', out], { cwd });
    expect(status, stderr).toBe(0);
    expect((await readEvents(join(cwd, out), { workers: 1 }).next()).value).toMatchObject({ game: 1 });
  }
});

test("one's own run opens with no extra step, from the usual data folder", async () => {
  const home = scratch();
  const env = { NIMONSPOLI_DATA: undefined, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home };
  const options = { cwd: scratch(), env };
  await run(['tournament', '--agents', 'examples/agents/saver.ts,greedy', '--games', 2, '--out', 'own'], options);
  expect(await run(['replay', 'own', 1], options)).toMatchObject({ status: 0, stderr: '' });
});
