import { expect, test } from 'vitest';
import { builtIn } from '../../support/duel.js';
import { Scenario } from '../../support/scenario.js';

/** Plays long games with `cautious` in every seat, and shows each decision to `look`. */
function watch(reserve: number, look) {
  for (let seed = 1; seed <= 4; seed++) {
    const { match } = new Scenario([{}, {}, {}], { seed, settings: { MAX_TURN: 50, jailFreeCard: true } });
    const agent = builtIn('cautious', { reserve });
    while (match.actor >= 0) {
      const view = match.view(match.actor);
      const action = agent.decide(view);
      look(view, action);
      expect(match.apply(action)).toBeUndefined();
    }
  }
}

test('with no reserve, it is greedy move for move', () => {
  watch(0, (view, action) => expect(action).toEqual(builtIn('greedy').decide(view)));
});

test('it never buys, bids, builds or redeems its way below the reserve', () => {
  const seen = new Set();
  watch(300, (view, action) => {
    if (!['buy', 'bid', 'build', 'redeem'].includes(action.type) || view.cost(action) === 0) return;
    seen.add(action.type);
    expect(view.cash - view.cost(action)).toBeGreaterThanOrEqual(300);
  });
  expect(seen.size).toBe(4);
});
