import { describe, expect, test } from 'vitest';
import { stopOn } from '../../support/scenario.js';

describe('taxes', () => {
  test('income tax is the flat sum or a percentage, rounded down, as the player chooses', () => {
    expect(stopOn('PPH').act('flatTax').cash).toEqual([850, 1000]);
    expect(stopOn('PPH', [{ cash: 1009 }, {}]).act('percentTax').cash).toEqual([909, 1000]);
  });

  test('wealth is cash, the price of every property, mortgaged or not, and all building costs', () => {
    const game = stopOn('PPH', [{ owns: { GRT: 5, TSK: 4, JKT: 'mortgaged', GUB: 0 } }, {}]);
    const wealth = 1000 + (60 + 60 + 350 + 0) + (4 * 20 + 50) + 4 * 50;
    expect(game.events('taxChosen'), 'the wealth is told only after the choice').toEqual([]);
    expect(game.act('percentTax').events('taxChosen')).toMatchObject([{ wealth, amount: 180 }]);
    expect(game.cash[0]).toBe(820);
  });

  test('the choice is final, even if it cannot be paid', () => {
    const game = stopOn('PPH', [{ cash: 100 }, {}]).act('flatTax');
    expect([game.view().isActive(0), game.cash]).toEqual([false, [0, 1000]]);
  });

  test('luxury tax is a flat debt to the Bank', () => {
    expect(stopOn('PBM').cash).toEqual([800, 1000]);
    expect(stopOn('PBM', [{ cash: 0, owns: { JKT: 0 } }, {}]).asked).toEqual([0, 'liquidate']);
  });

  test('each comes from the settings', () => {
    const options = { settings: { PPH_FLAT: 1, PPH_PERSENTASE: 25, PBM_FLAT: 3 } };
    const on = (code: string) => stopOn(code, [{}, {}], options);
    const games = [on('PPH').act('flatTax'), on('PPH').act('percentTax'), on('PBM')];
    expect(games.map((game) => game.cash[0])).toEqual([999, 750, 997]);
  });
});
