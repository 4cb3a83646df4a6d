import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { run, scratch } from '../../support/command.js';
import { readCsv, tournament, tournamentHere } from '../../support/runs.js';
import { expectToEnd } from '../../support/waiting.js';

// It plays as `passive`, the stand-in, does. So a game is the same whether it forfeits or not, but for the ranks.
const FAULTY = `const { Agent } = require('nimonspoli');
const FAULTS = {
  none: () => undefined,
  threw: () => { throw new Error('oops'); },
  rejected: async () => { throw 'oops'; },
  illegal: () => ({ type: 'build', tile: 99 }),
  getter: () => ({ type: 'mortgage', get tile() { throw new Error('oops'); } }),
  inherited: async () => new (class { get type() { throw new Error('oops'); } })(),
  exit: () => process.exit(3),
  loop: () => { for (;;); },
  never: () => new Promise(() => {}),
  heap: () => { for (const all = []; ; ) all.push(new Array(1e6).fill(0.5)); },
  late: () => { console.log('chatter'); process.stdout.write('more'); setTimeout(() => { throw new Error('late'); }); },
};
module.exports = class extends Agent {
  static parameters = { how: { default: 'none', choices: Object.keys(FAULTS) }, seat: { default: 1, min: -1, max: 3 } };
  buy() { return false; }
  bid() {}
  leaveJail() {}
  useCard() {}
  tax() { return 'flat'; }
  festival(view) { return view.properties()[0]; }
  manage(view) {
    // Timers fire in order, so the game cannot end before the late one has.
    if (view.round === 3 && this.params.how === 'late') return new Promise((resolve) => setTimeout(resolve));
    if (view.round === 2 && (view.seat === this.params.seat || this.params.seat < 0)) return FAULTS[this.params.how]();
  }
}`;

const STALLING = `const { Agent } = require('nimonspoli');
module.exports = class extends Agent {
  manage(view) {
    const [tile] = view.properties();
    if (tile !== undefined) return { type: view.isMortgaged(tile) ? 'redeem' : 'mortgage', tile };
  }
}`;

const PROGRAM = `import json, os, sys, time
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "decide" and message["seat"] == 1 and message["view"]["round"] == 2:
        how = sys.argv[1]
        if how == "dies": os._exit(3)
        if how == "hangs":
            open("pid", "w").write(str(os.getpid()))
            time.sleep(200)
        print("hello?" if how == "babbles" else '{"choice": 999}', flush=True)
    else:
        print('{"choice": 0}', flush=True)
`;

const cwd = scratch({ 'faulty.js': FAULTY, 'stalling.js': STALLING, 'bot.py': PROGRAM });
const blockOf = (agent) => ['--agent', agent, '--agents', 'greedy,greedy', '--games', 3];
const play = (agent, ...more) => tournament([...blockOf(agent), ...more], cwd);
const playHere = (agent, ...more) => tournamentHere([...blockOf(agent), ...more], cwd);

/** A block of three games. Its second has the agent in seat 2, and is the only one to go wrong. */
async function expectOneForfeit({ folder, stderr, games, faults }, kind) {
  const rows = await readCsv(folder);
  expect(games).toBe(3);
  expect(rows.filter((row) => row.fault !== '')).toMatchObject([
    { game: '2', seat: '2', fault: kind, win: '0', rank: '3' },
  ]);
  expect(rows.reduce((sum, row) => sum + Number(row.win), 0)).toBe(3);
  expect(faults).toMatchObject([{ kind, game: 2, seat: 2, count: 1 }]);
  expect(stderr).toContain(`nimonspoli replay ${folder} 2`);
  expect(readFileSync(join(folder, 'faults.log'), 'utf8')).toMatch(
    new RegExp(`^game 2, seat 2, after \\d+ actions: ${kind} `),
  );
  return rows;
}

describe("an agent's file", () => {
  let sound: Record<string, string>[];
  beforeAll(async () => {
    sound = await readCsv((await playHere('./faulty.js:name=x')).folder);
  });

  test.each([
    ['threw', 'threw', play],
    ['getter', 'threw', playHere],
    ['inherited', 'threw', playHere],
    ['loop', 'timeout', play],
    ['never', 'timeout', playHere],
    ['heap', 'memory', play],
  ])('%s forfeits that game alone, as %s', async (how, kind, playBlock) => {
    const result = await playBlock(
      `./faulty.js:name=x:how=${how}`,
      '--timeout',
      kind === 'timeout' ? 700 : 100_000,
      '--workers',
      2,
    );
    const rows = await expectOneForfeit(result, kind);
    expect(rows.filter((row) => row.game !== '2')).toEqual(sound.filter((row) => row.game !== '2'));
    expect(rows.map((row) => row.cash)).toEqual(sound.map((row) => row.cash));
    if (how === 'threw') expect(result.stderr).toMatch(/oops\n +at .*faulty.js:4:/);
    if (how === 'loop')
      expect((await run(['replay', result.folder, 2])).stdout).toMatch(/x forfeits \(timeout\).*This matches/s);
  });

  test('all the faults that leave a thread standing can come in one game, and each is blamed on its seat', async () => {
    const kinds = { rejected: 'threw', illegal: 'illegal', exit: 'exit', none: '' };
    const agents = Object.keys(kinds).map((how) => `./faulty.js:name=${how}:how=${how}:seat=-1`);
    const { folder, faults, stderr } = await tournament(
      ['--agents', agents.join(), '--games', 24, '--workers', 1],
      cwd,
    );
    const rows = await readCsv(folder);
    expect(rows).toHaveLength(96);
    for (const row of rows) {
      const outcome = row.agent === 'none' ? { win: '1', rank: '1' } : { win: '0', rank: '4' };
      expect(row).toMatchObject({ ...outcome, fault: kinds[row.agent], cash: rows[Number(row.seat) - 1].cash });
    }
    expect(faults).toMatchObject(
      ['threw', 'illegal', 'exit'].map((kind, at) => ({ kind, game: 1, seat: at + 1, count: 24 })),
    );
    expect(stderr).toContain(`nimonspoli replay ${folder} 1`);
    expect(readFileSync(join(folder, 'faults.log'), 'utf8')).toMatch(
      /^game 1, seat 1, after \d+ actions: threw .*^game 1, seat 2, .* illegal .*^game 1, seat 3, .* exit /ms,
    );
  });

  test('what it prints goes to standard error, and a late timer is blamed on nobody', async () => {
    const { stderr, folder } = await play('./faulty.js:name=x:how=late');
    expect(stderr).toMatch(/chatter\nmore/);
    expect(stderr).toContain('failed outside any decision: late');
    expect((await readCsv(folder)).filter((row) => row.fault !== '')).toEqual([]);
  });

  test('one that never ends its turn has stalled', async () => {
    const { faults } = await playHere('./stalling.js', '--set', 'SALDO_AWAL=1000000');
    expect(faults).toMatchObject([{ agent: './stalling.js', kind: 'stalled', count: 3 }]);
  });

  test('one that keeps timing out stops the run, which keeps its results', async () => {
    const args = ['--agents', './faulty.js:how=loop:seat=-1,greedy', '--games', 1e6, '--timeout', 50, '--out', 'slow'];
    const { status, stderr } = await run(['tournament', ...args, '--workers', 1], { cwd });
    expect([status, stderr]).toEqual([1, expect.stringContaining('keeps timing out')]);
    expect((await readCsv(join(cwd, 'slow'))).length).toBeGreaterThanOrEqual(20);
  });
});

test.each([
  ['dies', 'exit', playHere],
  ['babbles', 'protocol', playHere],
  ['cheats', 'illegal', playHere],
  ['hangs', 'timeout', play],
])('a program that %s forfeits that game alone, as %s', async (how, kind, playBlock) => {
  await expectOneForfeit(
    await playBlock(`exec:python3 bot.py ${how}`, '--timeout', how === 'hangs' ? 700 : 100_000),
    kind,
  );
  if (how !== 'hangs') return;
  await expectToEnd(Number(readFileSync(join(cwd, 'pid'), 'utf8')));
});

test('a forfeit replays with a stand-in that plays at random, and an untidy agent does not spoil the replay', async () => {
  const untidy = `const { BaseAgent } = require('nimonspoli');
    process.stdout.write('loaded');
    setInterval(() => {}, 1000);
    module.exports = class extends BaseAgent { decide(view) { throw new Error(view.random()); } }`;
  const args = ['--game', 'sudoku', '--agents', './untidy.js', '--games', 1, '--workers', 1];
  const { folder } = await tournament(args, scratch({ 'untidy.js': untidy }));
  const { status, stdout, stderr } = await run(['replay', folder, 1, '--json']);
  expect([status, stderr]).toEqual([0, 'loaded']);
  expect(JSON.parse(stdout)).toMatchObject({ matches: true, seats: [{ fault: 'threw' }] });
});
