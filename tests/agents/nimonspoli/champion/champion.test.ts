import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Adviser } from '../../../../src/agents/nimonspoli/champion/adviser.js';
import { arbitraryGame, openMatch } from '../../../../src/games/nimonspoli/testing/index.js';
import { tournament } from '../../../../src/index.js';
import { builtIn } from '../../../support/duel.js';
import { playOut } from '../../../support/play-out.js';
import { everythingIn, Scenario, type Seat, stopOn } from '../../../support/scenario.js';

/** The action that a new champion takes, and its reason. */
function choiceIn(game: Scenario) {
  const agent = builtIn('champion');
  let reason = '';
  agent.onReason = (text) => {
    reason = text;
  };
  return { action: agent.decide(game.view(game.match.actor)), reason };
}

/** Lets champion play seat 0 until its turn is over. */
function playTurn(game: Scenario): Scenario {
  const agent = builtIn('champion');
  while (game.match.actor === 0) expect(game.match.apply(agent.decide(game.view()))).toBeUndefined();
  return game;
}

test('it plays legally on any board, with any settings and at any table, and the same game twice', () => {
  const property = fc.property(arbitraryGame(), (game) => {
    const play = () =>
      playOut(
        openMatch(game),
        ['champion', 'random', 'champion', 'greedy'].map((name) => builtIn(name)),
      );
    expect(play()).toEqual(play());
  });
  fc.assert(property, { seed: 17, numRuns: 8 });
});

test('the weights that ship beat expert in long games', async () => {
  const agents = ['champion', 'expert', 'expert', 'expert'];
  const { standings } = await tournament({ agents, games: 48, seed: 1, set: { MAX_TURN: 60 }, workers: 1 });
  expect(standings.find(({ agent }) => agent === 'champion').low).toBeGreaterThan(0.25);
});

test('it explains itself in win chances', () => {
  expect(choiceIn(stopOn('JKT')).reason).toMatch(
    /^its chance to win is then [\d.]+%, against [\d.]+% for the next best$/,
  );
});

test('it builds when it holds both demolition cards, and keeps them', () => {
  const owns = { BGR: 0, DPK: 0, BKS: 0 };
  const seats: Seat[] = [{ at: 7, owns, hand: ['demolition', 'demolition'] }, {}, {}, {}];
  const game = playTurn(new Scenario(seats, { settings: { MAX_TURN: 40 } }).roll(1, 2));
  expect(Math.min(...game.levels('BGR', 'DPK', 'BKS'))).toBeGreaterThanOrEqual(3);
  expect(game.view().hand.map(({ kind }) => kind)).toEqual(['demolition', 'demolition']);
});

test('it mortgages what it needs to win in its last turn', () => {
  const seats: Seat[] = [
    { at: 7, cash: 500, owns: { JKT: 0, IKN: 0 } },
    { at: 17, cash: 1000 },
  ];
  const game = playTurn(new Scenario(seats, { round: 15 }).roll(1, 2));
  expect(game.cash[0]).toBe(1150);
});

test('it rates its chances higher against rivals who buy every street, and not once they have declined one', () => {
  const chanceAfter = (...types) => {
    const agent = builtIn('champion');
    for (const seat of [1, 2, 3]) for (const type of types) agent.onEvent({ type, seat, tile: 1, amount: 60 });
    return agent.plans(new Scenario([{}, {}, {}, {}]).view())[0].chance;
  };
  expect(chanceAfter('bought', 'bought')).toBeGreaterThan(chanceAfter() + 0.1);
  expect(chanceAfter('bought', 'declined', 'bought')).toBe(chanceAfter());
});

describe('two games that differ only in what is hidden', () => {
  const twins = () =>
    [
      { hand: ['teleport', 'lasso'], deck: ['move', 'shield'], seed: 1 },
      { hand: ['demolition', 'shield'], deck: ['lasso', 'teleport'], seed: 2 },
    ].map(({ hand, ...options }) => {
      const mine = { at: 'MGL', owns: { BGR: 1, DPK: 1, BKS: 1 }, hand: ['teleport', 'shield', 'demolition'] };
      return new Scenario([mine, { hand, at: 'JKT' }, { owns: { GRT: 2, TSK: 2 } }], options);
    });

  test.each([
    ['before the roll', (game) => game],
    ['at a purchase', (game) => game.roll(1, 2)],
    ['at a bid', (game) => game.roll(1, 2).act('decline').act('bid', 130).act('pass')],
    ['at the end of the turn', (game) => game.roll(1, 2).act('buy')],
  ])('get the same choice, reason and advice %s, and are left as they were', (_, reach) => {
    const [one, other] = twins().map((game) => {
      const before = [everythingIn(reach(game).match), game.luck.drawn()];
      const adviser = new Adviser();
      const answers = [choiceIn(game), adviser.options(game.view()), adviser.chances(game.view())];
      expect([everythingIn(game.match), game.luck.drawn()]).toEqual(before);
      return answers;
    });
    expect(one).toEqual(other);
  });
});

test('the adviser gives sound chances for every seat and every legal action, on any board', () => {
  const adviser = new Adviser();
  const property = fc.property(arbitraryGame(), (game) => {
    const match = openMatch(game);
    for (let step = 0; step < 40 && match.actor >= 0; step++) {
      const view = match.view(match.actor);
      const action = builtIn('random').decide(view);
      const [best] = adviser.options(view);
      const chance = adviser.chanceOf(view, action);
      expect(view.check(best.actions[0])).toBeUndefined();
      expect([chance >= 0, chance <= best.chance, best.chance <= 1]).toEqual([true, true, true]);
      expect(adviser.chances(match.view(step % view.players)).reduce((sum, share) => sum + share)).toBeCloseTo(1);
      match.apply(action);
    }
  });
  fc.assert(property, { seed: 17, numRuns: 8 });
});

test('the adviser does not blame a seat that leaves its last mortgages until after a safe roll', () => {
  const owns = Object.fromEntries(['MKS', 'BLP', 'PLB', 'PKB', 'BDG', 'DEN', 'JKT'].map((code) => [code, 0]));
  const view = new Scenario([{ at: 3, cash: 300, owns }, { cash: 1500 }, {}, {}], { round: 15 }).view();
  const adviser = new Adviser();
  expect(adviser.options(view)[0].chance - adviser.chanceOf(view, { type: 'roll' })).toBeLessThan(0.08);
});
