import { describe, expect, test } from 'vitest';
import { DEFAULT_BOARD, Scenario, type Seat, stopOn } from '../../support/scenario.js';

/** What a visitor who rolls a 3 pays, having checked that the owner gets it. */
function rentOn(code: string, owns: Seat['owns'], board = DEFAULT_BOARD): number {
  const [visitor, owner] = stopOn(code, [{ cash: 50_000 }, { cash: 0, owns }], { board }).cash;
  expect(visitor + owner).toBe(50_000);
  return owner;
}

describe('an unowned property', () => {
  test('a street is offered at its price, which may be all the cash there is', () => {
    const game = stopOn('JKT', [{ cash: 350 }, {}]).act('buy');
    expect([game.cash, game.holding('JKT').owner, game.asked]).toEqual([[0, 1000], 0, [0, 'finish']]);
  });

  test('a street is auctioned if the player declines, or lacks the cash', () => {
    expect(stopOn('JKT').act('decline').asked).toEqual([1, 'bid']);
    expect(stopOn('JKT', [{ cash: 349 }, {}]).asked).toEqual([1, 'bid']);
  });

  test.each(['STB', 'PLN'])('%s is taken for free, whatever price the board lists', (code) => {
    const board = { ...DEFAULT_BOARD, tiles: DEFAULT_BOARD.tiles.map((tile) => ({ ...tile, price: 500 })) };
    const game = stopOn(code, [{ cash: 5 }, {}], { board });
    expect([game.cash[0], game.holding(code).owner, game.asked]).toEqual([5, 0, [0, 'finish']]);
  });
});

describe('rent', () => {
  test("is not due on one's own property, or a mortgaged one", () => {
    const game = stopOn('JKT', [{ cash: 0, owns: { JKT: 5, IKN: 5 } }, {}]);
    expect([game.cash[0], game.asked]).toEqual([0, [0, 'finish']]);
    expect(rentOn('JKT', { JKT: 'mortgaged' })).toBe(0);
  });

  test('is collected in jail too', () => {
    expect(stopOn('JKT', [{}, { jailTurn: 2, owns: { JKT: 0 } }]).cash).toEqual([965, 1035]);
  });

  test('on a bare street is doubled if the owner holds its whole colour', () => {
    expect(rentOn('BKS', { BKS: 0, DPK: 0 })).toBe(8);
    expect(rentOn('BKS', { BKS: 0, DPK: 0, BGR: 0 })).toBe(16);
  });

  test('with buildings is that of the level, and is never doubled', () => {
    expect([1, 2, 3, 4, 5].map((JKT) => rentOn('JKT', { JKT, IKN: JKT }))).toEqual([175, 500, 1100, 1300, 1500]);
  });

  test("ruling: the doubling looks at this street's buildings only", () => {
    expect(rentOn('JKT', { JKT: 0, IKN: 1 })).toBe(70);
  });

  test('on a railroad goes by the number that the owner holds', () => {
    const holdings = [{}, { GBR: 0 }, { GBR: 0, TUG: 0 }, { GBR: 0, TUG: 0, GUB: 0 }];
    expect(holdings.map((others) => rentOn('STB', { STB: 0, PLN: 0, ...others }))).toEqual([25, 50, 100, 200]);
  });

  test('on a utility is the dice times a factor for the number that the owner holds', () => {
    expect([rentOn('PLN', { PLN: 0, STB: 0 }), rentOn('PLN', { PLN: 0, PAM: 0 })]).toEqual([3 * 4, 3 * 10]);
  });

  test('is multiplied by the festival, on any kind of property', () => {
    const festive = { multiplier: 4, festivalTurns: 1 };
    const owns = { JKT: festive, IKN: 0, STB: festive, PLN: festive };
    expect(['JKT', 'STB', 'PLN'].map((code) => rentOn(code, owns))).toEqual([4 * 70, 4 * 25, 4 * 12]);
  });

  test('ruling: mortgaged properties count as held', () => {
    expect(rentOn('JKT', { JKT: 0, IKN: 'mortgaged' })).toBe(70);
    expect(rentOn('STB', { STB: 0, TUG: 'mortgaged' })).toBe(50);
    expect(rentOn('PLN', { PLN: 0, PAM: 'mortgaged' })).toBe(30);
  });

  test("ruling: the dice are the turn's latest roll", () => {
    const game = new Scenario([{}, { owns: { PLN: 0 } }]).roll(3, 3).act('buy').roll(2, 4);
    const later = new Scenario([{ at: 'PEN' }, { owns: { PAM: 0 } }]).roll(5, 5).roll(3, 5);
    expect([game.cash[1], later.cash[1]]).toEqual([1000 + 6 * 4, 1000 + 8 * 4]);
  });

  test('ruling: the dice count as 7 before the first roll, whatever was rolled in the last turn', () => {
    const game = new Scenario([{ owns: { PLN: 0 } }, { hand: ['teleport'] }]).roll(4, 6).act('end');
    expect(game.act('useCard', 0, 'PLN').cash).toEqual([1028, 972]);
  });

  test('ruling: an owner of more than the table has rows for gets its last row', () => {
    const board = { ...DEFAULT_BOARD, railroadRents: [5, 9], utilityFactors: [6] };
    expect(rentOn('STB', { STB: 0, GBR: 0, TUG: 0 }, board)).toBe(9);
    expect(rentOn('PLN', { PLN: 0, PAM: 0 }, board)).toBe(18);
  });
});
