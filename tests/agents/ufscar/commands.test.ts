import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { dataFolder } from '../../../src/support/data-folder.js';
import { run, scratch } from '../../support/command.js';
import { runInProcess } from '../../support/in-process.js';

const GAME = ['--game', 'ufscar', '--seed', 'a', '--workers', 1];

async function succeed(cwd: string, ...args: (string | number)[]) {
  // These two get a process of their own, since they load the user's agent.
  const runner = ['tournament', 'replay'].includes(String(args[0])) ? run : runInProcess;
  const { status, stdout, stderr } = await runner(args, { cwd, env: { NIMONSPOLI_DATA: dataFolder() } });
  expect(status, stderr).toBe(0);
  return stdout;
}

describe('ufscar through the commands', () => {
  it('plays the starter agent in a tournament, replays a game and draws the board', async () => {
    const cwd = scratch();
    await succeed(cwd, 'new-agent', 'mine.js', '--game', 'ufscar');
    const agents = ['--agents', 'mine.js,search:rollouts=2,greedy,random', '--set', 'roundCap=20'];
    const { standings } = JSON.parse(
      await succeed(cwd, 'tournament', ...GAME, ...agents, '--games', 24, '--out', 'run', '--json'),
    );
    expect(standings.map(({ played, faults }) => [played, faults])).toEqual(Array(4).fill([24, 0]));
    expect(await succeed(cwd, 'replay', 'run', 1, '--lang', 'id')).toMatch(
      /Putaran 1: mine\.js[\s\S]+matches games\.csv/,
    );
    await succeed(cwd, 'report', 'run', '--workers', 1);
    expect(readFileSync(join(cwd, 'run/report.html'), 'utf8')).toContain('Copacabana');
  });

  it('compares two agents', async () => {
    const text = await succeed(scratch(), 'compare', 'trader', 'greedy', '--against', 'greedy,greedy,greedy', ...GAME);
    expect(text).toMatch(/trader is better/);
  });

  it('sweeps a setting', async () => {
    const flags = ['--agents', 'greedy,greedy', '--vary', 'monopoliesToWin=1,2', '--games', 40, '--json'];
    const { points } = JSON.parse(await succeed(scratch(), 'sweep', ...GAME, ...flags));
    expect(points).toHaveLength(2);
    expect(points[0].meanRounds).toBeLessThan(points[1].meanRounds);
  });
});
