import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { BIN, ROOT, scratch } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';
import { expectInOrder, saveOf } from './table.js';

const hasPseudoTerminals = spawnSync('python3', ['-c', 'import termios']).status === 0;
const [UP, CTRL_C, CTRL_D] = ['\x1b[A', '\x03', '\x04'];

/** Each step waits for a text, and then types. */
async function type(cwd: string, args: string[], steps: string[][], env = {}) {
  const { stdout } = await promisify(execFile)(
    'python3',
    [join(ROOT, 'tests/support/keyboard.py'), JSON.stringify(steps), process.execPath, BIN, 'play', ...args],
    {
      cwd,
      env: {
        ...process.env,
        TERM: 'xterm',
        CI: undefined,
        NO_COLOR: undefined,
        FORCE_COLOR: undefined,
        NIMONSPOLI_DATA: scratch(),
        ...env,
      },
      maxBuffer: 2 ** 28,
    },
  );
  return JSON.parse(stdout);
}

describe.skipIf(!hasPseudoTerminals && !process.env.CI)('at a real terminal', () => {
  test('Tab completes, the arrows recall, and Ctrl-C keeps the start of the turn in a new file', async () => {
    const cwd = scratch({ 'game.txt': saveOf(), 'nimonspoli-rescue.txt': 'precious' });
    const { status, shown } = await type(
      cwd,
      ['--load', 'game.txt'],
      [
        [' > \x1b', 'CETAK_A\t'],
        ['KTA', ' ik\t'],
        ['ikn', '\r'],
        [' > \x1b', `${UP}\r`],
        ['TITLE DEED', 'dice 2 4\ry\r'],
        ['buys', CTRL_C],
      ],
    );
    expect(status).toBe(130);
    expect(shown).toContain('\x1b[48;5;');
    expectInOrder(
      stripVTControlCharacters(shown),
      'CETAK_AKTA ikn',
      'TITLE DEED',
      'TITLE DEED',
      'in nimonspoli-rescue-2.txt',
    );
    expect(readFileSync(join(cwd, 'nimonspoli-rescue.txt'), 'utf8')).toBe('precious');
    const { stdout } = await runInProcess(['play', '--load', 'nimonspoli-rescue-2.txt'], { cwd });
    expectInOrder(stdout, 'You are on Go (GO)', '[Ana M1,000]');
  });

  test('people who share the screen see a hand only when its owner asks, and it leaves no trace', async () => {
    const hand = ['MoveCard 5', 'TeleportCard', 'LassoCard'];
    const cwd = scratch({ 'game.txt': saveOf({ players: { Ana: { hand: ['DiscountCard 30 1'] }, Budi: { hand } } }) });
    const steps = [
      ['help > ', 'hand\r'],
      ['hide this', '\r'],
      ['help > ', 'dice 4 6\rend\r'],
      ['press Enter', '\r'],
      ['(1-4)', '1\r'],
      ['help > ', 'card\r'],
      ['(0-3)', CTRL_C],
    ];
    const { shown } = await type(cwd, ['--load', 'game.txt'], steps, { NO_COLOR: '1' });
    const [first, ...rest] = shown.split('\x1b[?1049h').map((part) => part.split('\x1b[?1049l'));
    expect(rest.map(([hidden]) => hidden.match(/\w+Card/)[0])).toEqual(['DiscountCard', 'MoveCard', 'TeleportCard']);
    const left = [first[0], ...rest.map(([, after]) => after)].join('');
    expectInOrder(left, 'Budi draws a skill card', 'Budi discards a skill card', 'nimonspoli-rescue.txt');
    expect(left).not.toMatch(/\wCard/);
  });

  test('the end of input keeps the game too, and NO_COLOR is obeyed', async () => {
    const cwd = scratch();
    const { status, shown } = await type(cwd, ['--players', 'Ana,Budi'], [['help > ', CTRL_D]], { NO_COLOR: '1' });
    expect(status).toBe(0);
    expect(shown).not.toMatch(/\[[\d;]*m/);
    expect(readdirSync(cwd)).toEqual(['nimonspoli-rescue.txt']);
  });

  test('Ctrl-C is heard while COMs play alone', async () => {
    const args = [
      '--players',
      'passive,passive',
      '--set',
      'MAX_TURN=1000000',
      '--set',
      'GO_SALARY=100000',
      '--set',
      'SALDO_AWAL=100000',
    ];
    const { status, shown } = await type(scratch(), args, [['Round 3 of', CTRL_C]]);
    expect(status).toBe(130);
    expect(shown).toContain('nimonspoli-rescue.txt');
  });
});
