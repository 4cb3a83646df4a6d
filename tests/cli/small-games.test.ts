import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, scratch } from '../support/command.js';

/** A folder with the game's starter agent, and a way to run a command there. */
function workshop(game) {
  const cwd = scratch({ 'mine.mjs': readFileSync(join(ROOT, `templates/${game}.ts`)) });
  const flags = ['--game', game, '--seed', 1, '--workers', 1, '--json'];
  const study = async (...args) => {
    const { status, stdout, stderr } = await run([...args, ...flags], { cwd });
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const replay = async (number) => (await run(['replay', 'run', number], { cwd })).stdout;
  return { cwd, study, replay };
}

const winRates = ({ standings }) => standings.map(({ agent, winRate, faults }) => [agent, winRate, faults]);

test("rps has tournaments, replays and comparisons, with a user's agent", async () => {
  const { study, replay } = workshop('rps');
  const short = ['--set', 'throws=50'];
  expect(
    winRates(await study('tournament', '--agents', 'mine.mjs,rock', '--games', 4, '--out', 'run', ...short)),
  ).toEqual([
    ['mine.mjs', 1, 0],
    ['rock', 0, 0],
  ]);
  expect(await replay(1)).toMatch(
    /expects rock again\nThrow \d+: mine.mjs shows paper, and rock shows rock[\s\S]*matches games/,
  );
  expect(await study('compare', 'expert', 'cycle', ...short)).toMatchObject({ verdict: 'a' });
});

test('in a Sudoku tournament each agent meets the same puzzles alone, and there are no ratings or seats', async () => {
  const { cwd, study, replay } = workshop('sudoku');
  const summary = await study('tournament', '--agents', 'mine.mjs,random', '--games', 6, '--out', 'run');
  expect(winRates(summary)).toEqual([
    ['mine.mjs', 1, 0],
    ['random', 0, 0],
  ]);
  const csv = (name) => readFileSync(join(cwd, 'run', name), 'utf8');
  expect(csv('games.csv')).toMatch(/\n1,1,1,mine.mjs,1,1,45,solved,,45,0\n2,1,1,random,0,1,200,limit,,200,\d+\n3,2,1,/);
  expect(csv('matchups.csv')).toContain('\nmine.mjs,random,3,3,0,');
  expect(csv('standings.csv')).not.toContain('rating');
  expect(() => csv('seats.csv')).toThrow('ENOENT');

  const [solved, unsolved] = await Promise.all([replay(1), replay(2)]);
  const puzzleOf = (told) => /┌[^┘]*┘/.exec(told)[0];
  expect(puzzleOf(solved)).toBe(puzzleOf(unsolved));
  expect(unsolved).toMatch(/random has not solved it by entry 200[\s\S]*matches games/);
});

test("a sweep finds how many entries Sudoku's solver needs", async () => {
  const swept = await workshop('sudoku').study('sweep', '--agents', 'solver', '--vary', 'moves=44,45', '--games', 5);
  expect(swept.points.map(winRates)).toEqual([[['solver', 0, 0]], [['solver', 1, 0]]]);
});
