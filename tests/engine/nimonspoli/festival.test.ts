import { describe, expect, test } from 'vitest';
import { boardOf, Scenario, stopOn, street } from '../../support/scenario.js';

const festive = { multiplier: 4, festivalTurns: 2 };

describe('a festival', () => {
  test('doubles the rent up to eight times, for three turns, and each property has its own', () => {
    const renting = (code: string, rent: number) => street({ code, colour: code, rents: Array(6).fill(rent) });
    const sharing = (colour: string) => street({ colour });
    const streets = { 1: renting('Z', 5000), 2: renting('Y', 2000), 37: sharing('Z'), 38: sharing('Y') };
    const board = boardOf(streets, 40, { type: 'festival' });
    const game = new Scenario([{ owns: { Z: 0, Y: 0 } }, {}], { board });
    const table = ['Z', 'Y', 'Z', 'Z', 'Z'].map((pick) => {
      game.roll(1, 2).act('festival', pick);
      const row = ['Z', 'Y'].flatMap((code) => [game.holding(code).rent, game.holding(code).festivalTurns]);
      game.act('end').idle();
      return row;
    });
    expect(table).toEqual([
      [10_000, 3, 2000, 0],
      [10_000, 2, 4000, 3],
      [20_000, 3, 4000, 2],
      [40_000, 3, 4000, 1],
      [40_000, 3, 2000, 0],
    ]);
  });

  test("ages at the start of its owner's turn, in jail too, and no other", () => {
    const game = new Scenario([{ at: 7 }, { at: 7 }, { jailTurn: 1, owns: { JKT: festive } }]);
    expect(game.idle().holding('JKT')).toMatchObject(festive);
    expect(game.idle().holding('JKT')).toMatchObject({ multiplier: 4, festivalTurns: 1 });
  });

  test('ruling: a player with no property does nothing', () => {
    expect(stopOn('FES').asked).toEqual([0, 'finish']);
  });

  test('ruling: any other player must pick one of their own, of any kind, mortgaged or not', () => {
    const game = stopOn('FES', [{ owns: { GBR: 'mortgaged', PLN: 0 } }, { owns: { JKT: 0 } }]);
    expect(game.match.candidates()).toEqual([game.action('festival', 'GBR'), game.action('festival', 'PLN')]);
    expect([game.refusal('end'), game.refusal('festival', 'JKT')]).toEqual(['notNow', 'notOwner']);
    expect(game.act('festival', 'GBR').holding('GBR')).toMatchObject({ multiplier: 2, festivalTurns: 3, rent: 0 });
  });

  test('ruling: it stays with a property that passes to a creditor', () => {
    const game = stopOn('JKT', [{ cash: 0, owns: { GRT: festive } }, {}, { owns: { JKT: 5 } }]);
    expect(game.holding('GRT')).toMatchObject({ owner: 2, ...festive });
  });

  test('ruling: it ends when the property returns to the Bank', () => {
    const sold = stopOn('PBM', [{ cash: 0, owns: { JKT: festive } }, {}]).act('sell', 'JKT');
    const seized = stopOn('PBM', [{ cash: 0, owns: { GRT: festive } }, {}, {}]);
    expect(sold.view().multiplierOf(sold.tile('JKT'))).toBe(1);
    expect(seized.act('bid', 0).act('pass').holding('GRT')).toMatchObject({ multiplier: 1, festivalTurns: 0 });
  });
});
