import { describe, expect, test } from 'vitest';
import { boardOf, everythingIn, type Seat, stopOn, street } from '../../support/scenario.js';

/** Seat 0 has stopped on the luxury tax, which is set to the debt. */
const owing = (debt: number, seat: Seat, others: Seat[] = [{}, {}]) =>
  stopOn('PBM', [{ cash: 0, ...seat }, ...others], { settings: { PBM_FLAT: debt } });

describe('a debt', () => {
  test('is paid at once by a player with just enough cash', () => {
    const game = owing(200, { cash: 200, owns: { JKT: 0 } });
    expect([game.cash[0], game.asked]).toEqual([0, [0, 'finish']]);
  });

  test('can be covered by the larger of price and mortgage, and half the buildings, but not by what is mortgaged', () => {
    const seat = { cash: 7, owns: { GRT: 5, GUB: 0, JKT: 'mortgaged' } } as const;
    const most = 7 + (60 + 130 / 2) + 120;
    expect(owing(most, seat).asked).toEqual([0, 'liquidate']);
    expect(
      owing(most + 1, seat)
        .view()
        .isActive(0),
    ).toBe(false);
  });

  test('is liquidated a step at a time until the cash is there, and then paid', () => {
    const game = stopOn('JKT', [{ cash: 0, owns: { MGL: 0, SOL: 0, BGR: 0 } }, { owns: { JKT: 1 } }]);
    expect([game.refusal('end'), game.refusal('sellBuildings', 'MGL')]).toEqual(['notNow', 'notNow']);
    expect([game.act('mortgage', 'MGL').asked, game.cash]).toEqual([
      [0, 'liquidate'],
      [100, 1000],
    ]);
    expect(game.refusal('sell', 'MGL')).toBe('alreadyMortgaged');
    expect([game.act('sell', 'SOL').asked, game.cash]).toEqual([
      [0, 'finish'],
      [240 - 175, 1175],
    ]);
  });

  test('a sale brings in the price and half the buildings, and leaves the street bare, with no auction', () => {
    const game = owing(100, { owns: { JKT: 2, IKN: 2 } }).act('sell', 'JKT');
    expect([game.cash[0], game.holding('JKT'), game.levels('JKT')]).toEqual([350 + 200 - 100, undefined, [0]]);
    expect(game.asked).toEqual([0, 'finish']);
  });

  test("a mortgage sells the colour's buildings first", () => {
    const game = owing(100, { owns: { JKT: 2, IKN: 3 } }).act('mortgage', 'JKT');
    expect([game.cash[0], game.levels('JKT', 'IKN')]).toEqual([200 + 300 + 300 - 100, [0, 0]]);
  });

  test('a step is allowed only if the debt can still be covered after it', () => {
    const owns = { JKT: 0, GRT: 0 };
    expect(owing(300 + 60, { owns }).refusal('mortgage', 'JKT')).toBeUndefined();
    expect(owing(300 + 61, { owns }).refusal('mortgage', 'JKT')).toBe('leavesDebtUncovered');
    const board = boardOf({ 1: street({ price: 30, mortgage: 200 }), 5: { type: 'luxuryTax' } });
    const game = stopOn(5, [{ cash: 0, owns: { T1: 0 } }, {}], { board });
    expect(game.match.candidates()).toEqual([game.action('mortgage', 'T1')]);
  });

  test('ruling: a sale that brings in M0 is not offered', () => {
    expect(owing(10, { owns: { GBR: 0, JKT: 0 } }).refusal('sell', 'GBR')).toBe('worthlessSale');
  });

  test('ruling: selling one street leaves the rest of its colour standing and charging, but not doubled', () => {
    const game = owing(10, { owns: { BGR: 1, DPK: 1, BKS: 0 } }, [{ at: 5 }]).act('sell', 'BGR');
    expect(game.holding('BKS').rent).toBe(8);
    expect(game.act('end').roll(1, 2).cash[1]).toBe(1000 - 30);
  });
});

describe('bankruptcy', () => {
  const estate = { cash: 25, owns: { PLN: 0, GRT: 2, GBR: 'mortgaged' }, hand: ['lasso', 'shield'] } satisfies Seat;

  test('comes at once, ends the turn, and sends the hand to the discard pile', () => {
    const game = owing(5000, { cash: 25, hand: estate.hand });
    expect([game.view().isActive(0), game.asked]).toEqual([false, [1, 'start']]);
    expect(everythingIn(game.match).discards.sort()).toEqual(['lasso', 'shield']);
  });

  test('to a player hands over the cash and the properties as they are', () => {
    const game = stopOn('JKT', [estate, {}, { owns: { JKT: 5, TSK: 0 } }]);
    expect([game.cash, game.asked]).toEqual([
      [0, 1000, 1025],
      [1, 'start'],
    ]);
    expect(['GRT', 'GBR', 'PLN', 'TSK'].map((code) => game.holding(code))).toMatchObject([
      { owner: 2, level: 2 },
      { owner: 2, mortgaged: true },
      { owner: 2, mortgaged: false },
      { rent: 2 * 4 },
    ]);
  });

  test('to the Bank loses the cash, and each property is auctioned bare, in board order', () => {
    const game = owing(5000, estate);
    for (const code of ['GRT', 'GBR', 'PLN']) {
      expect([game.view().lot, game.asked]).toEqual([game.tile(code), [1, 'bid']]);
      expect(game.act('bid', 1).act('pass').holding(code)).toMatchObject({ owner: 1, level: 0, mortgaged: false });
    }
    expect([game.cash, game.asked]).toEqual([
      [0, 997, 1000],
      [1, 'start'],
    ]);
  });

  test('to the Bank holds no auction when one player remains', () => {
    const game = owing(5000, estate, [{}]);
    expect([game.match.outcome().end, game.events('auction'), game.holding('GRT')]).toEqual(['last', [], undefined]);
  });
});
