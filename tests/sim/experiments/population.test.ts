import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { population } from '../../../src/index.js';
import { run, scratch } from '../../support/command.js';

const cwd = scratch({
  'hand.js': `const { RpsAgent } = require('nimonspoli');
module.exports = class extends RpsAgent {
  static parameters = { hand: { default: 'rock', choices: ['rock', 'paper', 'scissors'] } };
  choose() { return this.params.hand; }
}`,
});

test('agents that always throw one hand get a third each and make a cycle, and their names stay text', async () => {
  const [rock, paper, scissors] = ['<script>', '=1+1', 'scissors'];
  const agents = `rock:name=${rock},hand.js:hand=paper:name=${paper},hand.js:hand=scissors:name=${scissors}`;
  const args = `population --game rps --set throws=1 --agents ${agents} --games 180 --workers 1 --out here --json`;
  const { stdout, stderr } = await run(args.split(' '), { cwd });
  const { equilibrium, alphaRank, cycles, regret } = JSON.parse(stdout);
  const third = expect.closeTo(1 / 3, 6);
  expect(stderr).toBe('');
  expect(equilibrium).toMatchObject(Array(3).fill({ share: third, low: 0.3333, high: 0.3334 }));
  expect(alphaRank).toMatchObject(Array(3).fill({ mass: third }));
  expect([cycles, regret.high]).toEqual([[[rock, scissors, paper]], expect.closeTo(0, 6)]);

  const [csv, page] = ['payoffs.csv', 'report.html'].map((name) => readFileSync(join(cwd, 'here', name), 'utf8'));
  expect(csv).toMatch(/^agent,opponent_1,played,win_rate,low,high\n.*\n<script>,'=1\+1,40,0,0,/);
  expect(page).not.toMatch(/<script|NaN|undefined/);
  expect(page).toMatch(/id="invasions".*aria-label="arrow".*id="dynamics".*aria-label="area"/s);
});

test('at tables of four, twins that beat the third agent share the population, for any number of workers', async () => {
  const options = { agents: ['random', 'passive', 'passive:name=twin'], games: 1700, set: { MAX_TURN: 4 }, seed: 1 };
  const result = await population({ ...options, workers: 1 });
  expect(result).toMatchObject({ games: 1620, blocks: 20, players: 4, cycles: [] });
  expect(result.equilibrium.map(({ share }) => share)).toEqual([0.5, 0.5, 0].map((share) => expect.closeTo(share, 4)));
  expect(result.invasions.map(({ resident }) => resident)).toEqual(['random', 'random']);
  expect(result.payoffs).toHaveLength(30);
  expect(await population({ ...options, workers: 2 })).toEqual(result);
});

const cautious = (count: number) => Array.from({ length: count }, (_, at) => `cautious:reserve=${at}`);

test.each([
  [
    { agents: cautious(9) },
    'can sit in 6,561 ways, and each needs 20 games, but --games is 100,000. Give --games 131220',
  ],
  [{ agents: cautious(21), players: 2 }, '21 agents are too many for a population; the most is 20'],
  [{ agents: ['greedy'] }, 'needs two agents or more'],
  [{ agents: ['greedy', 'greedy', 'passive'] }, 'lists "greedy" twice'],
  [{ game: 'sudoku' }, 'needs tables of two or more'],
])('refuses a bad population: %#', async (options, message) => {
  await expect(population({ workers: 1, ...options })).rejects.toThrow(message);
});
