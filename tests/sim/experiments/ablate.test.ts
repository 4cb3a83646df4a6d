import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ablate, compare } from '../../../src/index.js';
import { ROOT, run, scratch } from '../../support/command.js';

const folder = scratch({
  'miser.js': `const { Agent } = require('nimonspoli');
module.exports = class extends Agent {
  buy() { return false; }
}`,
  'clumsy.js': `const { Agent } = require('nimonspoli');
module.exports = class extends Agent {
  buy() { throw new Error('a slip'); }
}`,
});
const SHORT = { set: { MAX_TURN: 5 }, seed: 'test', workers: 1, against: ['greedy'] };

test('only the decision in which two agents differ is worth anything, and it is worth all the difference', async () => {
  const miser = join(folder, 'miser.js');
  const { decisions, whole, blocks } = await ablate({ ...SHORT, agent: 'greedy', with: miser, games: 1100 });
  const [buy] = decisions.filter(({ decision }) => decision === 'buy');
  expect(decisions.filter(({ difference }) => difference !== 0)).toEqual([buy]);
  expect(decisions).toHaveLength(9);

  const { difference, low, high } = await compare({
    ...SHORT,
    a: miser,
    b: 'greedy',
    margin: 0.0001,
    maxGames: 4 * blocks,
  });
  expect([buy.difference, whole]).toEqual([difference, { difference, low, high }]);
  // Nine intervals share the 5%, so each is wider than one alone.
  expect(buy.high - buy.low).toBeGreaterThan(1.3 * (high - low));
});

test("the command draws the decisions, names a mix's fault, and replays its game", async () => {
  const out = scratch();
  const args = ['ablate', 'passive:name=<b>', '--with', 'clumsy.js', '--against', 'greedy', '--set', 'MAX_TURN=3'];
  const { status, stdout, stderr } = await run([...args, '--games', 440, '--seed', 1, '--workers', 1, '--out', out], {
    cwd: folder,
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(/^buy .* <b> does it better$/m);
  expect(readFileSync(join(out, 'decisions.csv'), 'utf8')).toMatch(/^decision,win_rate,difference,low,high\nbuy,/);
  expect(readFileSync(join(out, 'decisions.svg'), 'utf8')).toMatch(/>liquidate</);

  const [, games, number] = stderr.match(/<b> with buy by clumsy.js forfeited.*?replay (\S+) (\d+)/s) ?? [];
  expect((await run(['replay', games, number, '--agent', 'clumsy.js'], { cwd: folder })).stdout).toContain('a slip');
});

test('a program can take a decision over, and hand one over', async () => {
  const options = { game: 'rps', set: { throws: 3 }, seed: 1, workers: 1, games: 60, against: ['rock'] };
  const paper = scratch({
    'paper.cjs': `require('node:readline').createInterface({ input: process.stdin })
  .on('line', (line) => console.log(JSON.stringify({ action: JSON.parse(line).candidates?.find(({ hand }) => hand === 'paper') })));`,
  });
  const program = `exec:node ${join(paper, 'paper.cjs')}`;
  const [taken, handed] = [
    await ablate({ ...options, agent: 'rock', with: program }),
    await ablate({ ...options, agent: program, with: 'rock' }),
  ];
  expect([taken, handed]).toMatchObject(
    [0.5, -0.5].map((difference) => ({ faults: [], decisions: [{ decision: 'choose', difference }] })),
  );
});

test("a user's game can name its decisions", async () => {
  const game = scratch({
    'named.js': `const { BaseAgent } = require('nimonspoli');
import pig from ${JSON.stringify(join(ROOT, 'examples/pig.ts'))};
const mix = (agentFor) => new (class extends BaseAgent {
  decide(view) { return agentFor(view.pot < 5 ? 'early' : 'late').decide(view); }
})();
export default { ...pig, decisions: { names: ['early', 'late'], mix } };`,
  });
  const options = { agent: 'holder', with: 'holder:at=5', players: 2, games: 160, seed: 1, workers: 1 };
  const { decisions, whole } = await ablate({ ...options, game: join(game, 'named.js') });
  expect(whole.difference).toBeLessThan(0);
  expect(decisions).toMatchObject([
    { decision: 'late', difference: whole.difference },
    { decision: 'early', difference: 0 },
  ]);
});

test.each([
  [{ with: undefined }, 'ablate A --with B'],
  [{ with: 'pasive' }, 'Did you mean passive?'],
  [{ games: 43 }, '--games is 43, but one block takes 44 games'],
  [{ game: join(ROOT, 'examples/pig.ts') }, 'does not name its decisions'],
])('refuses %j', async (options, message) => {
  await expect(ablate({ agent: 'greedy', with: 'passive', workers: 1, ...options })).rejects.toThrow(message);
});
