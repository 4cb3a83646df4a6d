import { describe, expect, test } from 'vitest';
import { boardOf, Scenario, type Seat, street } from '../../support/scenario.js';

const owning = (owns: Seat['owns'], cash = 1000) => new Scenario([{ owns, cash }, { owns: { MGL: 0 } }]);

describe('building', () => {
  test('needs every street of the colour', () => {
    expect(owning({ SOL: 0, YOG: 0 }).refusal('build', 'SOL')).toBe('noFullColour');
    expect(owning({ SOL: 0, YOG: 0 }).refusal('build', 'MGL')).toBe('notOwner');
    expect(owning({ PLN: 0, PAM: 0 }).refusal('build', 'PLN')).toBe('notStreet');
  });

  test('costs the house price for levels 1 to 4, then the hotel price, and stops there', () => {
    const game = owning({ GRT: 0, TSK: 5 });
    const cash = [1, 2, 3, 4, 5].map(() => game.act('build', 'GRT').cash[0]);
    expect([cash, game.levels('GRT')]).toEqual([[980, 960, 940, 920, 870], [5]]);
    expect(game.refusal('build', 'GRT')).toBe('fullyBuilt');
  });

  test('is paid for in cash', () => {
    expect(owning({ GRT: 0, TSK: 0 }, 19).refusal('build', 'GRT')).toBe('notEnoughCash');
    expect(owning({ GRT: 0, TSK: 0 }, 20).act('build', 'GRT').cash[0]).toBe(0);
  });

  test('is only on a street at the lowest level of its colour', () => {
    const game = owning({ BGR: 4, DPK: 4, BKS: 3 });
    expect(game.refusal('build', 'BGR')).toBe('unevenBuilding');
    expect(game.act('build', 'BKS').act('build', 'BGR').levels('BGR', 'DPK', 'BKS')).toEqual([5, 4, 4]);
  });

  test('must begin with a demolished street', () => {
    const game = owning({ GRT: 0, TSK: 2 }).act('build', 'GRT');
    expect(game.refusal('build', 'TSK')).toBe('unevenBuilding');
    expect(game.act('build', 'GRT').refusal('build', 'TSK')).toBeUndefined();
  });

  test('ruling: no street of the colour may be mortgaged', () => {
    const game = owning({ GRT: 0, TSK: 'mortgaged' });
    expect(game.refusal('build', 'GRT')).toBe('colourMortgaged');
    expect(game.act('redeem', 'TSK').refusal('build', 'GRT')).toBeUndefined();
  });
});

describe('a mortgage', () => {
  test("brings in the mortgage value, once, for one's own property", () => {
    const game = owning({ JKT: 0 }).act('mortgage', 'JKT');
    expect([game.cash[0], game.holding('JKT').mortgaged]).toEqual([1300, true]);
    const refusals = ['JKT', 'MGL', 'IKN', 'GO'].map((code) => game.refusal('mortgage', code));
    expect(refusals).toEqual(['alreadyMortgaged', 'notOwner', 'notOwner', 'noSuchProperty']);
  });

  test("first sells the colour's buildings, and no others, for half their cost", () => {
    const game = owning({ BGR: 5, DPK: 4, BKS: 0, GRT: 1, TSK: 1 }).act('mortgage', 'BKS');
    expect(game.cash[0]).toBe(1000 + (4 * 20 + 50) / 2 + (4 * 20) / 2 + 90);
    expect(game.levels('BGR', 'DPK', 'GRT', 'TSK')).toEqual([0, 0, 1, 1]);
  });

  test("leaves another player's buildings on the colour", () => {
    const game = new Scenario([{ owns: { GRT: 0 } }, { owns: { TSK: 3 } }]).act('mortgage', 'GRT');
    expect([game.cash, game.levels('TSK')]).toEqual([[1040, 1000], [3]]);
  });

  test('buildings may be sold with no mortgage, and each street rounds down on its own', () => {
    const board = boardOf({ 1: street({ houseCost: 15 }), 2: street({ houseCost: 15 }) });
    const game = new Scenario([{ owns: { T1: 1, T2: 1 } }, {}], { board }).act('sellBuildings', 'T2');
    expect([game.cash[0], game.levels('T1', 'T2'), game.holding('T2').mortgaged]).toEqual([1014, [0, 0], false]);
    expect(game.refusal('sellBuildings', 'T2')).toBe('noBuildings');
  });

  test.each([
    ['JKT', 350],
    ['GUB', 2 * 120],
    ['PLN', 2 * 25],
  ])('on %s is redeemed for %i in cash', (code, price) => {
    expect(owning({ [code]: 'mortgaged' }, price - 1).refusal('redeem', code)).toBe('notEnoughCash');
    const game = owning({ [code]: 'mortgaged' }, price).act('redeem', code);
    expect([game.cash[0], game.holding(code).mortgaged]).toEqual([0, false]);
    expect(game.refusal('redeem', code)).toBe('notMortgaged');
  });
});

test('property is sold to the Bank only to meet a debt', () => {
  expect(owning({ JKT: 0 }).refusal('sell', 'JKT')).toBe('notNow');
});

test('a turn allows 1,000 managing actions, rolls between them or not, and the next turn starts afresh', () => {
  const board = boardOf({ 1: street({ price: 50 }) });
  const game = new Scenario([{ owns: { T1: 0 } }, {}], { board });
  for (let pair = 0; pair < 500; pair++) {
    game.act('mortgage', 'T1').act('redeem', 'T1');
    if (pair === 250) game.roll(1, 2);
  }
  expect(game.refusal('mortgage', 'T1')).toBe('stalled');
  expect(game.match.candidates()).toEqual([{ type: 'end' }]);
  expect(game.act('end').idle().refusal('mortgage', 'T1')).toBeUndefined();
});
