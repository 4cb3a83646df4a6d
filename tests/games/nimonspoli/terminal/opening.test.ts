import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { lineBatches } from '../../../../src/support/text-file.js';
import { REVIEW } from '../../../../src/ui/messages/review.js';
import { ROOT, run, scratch } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';
import { expectInOrder, saveOf } from './table.js';

/** Each question takes one of these, and refuses the rest. */
const ANY_ANSWER = 'roll\ny\npass\nbid 0\n1\nend\n';
const codesOf = (board: string) =>
  readFileSync(join(ROOT, 'config', board, 'property.txt'), 'utf8').match(/(?<=^\d+\s+)\S+/gm) ?? [];

test.each([
  ['default', 'en', 'Winner'],
  ['small', 'id', 'Pemenang'],
  ['large', 'en', 'Winner'],
])('a whole match from the menu, on the %s board in %s', async (board, lang, winner) => {
  const input = `1\n3\nAna\ncom\ncom:greedy\nboard\n${`${ANY_ANSWER.repeat(10)}${codesOf(board).join('\n')}\n`.repeat(40)}`;
  const args = [
    'play',
    '--config',
    join(ROOT, 'config', board),
    '--lang',
    lang,
    '--seed',
    'whole',
    '--set',
    'MAX_TURN=5',
  ];
  const { status, stdout } = await runInProcess(args, { input });
  expect(status).toBe(0);
  const [match, review] = stdout.split(REVIEW[lang].title);
  expect(match.trimEnd().split('\n').at(-1)).toContain(winner);
  expect(review).toContain(REVIEW[lang].causes);
  expect(stdout).toMatch(/COM-A \(expert\)/);
  expect(stdout).not.toMatch(/undefined|NaN|\[object|COM-. (draws|discards|mengambil|membuang) \w+Card/);
  const ring = stdout.split('\n').filter((line) => /^│.*│$/.test(line));
  for (const code of codesOf(board)) expect(ring.join()).toContain(code);
  expect(ring.find((line) => / GO +│$/.test(line))).toMatch(/^│ *PEN/);
  expect(Math.max(...ring.map((line) => line.length))).toBeLessThanOrEqual(100);
});

test('a bad name or strategy is refused with the reason, and asked for again', async () => {
  const input = 'mulai\nroll\nnew\n5\n2\n\nbank\nSYSTEM\nAna Maria\nA\x07\n#1\nAna\nANA\ncom:expret\nhelp\n';
  const { status, stdout } = await runInProcess(['play'], { input });
  expect(status).toBe(0);
  expectInOrder(
    stdout,
    ...['Type 1 for a new game', 'No game has begun.', 'from 2 to 4', 'it is empty', 'reserved', 'reserved', 'a space'],
    ...['control character', 'comment', 'already taken', 'Did you mean expert?', 'Turn order: '],
  );
});

test('a bad --players is bad usage', async () => {
  const { status, stdout, stderr } = await runInProcess(['play', '--players', 'Ana,./missing.ts']);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain('missing.ts');
});

test('a missing or damaged save names the line and returns to the menu', async () => {
  const cwd = scratch({ 'bad.txt': saveOf().replace('1000', 'lots'), 'good.txt': saveOf() });
  const { status, stdout } = await runInProcess(['play', '--load', 'bad.txt'], {
    cwd,
    input: 'MUAT gone.txt\n2\ngood.txt\n',
  });
  expect(status).toBe(0);
  expectInOrder(stdout, 'bad.txt, line 3', '1. New game', 'gone.txt', 'no such file', 'Game loaded from good.txt.');
  expect(readdirSync(cwd)).toHaveLength(2);
  const unanswered = await runInProcess(['play', '--load', 'bad.txt', '--lang', 'id'], { cwd });
  expect(unanswered.status).toBe(2);
  expectInOrder(unanswered.stdout, 'di baris 3, ada angka yang tidak sah.', 'bad.txt, line 3');
});

test('a script is read the same as other editors save it', async () => {
  const script = 'dice 2 4\ny\nend';
  const cwd = scratch({ 'game.txt': saveOf() });
  const input = Buffer.from(`\ufeff${script.replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const form of [script, `\ufeff${script.replaceAll('\n', '\r')}`, input]) {
    const batches = await Readable.from(lineBatches(Readable.from([Buffer.from(form)]), 100)).toArray();
    expect(batches.flat()).toEqual(script.split('\n'));
  }
  expect((await run(['play', '--load', 'game.txt', '--seed', 1], { cwd, input })).stdout).toContain("Budi's turn");
});

test("a user's agent plays, is replaced when it fails, and is not run on a save's word", async () => {
  const agent = `import { Agent } from 'nimonspoli';
    console.log('agent loaded');
    export default class extends Agent { manage() { throw new Error('no idea'); } }`;
  const cwd = scratch({ 'mine.mjs': agent, 'plain.txt': saveOf() });
  const input = 'save own.txt\ndice 4 6\nend\n';
  const first = await run(['play', '--load', 'plain.txt', '--players', 'com:./mine.mjs,Ana', '--seed', 1], {
    cwd,
    input,
  });
  expectInOrder(
    first.stdout,
    'Ana, Budi (./mine.mjs)',
    "Budi's strategy has failed (no idea)",
    'passive',
    'Budi rolls',
  );
  expect(first.stderr).toContain('agent loaded');

  const second = await run(['play', '--load', 'own.txt'], { cwd });
  expect(second.stdout).toContain('Budi (expert)');
  expect(second.stderr).toContain('name it in --players');
  expect(second.stderr).not.toContain('agent loaded');
});

test('a game with no limit is capped once only COMs are left in it', async () => {
  const cwd = scratch();
  const players = { Ana: { cash: 0 }, Budi: { cash: 90_000 }, Citra: { cash: 90_000 } };
  writeFileSync(join(cwd, 'game.txt'), saveOf({ round: 9, players, held: ['TSK Budi'] }));
  const args = ['--players', 'Ana,passive,passive', '--set', 'MAX_TURN=0', '--set', 'roundCap=12', '--seed', 1];
  const { stdout } = await runInProcess(['play', '--load', 'game.txt', ...args], { cwd, input: 'dice 1 2\n' });
  expectInOrder(stdout, 'Ana is bankrupt', 'Round 12 (no limit)', 'reached the round cap');
});
