import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ACTION_NAMES, Agent, createEnvironment } from '../../../src/index.js';
import { scratch } from '../../support/command.js';

/** Takes the first allowed action each time, which rolls, buys and passes. */
function episodeOf(environment, seed?: number | string) {
  const results = [environment.reset(seed)];
  while (!results.at(-1).terminated && !results.at(-1).truncated) {
    results.push(environment.step(results.at(-1).info.actionMask.indexOf(1)));
  }
  return results;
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

  test('truncates a game with no limit at its cap, and pays nothing, even to the leader', async () => {
    const set = { MAX_TURN: 0, roundCap: 3, SALDO_AWAL: 9000 };
    const environment = await createEnvironment({ opponents: ['greedy'], seat: 1, set });
    const ends = [1, 2, 3, 4, 5, 6].map((seed) => episodeOf(environment, seed).at(-1));
    for (const end of ends) {
      expect(end).toMatchObject({ reward: 0, terminated: false, truncated: true, info: { outcome: { rounds: 3 } } });
    }
    expect(ends.some(({ info }) => info.outcome.seats[1].won)).toBe(true);
  });

  test('plays the game that is named', async () => {
    const environment = await createEnvironment({ game: 'rps', opponents: ['rock'], set: { throws: 5 } });
    expect(environment.actionNames).toEqual(['scissors', 'paper', 'rock']);
    environment.reset(1);
    const rewards = [1, 1, 1, 0, 2].map((hand) => environment.step(hand).reward);
    expect(rewards).toEqual([0, 0, 0, 0, 1]);
  });

  test("plays an opponent's weights as they were when it was created", async () => {
    const folder = scratch({
      'weights.json': '"rock"',
      'agent.mjs': `import { RpsAgent } from 'nimonspoli'; import hand from './weights.json' with { type: 'json' };
        export default class extends RpsAgent { decide() { return { type: "throw", hand }; } }`,
    });
    const options = { game: 'rps', opponents: [join(folder, 'agent.mjs')], set: { throws: 1 } };
    const before = await createEnvironment(options);
    writeFileSync(join(folder, 'weights.json'), '"scissors"');
    const rewardsOfPaper = [before, await createEnvironment(options)].map((environment) => {
      environment.reset(1);
      return environment.step(1).reward;
    });
    expect(rewardsOfPaper).toEqual([1, 0]);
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
    expect(() => environment.reset(1)).toThrow('the opponent Slow failed: it must answer at once');
  });

  test.each([
    ['opponent', () => JSON.parse('{'), /the opponent Bad failed: .*JSON.*\n.*environment.test/s],
    ['opponent', () => ({ type: 'end' }), "the opponent Bad failed: { type: 'end' } was refused: mustRoll"],
    ['adviser', () => undefined, 'the adviser Bad failed: undefined was refused: unknownAction'],
  ])('stops at the fault of an %s, and then needs a reset: %#', async (role, decide, message) => {
    class Bad extends Agent {
      decide = decide;
    }
    const environment = await createEnvironment(role === 'adviser' ? { adviser: Bad } : { opponents: [Bad], seat: 1 });
    expect(() => environment.reset(1)).toThrow(message);
    expect(() => environment.step(0)).toThrow('call reset()');
  });

  test.each([
    [{ opponents: [] }, '1 to 3 agents'],
    [{ opponents: 'greedy' }, 'must be an array'],
    [{ game: 'sudoku', opponents: ['random'] }, 'a list of 0 agents, for sudoku with 1 learner'],
    [{ game: 'ufcsar' }, 'Did you mean ufscar?'],
    [{ learners: 5 }, 'learners must be a whole number from 1 to 4'],
    [{ learners: 2, seat: 1 }, 'seat must give 2 different seats'],
    [{ seat: [1, 1] }, 'seat must give 2 different seats'],
    [{ seat: [] }, 'learners must be'],
    [{ advisor: 'expert' }, 'Did you mean adviser?'],
    [{ opponents: ['gredy'] }, 'greedy'],
    [{ opponents: ['exec:python3 bot.py'] }, 'a program cannot'],
    [{ opponents: ['greedy'], seat: 2 }, 'seat'],
    [{ set: { MAX_TURNS: 3 } }, 'MAX_TURN'],
  ])('refuses %j', (options, cause) => expect(createEnvironment(options)).rejects.toThrow(cause));
});
