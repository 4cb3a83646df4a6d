import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { withMatch } from '../../../src/ui/session/leaderboard.js';
import { ROOT, run, scratch } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';

/** `com:` marks a strategy. */
function match(ranks: [string, number][], game = 'nimonspoli') {
  return {
    game,
    unranked: false,
    players: ranks.map(([who], seat) =>
      who.startsWith('com:') ? { name: `COM${seat}`, agent: who.slice(4) } : { name: who, agent: undefined },
    ),
    outcome: {
      end: 'limit',
      rounds: 1,
      seats: ranks.map(([, rank]) => ({ rank, won: rank === 1, score: 0, measures: [] })),
    },
  };
}

const after = (...matches) => matches.reduce(withMatch, []);
const summary = (profiles) =>
  profiles.map(({ name, games, wins, rating }) => [name, games, wins, Number(rating.toFixed(2))]);

describe('ratings', () => {
  it('move by less for a win that was expected', () => {
    const win = match(Object.entries({ Ana: 1, 'com:expert': 2 }));
    expect(summary(after(win))).toEqual([
      ['Ana', 1, 1, 1516],
      ['expert', 1, 0, 1484],
    ]);
    expect(summary(after(win, win))).toEqual([
      ['Ana', 2, 2, 1530.53],
      ['expert', 2, 0, 1469.47],
    ]);
  });

  it('follow the whole order of a table, and share a tied win', () => {
    expect(summary(after(match(Object.entries({ A: 1, B: 1, C: 3, D: 4 }))))).toEqual([
      ['A', 1, 0.5, 1510.67],
      ['B', 1, 0.5, 1510.67],
      ['C', 1, 0, 1494.67],
      ['D', 1, 0, 1484],
    ]);
  });

  it("count each of a strategy's seats, but not its duels with itself", () => {
    const profiles = after(
      match([
        ['com:greedy', 1],
        ['com:greedy', 2],
        ['Ana', 3],
      ]),
    );
    expect(summary(profiles)).toEqual([
      ['greedy', 2, 1, 1516],
      ['Ana', 1, 0, 1484],
    ]);
  });

  it('know a person in any letter case, apart from a COM of that name and from other games', () => {
    const profiles = after(
      match(Object.entries({ Ana: 1, 'com:search:name=Ana': 2 })),
      match(Object.entries({ ANA: 1, Budi: 2 })),
      match(Object.entries({ Ana: 1, Budi: 2 }), 'rps'),
    );
    expect(profiles.map(({ game, name, com, games }) => `${game} ${name} ${com} ${games}`)).toEqual([
      'nimonspoli Ana false 2',
      'nimonspoli Ana true 1',
      'nimonspoli Budi false 1',
      'rps Ana false 1',
      'rps Budi false 1',
    ]);
  });
});

describe('leaderboard', () => {
  const PLAY = ['play', '--players', 'com:greedy,com:passive', '--set', 'MAX_TURN=1'];
  const dataWith = (files = {}) => ({ env: { NIMONSPOLI_DATA: scratch(files) } });

  it('counts every one of several matches that end at once', async () => {
    const data = dataWith();
    expect((await runInProcess(['leaderboard'], data)).stdout).toContain('No match has counted yet');
    await Promise.all([1, 2, 3].map((seed) => run([...PLAY, '--seed', seed], data)));
    const { players } = JSON.parse((await runInProcess(['leaderboard', '--json'], data)).stdout);
    expect(players.map(({ games }) => games)).toEqual([3, 3]);
    expect(players[0].wins + players[1].wins).toBe(3);
    expect(players[0].rating).toBeGreaterThan(players[1].rating);
    expect((await runInProcess(['leaderboard', '--lang', 'id'], data)).stdout).toMatch(
      /^Urutan +Pemain.*\n +1 +\w+ +COM +15\d\d +3 /,
    );
  });

  it('counts a match once, however often it is finished from its saves', async () => {
    const released = (name: string) => readFileSync(join(ROOT, 'tests/fixtures/released', name), 'utf8');
    const before = released('data/leaderboard.json');
    const options = { ...dataWith({ 'leaderboard.json': before }), cwd: scratch() };
    const play = (input: string, ...args: string[]) => runInProcess(['play', ...args], { ...options, input });
    await play('save kept.txt\nquit\nn\n', '--players', 'Ana,Budi', '--set', 'MAX_TURN=1');
    const finish = () => play('', '--load', 'kept.txt', '--players', 'com:passive,com:passive');
    expect((await finish()).stdout).not.toContain('finished before');
    expect((await finish()).stdout).toContain('finished before, and counts for the leaderboard only once');

    const { profiles } = JSON.parse(readFileSync(join(options.env.NIMONSPOLI_DATA, 'leaderboard.json'), 'utf8'));
    const [passive, ...others] = JSON.parse(before).profiles;
    expect(profiles).toEqual([{ ...passive, games: passive.games + 2, wins: passive.wins + 1 }, ...others]);
  });

  it('leaves a newer file alone, and the match still ends well', async () => {
    const newer = '{"version":2}';
    const data = dataWith({ 'leaderboard.json': newer });
    expect(await runInProcess(PLAY, data)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('could not be put on the leaderboard'),
    });
    expect(await runInProcess(['leaderboard'], data)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('format version 2'),
    });
    expect(readFileSync(join(data.env.NIMONSPOLI_DATA, 'leaderboard.json'), 'utf8')).toBe(newer);
  });
});
