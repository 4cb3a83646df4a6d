import { expect, test } from 'vitest';
import { Greedy } from '../../../src/agents/nimonspoli/baselines.js';
import { Luck } from '../../../src/engine/luck.js';
import { loadKit } from '../../../src/games/index.js';
import { sweep } from '../../../src/index.js';
import { readSetup } from '../../../src/sim/plan/setup.js';
import { Results } from '../../../src/sim/play/results.js';
import { FigureSums } from '../../../src/sim/stats/figures.js';
import { frequency } from './model.js';

test("a sweep's figures are those that watching the same games gives", async () => {
  const [games, set] = [12, { SALDO_AWAL: 4000, 'cards.demolition': 0 }];
  const kit = await loadKit();
  const { setup } = await readSetup(kit, { set: { ...set, MAX_TURN: 21 } });
  const seen = { leaderLoses: 0, margin: 0, buildings: 0 };
  for (let block = 0; block < games; block++) {
    const match = kit.game.prepare(setup)(2, Luck.ofBlock('test', block));
    const cash = () => [0, 1].map((seat) => match.view(seat).cash);
    const history = new Map<number, number[]>();
    for (const agent = new Greedy(); match.actor >= 0; match.apply(agent.decide(match.view(match.actor)))) {
      if (!history.has(match.view(0).round)) history.set(match.view(0).round, cash());
    }
    const { rounds, seats } = match.outcome();
    const [first, second] = history.get(Math.floor(rounds / 2) + 1);
    seen.leaderLoses += Number(!seats[first > second ? 0 : 1].won) / games;
    seen.margin += Math.abs(cash()[0] - cash()[1]) / games;
    for (let tile = 0; tile < 40; tile++) seen.buildings += match.view(0).levelOf(tile) / games;
  }

  const options = { agents: ['greedy', 'greedy'], games, set, seed: 'test', workers: 1 };
  const [point] = (await sweep({ ...options, vary: { MAX_TURN: [21] } })).points;
  for (const [figure, mean] of Object.entries(seen)) {
    expect(mean).toBeGreaterThan(0);
    expect(point[figure].mean).toBeCloseTo(mean, 9);
  }
});

test.each([
  ['seldom', 0.03, 100, 9],
  ['seldom, and by the dozen,', 0.05, 100, 25],
  ['often', 0.6, 30, 9],
])('the mean of buildings that stand %s is in its interval 93 times in 100 or more', (_, chance, blocks, most) => {
  const { share, slack } = frequency(300, (stream) => {
    const sums = new FigureSums(0);
    const block = new Results({ seats: 2, measures: 3 }, 1);
    for (let at = 0; at < blocks; at++) {
      const built = stream.fraction() < chance ? 1 + stream.below(most) : 0;
      block.set(
        0,
        1,
        0,
        [built, 0].map((own) => ({ win: 6, rank: 1, fault: 0, measures: [1, 0, own] })),
      );
      sums.add(block);
    }
    const { low, high } = sums.summary().buildings;
    const mean = (chance * (most + 1)) / 2;
    return low <= mean && mean <= high;
  });
  expect(share).toBeGreaterThan(0.93 - slack);
});
