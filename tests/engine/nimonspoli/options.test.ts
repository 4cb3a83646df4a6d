import { describe, expect, test } from 'vitest';
import { CARD_KINDS } from '../../../src/engine/nimonspoli/cards.js';
import { openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import { DEFAULT_BOARD, everythingIn, Scenario, stopOn } from '../../support/scenario.js';

describe('auctions=false', () => {
  const settings = { auctions: false };

  test('a street that is declined, or too dear, stays with the Bank', () => {
    const declined = stopOn('JKT', [{}, {}], { settings }).act('decline');
    const tooDear = stopOn('JKT', [{ cash: 349 }, {}], { settings });
    for (const game of [declined, tooDear]) {
      expect([game.asked, game.holding('JKT'), game.view().lot]).toEqual([[0, 'finish'], undefined, -1]);
      expect(game.events('unsold')).toEqual([{ type: 'unsold', tile: 37 }]);
    }
    expect([declined.cash, tooDear.cash[0]]).toEqual([[1000, 1000], 349]);
  });

  test('the estate of one who is bankrupt to the Bank stays there', () => {
    const game = stopOn('PBM', [{ cash: 10, owns: { GRT: 0, GBR: 0 } }, {}, {}], { settings });
    expect([game.asked, game.cash]).toEqual([
      [1, 'start'],
      [0, 1000, 1000],
    ]);
    expect(game.view().unowned()).toHaveLength(28);
  });
});

describe('winBy', () => {
  const ranks = (seats, winBy) =>
    new Scenario(seats, { settings: { winBy } }).match.outcome().seats.map(({ rank, score }) => [rank, score]);

  test('wealth counts prices, mortgaged or not, and buildings', () => {
    const seats = [{ cash: 600 }, { cash: 100, owns: { GRT: 1, TSK: 1, JKT: 'mortgaged' } }];
    expect(ranks(seats, 'cash').join(' ')).toBe('1,600 2,100');
    expect(ranks(seats, 'wealth').join(' ')).toBe('2,600 1,640');
  });

  test('equal wealth goes to the most properties and then the most cards, whatever the cash', () => {
    const seats = [{ cash: 160 }, { cash: 100, owns: { GRT: 0 } }, { cash: 160, hand: ['shield'] }];
    expect(ranks(seats, 'wealth').join(' ')).toBe('3,160 1,160 2,160');
  });
});

describe('parkingPot', () => {
  const settings = { parkingPot: true };

  test("takes taxes, the fine and the doctor's fee", () => {
    const pots = [
      stopOn('PBM', undefined, { settings, pot: 5 }),
      stopOn('PPH', undefined, { settings }).act('flatTax'),
      stopOn('DNU', undefined, { settings, draws: ['doctor'] }),
      new Scenario([{ jailTurn: 1 }, {}], { settings }).act('payFine'),
      stopOn('PBM', [{ cash: 0, owns: { JKT: 0 } }, {}], { settings }).act('mortgage', 'JKT'),
    ].map((game) => game.view().pot);
    expect(pots).toEqual([205, 150, 700, 50, 200]);
  });

  test("takes no price, rent, election or bankrupt's cash, and nothing while the option is off", () => {
    const pots = [
      stopOn('JKT', undefined, { settings }).act('buy'),
      stopOn('JKT', [{}, { owns: { JKT: 0 } }], { settings }),
      stopOn('DNU', undefined, { settings, draws: ['election'] }),
      stopOn('PBM', [{ cash: 199 }, {}, {}], { settings }),
      stopOn('PBM'),
    ].map((game) => game.view().pot);
    expect(pots).toEqual([0, 0, 0, 0, 0]);
  });

  test('goes whole to whoever stops on free parking, and not to one who passes or is pulled there', () => {
    const game = stopOn('BBP', undefined, { settings, pot: 350 });
    expect([game.cash, game.view().pot, game.events('tookPot')[0].amount]).toEqual([[1350, 1000], 0, 350]);
    const pulled = new Scenario([{ at: 'BBP', hand: ['lasso'] }, { at: 'JKT' }], { settings, pot: 350 });
    expect(pulled.act('useCard', 0, 1).view().pot).toBe(350);
    expect(stopOn('MKS', undefined, { settings, pot: 350 }).view().fork().view(1).toJSON().pot).toBe(350);
  });
});

test.each([1, 2, 3])('handLimit=%i asks for a discard at one card more', (handLimit) => {
  const asked = (cards: number) => {
    const hand = ['shield', 'lasso', 'teleport'].slice(0, cards);
    return new Scenario([{ at: 7 }, { hand }], { settings: { handLimit } }).idle().asked;
  };
  expect([asked(handLimit - 1), asked(handLimit)].join(' ')).toBe('1,start 1,discard');
});

describe('the copies of each card', () => {
  const none = Object.fromEntries(CARD_KINDS.map((kind) => [`cards.${kind}`, 0]));

  test.each(CARD_KINDS)('cards.%s makes the deck', (kind) => {
    const match = openMatch({
      board: DEFAULT_BOARD,
      players: 2,
      seed: '1',
      settings: { ...none, [`cards.${kind}`]: 3 },
    });
    expect([match.view(0).hand[0].kind, ...everythingIn(match).deck]).toEqual([kind, kind, kind]);
  });

  test('with no card to draw none is drawn, until one is used', () => {
    const game = new Scenario([{ at: 7, hand: ['shield'] }, { at: 7 }], { settings: { ...none, 'cards.shield': 1 } });
    expect(game.idle().view(1).hand).toEqual([]);
    game.roll(4, 6).act('end').act('useCard', 0).roll(4, 6).act('end');
    expect(game.events('drew')).toEqual([{ type: 'drew', seat: 1, card: { kind: 'shield', value: 0 } }]);
  });
});

test.each([
  ['birthday', [1066, 967, 967]],
  ['doctor', [967, 1000, 1000]],
  ['election', [934, 1033, 1033]],
])('%s sets the amount of that card', (card, cash) => {
  expect(stopOn('DNU', [{}, {}, {}], { settings: { [card]: 33 }, draws: [card] }).cash).toEqual(cash);
});

describe('a swap', () => {
  const settings = { 'cards.swap': 1 };

  test('exchanges tiles, with no salary and nothing resolved, and the roll follows', () => {
    const game = new Scenario([{ at: 'PBM', hand: ['swap'] }, { at: 'GO' }], { settings }).act('useCard', 0, 1);
    expect([game.places, game.cash, game.asked].join(' ')).toBe('GO,PBM 1000,1000 0,start');
  });

  test('needs an active opponent who is out of jail and on another tile, and a user who is free', () => {
    const seats = [{ at: 5, hand: ['swap'] }, { jailTurn: 1 }, { at: 5 }, { at: 'PEN' }];
    expect(new Scenario(seats, { settings }).view().targets(0)).toEqual([3]);
    expect(new Scenario([seats[0], { out: 1 }, { at: 2 }], { settings }).view().targets(0)).toEqual([2]);
    expect(new Scenario([{ jailTurn: 1, hand: ['swap'] }, {}], { settings }).refusal('useCard', 0, 1)).toBe(
      'cardInJail',
    );
  });
});

describe('a freeze', () => {
  const settings = { 'cards.freeze': 2 };
  const frozen = (user = {}, owner = {}) => {
    const seats = [{ at: 34, hand: ['freeze'], ...user }, { at: 7, owns: { JKT: 0 }, ...owner }, { at: 34 }];
    return new Scenario(seats, { settings }).act('useCard', 0, 'JKT');
  };

  test("stops the rent from everyone until the user's next turn", () => {
    const game = frozen().roll(1, 2).act('end').idle().idle();
    expect(game.cash).toEqual([1000, 1000, 1000]);
    expect(game.events('noRent').map((event) => [event.seat, event.frozen])).toEqual([
      [0, true],
      [2, true],
    ]);
    expect([game.holding('JKT').frozenBy, game.holding('JKT').rent]).toEqual([undefined, 35]);
    expect(game.events('thawed')).toEqual([{ type: 'thawed', seat: 0, tile: 37 }]);
  });

  test('shows in the view, the snapshot and a fork, and can be used from jail', () => {
    const view = frozen({ at: undefined, jailTurn: 1 }).view(2);
    expect([view.frozenBy(37), view.rentOf(37), view.fork().view(1).frozenBy(37)]).toEqual([0, 0, 0]);
    expect(view.toJSON().holdings).toMatchObject([{ tile: 37, frozenBy: 0, rent: 0 }]);
  });

  test("needs an opponent's property that is neither mortgaged nor frozen", () => {
    const owns = { TSK: 'mortgaged', GBR: 0, JKT: { frozenBy: 2 } };
    const game = new Scenario([{ hand: ['freeze'], owns: { GRT: 0 } }, { owns }, {}], { settings });
    expect(game.view().targets(0)).toEqual([game.tile('GBR')]);
  });

  test('ends when its user goes bankrupt, or the property returns to the Bank', () => {
    const bankrupt = frozen({ at: 35, cash: 0 }).roll(1, 2);
    const sold = frozen({ at: 7 }, { at: 35, cash: 0 }).idle().roll(1, 2).act('sell', 'JKT');
    for (const game of [bankrupt, sold])
      expect([game.view().frozenBy(37), game.events('thawed').length]).toEqual([undefined, 1]);
  });

  test('stays with a property that passes to a creditor', () => {
    const seats = [{ cash: 0, at: 36, owns: { GRT: { frozenBy: 2 } } }, { owns: { JKT: 4, IKN: 4 } }, {}];
    expect(new Scenario(seats, { settings }).roll(1, 2).holding('GRT')).toMatchObject({ owner: 1, frozenBy: 2 });
  });
});
