import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ROOT, run } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';
import { saveOf, serve } from './serve.js';

/** `fetch` will not send a Host of our choosing. */
function statusOf(url: string, headers: Record<string, string>, body?: string): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    request(url, { method: body === undefined ? 'GET' : 'POST', headers }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on('error', reject)
      .end(body);
  });
}

const agent = (decide: string) =>
  `const { Agent } = require('nimonspoli'); module.exports = class extends Agent { decide(view) { ${decide} } }`;
const STEP = { type: 'step', hurry: true };
const SHOW = { type: 'hand', shown: true };
const act = (action: object) => ({ type: 'act', action });

describe('requests', () => {
  it('come only from its own page, as small, well-formed JSON', async () => {
    const { url, frame } = await serve();
    const { port, origin } = new URL(url);
    const start = `${url}api/match/start`;
    const players = JSON.stringify({ players: [{ name: 'Ana' }, { name: 'Budi' }] });
    const json = { 'Content-Type': 'application/json' };

    expect(await statusOf(url, { Host: `localhost:${port}` })).toBe(200);
    expect(await statusOf(url, { Host: `example.com:${port}` })).toBe(403);
    expect(await statusOf(url, { Host: '127.0.0.1:1' })).toBe(403);
    expect(await statusOf(`${url}api/match`, { 'Sec-Fetch-Site': 'cross-site' })).toBe(403);
    for (const Origin of ['http://example.com', 'null', 'http://127.0.0.1:1']) {
      expect(await statusOf(start, { ...json, Origin }, players)).toBe(403);
    }
    expect(await statusOf(start, { 'Content-Type': 'text/plain' }, players)).toBe(415);
    expect(await statusOf(start, json, players + ' '.repeat(20_000))).toBe(413);
    expect(await statusOf(start, { ...json, 'Transfer-Encoding': 'chunked' }, players + ' '.repeat(20_000))).toBe(413);
    for (const body of ['{', 'null', '{"players":[]}', players.replace('{', '{"config":"x",')]) {
      expect(await statusOf(start, json, body)).toBe(400);
    }
    expect(await statusOf(`${url}%2e%2e/cli.js`, {})).toBe(404);
    expect(await frame()).toBeNull();
    expect(await statusOf(start, { ...json, Origin: origin }, players)).toBe(200);
    expect(await statusOf(start, json, players)).toBe(409);
  });

  it('get a reason, and change nothing, when illegal or stale', async () => {
    const { frame, order, ask } = await serve(['--load', 'game.txt'], { 'game.txt': saveOf({}, {}) });
    const before = (await order(await frame(), SHOW)).body;
    const reason = async (answer) => `${(await answer).status} ${(await answer).body.error}`;
    expect(await reason(order(before, act({ type: 'end' })))).toBe('422 You must roll before you can end the turn.');
    expect(await reason(order(before, act({ type: 'build', tile: 999 })))).toBe('422 That is not a property.');
    expect(await reason(order(before, act({ type: 'useCard', card: -1 })))).toBe('422 You have no such card.');
    expect(await reason(order(before, act({ type: 'win' })))).toBe(
      '400 The server cannot use what the page sent (request.action.type).',
    );
    expect(await reason(order(before, { type: 'dice', faces: [1, 7] }))).toMatch(/^400 .*\(request.faces.1\)/);
    expect(await reason(order({ ...before, match: 'other' }, act({ type: 'roll' })))).toMatch(
      /^409 The game has moved on/,
    );
    const { match, version } = before;
    const inIndonesian = ask('match/play?lang=id', { match, version, request: act({ type: 'end' }) });
    expect(await reason(inIndonesian)).toContain('Kamu harus melempar dadu');
    expect(await frame()).toEqual(before);

    const twice = await Promise.all([1, 2].map(() => order(before, { type: 'dice', faces: [4, 6] })));
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect((await frame()).scene.players[0].tile).toBe(10);
    expect(await reason(ask('match/save', { match, save: { name: 'a', overwrite: false } }))).toContain(
      "a turn's start",
    );
  });

  it('name no path, and no agent that the command line did not give', async () => {
    const files = {
      'mine.js': agent('return super.decide(view);'),
      'other.js': 'console.log("other ran")',
      'game.txt': saveOf({}, {}),
    };
    const { ask, cwd, seen } = await serve(['--agent', 'mine.js'], files);
    const against = (agent: string) => ask('match/start', { players: [{ name: 'Ana' }, { agent }] });
    for (const text of ['other.js', './mine.js', 'exec:node other.js', 'search:rollouts=99999']) {
      expect((await against(text)).body.error).toContain('unknown agent');
    }
    const names = ['../game', join(cwd, 'game'), '..', 'a/b', 'a\\b', 'a\0', 'NUL', '', 'x'.repeat(41)];
    for (const save of names) expect((await ask('match/load', { save })).body.error).toContain("A save's name");

    const { match } = (await against('mine.js')).body;
    for (const name of names)
      expect((await ask('match/quit', { match, save: { name, overwrite: true } })).status).toBe(422);
    await ask('match/quit', { match, save: { name: 'kept', overwrite: false } });
    expect(readdirSync(cwd, { recursive: true }).sort()).toEqual(
      [...Object.keys(files), 'saves', 'saves/kept.txt'].sort(),
    );
    expect((await ask('match/load', { save: 'kept' })).body.players).toContainEqual({
      name: 'COM-A',
      agent: 'mine.js',
    });

    const edited = readFileSync(join(cwd, 'saves/kept.txt'), 'utf8').replace('mine.js', 'other.js');
    const second = await serve([], { ...files, 'saves/kept.txt': edited });
    expect((await second.ask('match/load', { save: 'kept' })).body.players).toContainEqual({
      name: 'COM-A',
      agent: 'expert',
    });
    expect(seen.stderr + second.seen.stderr).not.toContain('other ran');
  });
});

describe('a COM', () => {
  it('never shows its hand, even when it explains itself or fails with it', async () => {
    const decide = `const hand = JSON.stringify(view.hand); this.explain(hand);
      if (view.round === 6) throw new Error(hand);
      return view.question === 'discard' ? { type: 'discard', card: 0 } : view.candidates()[0];`;
    const save = saveOf({}, { hand: ['DiscountCard 77', 'DiscountCard 88', 'DiscountCard 99'] });
    const args = ['--load', 'game.txt', '--players', 'Ana,leaky.js', '--set', 'MAX_TURN=6'];
    const { ask, order, frame, playOut, heard, says } = await serve(args, {
      'game.txt': save,
      'leaky.js': agent(decide),
    });
    await order(await frame(), { type: 'hint' });
    expect((await ask(`match/review?match=${(await frame()).match}`)).status).toBe(409);
    const { story, scene } = await playOut();
    const { entries } = (await ask('match/log?count=1000')).body;

    await says(/Budi's strategy has failed \(\[\{"kind"/);
    expect(story.map(({ text }) => text.en)).toContain('Budi draws a skill card.');
    expect(story.map(({ text }) => text.en)).toContainEqual(expect.stringMatching(/^Ana draws \w+Card/));
    expect(entries.map(({ type }) => type)).toEqual(expect.arrayContaining(['BUANG_KARTU', 'COM']));
    expect(scene.hands).toEqual([expect.any(Array), null]);
    expect(heard.join()).not.toMatch(
      /\\"kind\\"|"value":(77|88|99)|Card (77|88|99)|Budi (draws|discards) \w+Card|"luck"|"deck"/,
    );
  });

  it('does not block the server while it spins, and the game is kept on the way out', async () => {
    const files = { 'game.txt': saveOf({ cash: 777 }, {}), 'spin.js': agent("console.log('spinning'); for (;;);") };
    const server = await serve(['--load', 'game.txt', '--players', 'spin.js,Budi'], files);
    const { frame, order, ask, says } = server;
    const before = await frame();
    let stepped = false;
    const step = order(before, STEP).then(
      () => {
        stepped = true;
      },
      () => {},
    );
    await says('spinning\n');
    expect(await frame()).toEqual(before);
    expect((await ask('match/log?count=5')).status).toBe(200);
    expect((await ask('sudoku/deal', { level: 'easy' })).status).toBe(200);

    server.child.kill('SIGINT');
    const { status, stderr } = await server.done;
    await step;
    expect({ status, stepped }).toEqual({ status: 130, stepped: false });
    expect(stderr).toContain('serve --load saves/rescue.txt');
    expect(readFileSync(join(server.cwd, 'saves/rescue.txt'), 'utf8')).toContain('Ana 777 GO');
  });

  it('cannot be moved for, and is replaced if it ends the process', async () => {
    const files = { 'game.txt': saveOf({}, {}), 'exit.js': agent('process.exit(3);') };
    const { frame, order } = await serve(['--load', 'game.txt', '--players', 'exit.js,Budi'], files);
    for (const forIt of [act({ type: 'roll' }), { type: 'hint' }, { type: 'dice', faces: [1, 1] }]) {
      expect((await order(await frame(), forIt)).body.error).toBe('It is not your move.');
    }
    const { story } = (await order(await frame(), STEP)).body;
    expect(story.find(({ kind }) => kind === 'alert').text.en).toContain('passive plays for it');
  });
});

describe('serve', () => {
  it('counts a match on the leaderboard once, unless it had set dice or a hint', async () => {
    const { ask, order, playOut, env } = await serve(['--set', 'MAX_TURN=1']);
    for (const help of [{ type: 'hint' }, { type: 'dice', faces: [1, 2] }, undefined]) {
      const opening = (await ask('match/start', { players: [{ name: 'Ana' }, { name: 'Budi' }] })).body;
      if (help) await order((await order(opening, SHOW)).body, help);
      const last = await playOut();
      expect(last.result.leaderboard.en).toContain(help ? 'does not count' : 'counts');
      await order(last, STEP);
    }
    const { players } = JSON.parse((await runInProcess(['leaderboard', '--json'], { env })).stdout);
    expect(players.map(({ games }) => games)).toEqual([1, 1]);
  });

  it('says what is wrong with a busy port or a flag', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address() as AddressInfo;
    const busy = await run(['serve', '--port', port, '--players', 'Ana,com']);
    const noRun = await runInProcess(['serve', 'nowhere']);
    const noAgent = await runInProcess(['serve', '--port', 0, '--agent', 'expret']);
    const alone = await runInProcess(['serve', '--port', 0, '--players', 'Ana']);
    expect(busy).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`port ${port}: it is already in use`),
    });
    expect(noRun).toMatchObject({ status: 2, stderr: expect.stringContaining('nowhere is not a run folder') });
    expect(noAgent).toMatchObject({ status: 2, stderr: expect.stringContaining('Did you mean expert?') });
    expect(alone).toMatchObject({ status: 2, stderr: expect.stringContaining('--players takes 2 to 4') });
  });

  it('has a script under 150 kB compressed, with the licence of what it includes and none of the rules', () => {
    const script = readFileSync(join(ROOT, 'dist/web/page.js'), 'utf8');
    expect(gzipSync(script).length).toBeLessThan(150_000);
    expect(script).toMatch(/includes Preact[\s\S]*Permission is hereby granted/);
    // Every rule that refuses an action returns its code, and the page has those only as the keys of sentences.
    expect(script).not.toMatch(/"(notEnoughCash|unevenBuilding|bidTooLow|notOwner|badTarget)"/);
  });
});
