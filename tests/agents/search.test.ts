import { describe, expect, test } from 'vitest';
import { BaseAgent, createAgent } from '../../src/agents/base.js';
import { searchAgent } from '../../src/agents/search.js';
import { bestOption } from '../../src/agents/trials.js';
import { Luck } from '../../src/engine/luck.js';
import { defaultsOf } from '../../src/engine/parameters.js';
import { playOut } from '../support/play-out.js';

/** A game for one that the search has never heard of. Each pick adds its number, and a far larger dose of luck. */
class Picks {
  total = 0;
  picked: number[] = [];

  constructor(
    readonly length: number,
    readonly luck: Luck,
    readonly counts = { forks: 0, actions: 0 },
  ) {}

  get actor() {
    return this.picked.length < this.length ? 0 : -1;
  }

  candidates() {
    return [0, 1, 2, 9, 3, 4];
  }

  apply(pick: number) {
    this.counts.actions++;
    this.picked.push(pick);
    this.total += pick + this.luck.cards.below(1000);
  }

  view() {
    return {
      seat: 0,
      candidates: () => this.candidates(),
      random: () => this.luck.agent(0).fraction(),
      fork: (key: number) => {
        this.counts.forks++;
        const fork = new Picks(this.length, this.luck.forFork(0, key), this.counts);
        return Object.assign(fork, { total: this.total, picked: [...this.picked] });
      },
    };
  }

  outcome() {
    return { seats: [{ won: false, score: this.total }] };
  }
}

class Lowest extends BaseAgent {
  decide() {
    return 0;
  }
}

function agentOf(design = {}, params = {}) {
  const Search = searchAgent(design);
  return createAgent(Search, { ...defaultsOf(Search.parameters), ...params });
}

function picksBy(agent, length = 4, game = new Picks(length, new Luck(1))) {
  playOut(game, [agent]);
  return game.picked;
}

describe('search', () => {
  test('with no policy, sees a small edge through large luck, since the options share it', () => {
    expect(picksBy(agentOf({}, { rollouts: 12 }))).toEqual([9, 9, 9, 9]);
  });

  test('tries only the options that the game offers, and the advice', () => {
    expect(picksBy(agentOf({ policy: Lowest, options: () => [2, 3] }))).toEqual([3, 3, 3, 3]);
  });

  test('takes the advice with no rollouts where there is no other option', () => {
    const game = new Picks(3, new Luck(1));
    expect(picksBy(agentOf({ policy: Lowest, options: () => [0] }), 3, game)).toEqual([0, 0, 0]);
    expect(game.counts.forks).toBe(0);
  });

  test("follows the game's own value of a position", () => {
    expect(picksBy(agentOf({ value: (match) => -match.total }), 2)).toEqual([0, 0]);
  });

  test.each([2, 3, 5, 6, 7, 50, 333])('keeps within a budget of %i rollouts', (rollouts) => {
    const game = new Picks(1, new Luck(1));
    picksBy(agentOf({}, { rollouts }), 1, game);
    expect(game.counts.forks).toBeLessThanOrEqual(rollouts);
    expect(game.counts.forks).toBeGreaterThan(rollouts / 2);
  });

  test('cuts the rollouts of an endless game at the horizon', () => {
    const game = new Picks(Infinity, new Luck(1));
    expect(agentOf({}, { horizon: 7 }).decide(game.view())).toBe(9);
    expect(game.counts.actions).toBe(game.counts.forks * 8);
  });

  test('says why it left the advice', () => {
    const agent = agentOf({ policy: Lowest });
    const reasons = [];
    agent.onReason = (reason) => reasons.push(reason);
    picksBy(agent, 1);
    expect(reasons).toEqual([expect.stringMatching(/more than the usual choice/)]);
  });
});

describe('trials', () => {
  /** The verdict, and how often each option was tried. An option's score is its mean, give or take its noise. */
  function race(means: number[], noise: number, budget = {}) {
    const tries = means.map(() => 0);
    const tryOut = (option: number, trial: number) => {
      tries[option]++;
      return means[option] + noise * option * (trial % 2 === 0 ? 1 : -1);
    };
    return { ...bestOption(means.length, tryOut, { rollouts: 3000, doubt: 0, tolerance: 0, ...budget }), tries };
  }

  test('a lead within the doubt does not unseat the first option', () => {
    expect(race([0, 0.5], 9.5, { rollouts: 40 })).toMatchObject({ option: 1, trials: 20, gain: 0.5 });
    expect(race([0, 0.5], 9.5, { rollouts: 40, doubt: 1 }).option).toBe(0);
  });

  test('a clear choice leaves most of the budget unspent', () => {
    expect(race([0, 10, 5], 1)).toMatchObject({ option: 1, tries: [24, 24, 24] });
  });

  test('a hopeless option drops out, and a close contest goes on', () => {
    const { option, tries } = race([0, 0.2, -50], 2);
    expect(option).toBe(1);
    expect(tries[2]).toBe(24);
    expect(tries[1]).toBeGreaterThan(300);
  });

  test('a tie is tried only until what may be at stake is within the tolerance', () => {
    expect(race([0, 0], 1).trials).toBe(1500);
    expect(race([0, 0], 1, { tolerance: 0.2 }).trials).toBeLessThan(200);
  });
});
