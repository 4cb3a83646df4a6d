import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arbitraryPlay, openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import {
  ACTION_NAMES,
  Agent,
  createEnvironment,
  legalActions,
  OBSERVATION_NAMES,
  observe,
} from '../../../src/index.js';
import { Scenario, stopOn } from '../../support/scenario.js';

/** Takes the first allowed action each time, which rolls, buys and passes. */
function episodeOf(environment, seed?: number | string) {
  const results = [environment.reset(seed)];
  while (!results.at(-1).terminated && !results.at(-1).truncated) {
    results.push(environment.step(results.at(-1).info.actionMask.indexOf(1)));
  }
  return results;
}

function named(view) {
  const observation = observe(view);
  return Object.fromEntries(OBSERVATION_NAMES.map((name, at) => [name, observation[at]]));
}

describe('an environment', () => {
  test('plays the same episodes from the same seed, and others from another', async () => {
    const environment = await createEnvironment();
    const trace = (seed?: number) =>
      episodeOf(environment, seed).map(({ observation }) => Buffer.from(observation.buffer).toString('latin1'));
    const [first, second] = [trace(7), trace()];
    expect([trace(7), trace()]).toEqual([first, second]);
    expect(second).not.toEqual(first);
    expect(trace(8)).not.toEqual(first);
  });

  test('rewards only a win, at the end, from every seat', async () => {
    const environment = await createEnvironment({ opponents: ['random', 'greedy'] });
    const ends = Array.from({ length: 15 }, (_, seed) => {
      const results = episodeOf(environment, seed);
      expect(results.slice(1, -1).filter(({ reward, info }) => reward !== 0 || info.outcome)).toEqual([]);
      return results.at(-1);
    });
    for (const { reward, info } of ends) expect(reward).toBe(Number(info.outcome.seats[info.seat].won));
    expect(new Set(ends.map(({ reward }) => reward))).toEqual(new Set([0, 1]));
    expect(new Set(ends.map(({ info }) => info.seat))).toEqual(new Set([0, 1, 2]));
  });

  test('truncates a game with no limit at its cap', async () => {
    const set = { MAX_TURN: 0, roundCap: 3, SALDO_AWAL: 9000 };
    const end = episodeOf(await createEnvironment({ opponents: ['passive'], seat: 1, set }), 1).at(-1);
    expect(end).toMatchObject({ terminated: false, truncated: true, info: { seat: 1, outcome: { rounds: 3 } } });
  });

  test('refuses a masked action and goes on, and refuses any outside an episode', async () => {
    const environment = await createEnvironment({ seat: 0 });
    expect(() => environment.step(0)).toThrow('call reset()');
    const { info } = environment.reset(1);
    expect(info.actionMask).toHaveLength(environment.actionSpace.n);
    expect(() => environment.step(ACTION_NAMES.indexOf('buy'))).toThrow('does not allow the action 2 (buy)');
    expect(() => environment.step(1.5)).toThrow('no such action');
    expect(environment.step(0).observation).toHaveLength(environment.observationSpace.shape[0]);
    episodeOf(environment, 1);
    expect(() => environment.step(0)).toThrow('call reset()');
  });

  test('takes a class as an opponent, and names one that misbehaves', async () => {
    class Slow extends Agent {
      async manage() {}
    }
    const environment = await createEnvironment({ opponents: ['cautious:reserve=5', Slow], seat: 2 });
    expect(() => environment.reset(1)).toThrow('opponent Slow was refused: it must answer at once');
  });

  test.each([
    [{ opponents: [] }, '1 to 3 agents'],
    [{ opponents: 'greedy' }, '1 to 3 agents'],
    [{ opponents: ['gredy'] }, 'greedy'],
    [{ opponents: ['exec:python3 bot.py'] }, 'a program cannot'],
    [{ opponents: ['greedy'], seat: 2 }, 'seat'],
    [{ set: { MAX_TURNS: 3 } }, 'MAX_TURN'],
  ])('refuses %j', (options, cause) => expect(createEnvironment(options)).rejects.toThrow(cause));
});

describe('the encoding', () => {
  test('on any board, numbers are from 0 to 1, and action numbers cover every legal choice', () => {
    const property = fc.property(arbitraryPlay(), (game) => {
      const match = openMatch(game);
      const view = match.view(Math.max(0, match.actor));
      expect(observe(view).filter((number) => !(number >= 0 && number <= 1))).toHaveLength(0);
      // Two cards of one kind do the same to the same target.
      const effect = (action) =>
        JSON.stringify({ ...action, card: action.target >= 0 ? view.hand[action.card] : action.card });
      const actions = legalActions(view);
      expect(new Set([...actions.values()].map(effect))).toEqual(new Set(view.candidates().map(effect)));
      for (const [number, { type, tile }] of actions)
        if (tile >= 0) expect(ACTION_NAMES[number]).toBe(`${type}:${tile}`);
    });
    fc.assert(property, { seed: 4, numRuns: 30 });
  });

  test('each number is what its name says, with seats counted from the observer', () => {
    const game = stopOn('JKT', [
      { cash: 1500, owns: { GRT: 'mortgaged' } },
      { cash: 500, hand: ['shield'], owns: { IKN: 5 } },
    ]);
    game.act('decline').act('bid', 150);
    expect(named(game.view(1))).toMatchObject({
      'question:bid': 1,
      'lot:bargain': 0.5,
      'lot:mine': 0.5,
      'seat:0:cash': 0.5,
      'seat:1:cash': 0.75,
      'seat:1:current': 1,
      'seat:2:active': 0,
      'card:0:shield': 1,
      'tile:1:owner1': 1,
      'tile:1:mortgaged': 1,
      'tile:37:unowned': 1,
      'tile:39:owner0': 1,
      'tile:39:level': 1,
      'tile:39:rent': Math.fround(0.8),
    });
  });

  test('a lasso is numbered by how many seats later its target plays', () => {
    const game = new Scenario([{ at: 9 }, {}, { hand: ['lasso'] }], { current: 2 });
    expect(legalActions(game.view(2)).get(ACTION_NAMES.indexOf('lasso:1'))).toEqual(game.action('useCard', 0, 0));
  });
});
