import { describe, expect, test } from 'vitest';
import { Scenario, type Seat, stopOn } from '../../support/scenario.js';

const auction = (seats: Seat[] = [{}, {}, {}]) => stopOn('JKT', seats).act('decline');

describe('an auction', () => {
  test('starts after the one who declined, and takes in every active player, jailed or not', () => {
    const game = new Scenario([{ jailTurn: 1 }, {}, { at: 34 }, { out: 1 }], { current: 2 }).roll(1, 2).act('decline');
    expect([game.match.actor, ...[1, 2, 3].map((amount) => game.act('bid', amount).match.actor)]).toEqual([0, 1, 2, 0]);
  });

  test('takes a first bid of M0 or more, then only higher ones, up to the cash', () => {
    const game = auction([{}, {}, { cash: 70 }]);
    expect([-1, 0.5].map((amount) => game.refusal('bid', amount))).toEqual(['badAmount', 'badAmount']);
    game.act('bid', 0);
    expect([0, 1, 70, 71].map((amount) => game.refusal('bid', amount))).toEqual([
      'bidTooLow',
      undefined,
      undefined,
      'notEnoughCash',
    ]);
  });

  test('ends when all the others pass in a row: the last bidder pays the Bank', () => {
    const game = auction().act('bid', 40).act('pass');
    expect(game.holding('JKT')).toBeUndefined();
    expect([game.act('pass').holding('JKT').owner, game.cash]).toEqual([1, [1000, 960, 1000]]);
  });

  test('lets a player who passed bid later, and every bid starts the count of passes again', () => {
    const game = auction().act('pass').act('bid', 10).act('pass');
    expect(game.asked).toEqual([1, 'bid']);
    expect(game.act('bid', 20).act('pass').asked).toEqual([0, 'bid']);
    expect(game.act('bid', 30).act('pass').act('pass').cash).toEqual([970, 1000, 1000]);
  });

  test('does not ask a player who cannot outbid', () => {
    const game = auction([{}, {}, { cash: 40 }]).act('bid', 40);
    expect(game.asked).toEqual([0, 'bid']);
    expect(game.act('pass').holding('JKT').owner).toBe(1);
  });

  test('makes the next player bid if all the others pass first, and then goes on', () => {
    const game = auction().act('pass').act('pass');
    expect([game.asked, game.refusal('pass')]).toEqual([[0, 'bid'], 'mustBid']);
    expect(game.act('bid', 0).act('bid', 1).act('pass').act('pass').holding('JKT').owner).toBe(1);
  });

  test('finds a buyer when nobody has any cash', () => {
    const game = stopOn('JKT', [{ cash: 0 }, { cash: 0 }]).act('pass');
    expect(game.act('bid', 0).holding('JKT').owner).toBe(0);
  });

  test('is not a turn: no festival ages, nobody draws, and a re-roll still follows', () => {
    const festive = { multiplier: 2, festivalTurns: 1 };
    const game = new Scenario([{ at: 35 }, { owns: { GRT: festive } }]).roll(1, 1).act('decline');
    expect(game.act('bid', 5).act('pass').asked).toEqual([0, 'reroll']);
    expect(game.holding('GRT')).toMatchObject(festive);
    expect(game.view(1).hand).toEqual([]);
  });
});
