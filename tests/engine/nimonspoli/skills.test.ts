import { describe, expect, test } from 'vitest';
import { Luck } from '../../../src/engine/luck.js';
import { nimonspoli } from '../../../src/engine/nimonspoli/game.js';
import { defaultsOf } from '../../../src/engine/parameters.js';
import { boardOf, everythingIn, type Options, Scenario, type Seat } from '../../support/scenario.js';

const board = boardOf();
const move = (value: number) => ({ kind: 'move', value }) as const;
const discount = (value: number) => ({ kind: 'discount', value }) as const;
const kindsIn = (game: Scenario, seat = 0) => game.view(seat).hand.map(({ kind }) => kind);
const start = nimonspoli.prepare({ board, settings: defaultsOf(nimonspoli.settings) });
const deal = (seed: number) => start(2, Luck.ofBlock(String(seed)));

describe('the deck', () => {
  test('has 15 cards, shuffled at the start', () => {
    const orders = [1, 2]
      .map(deal)
      .map(everythingIn)
      .map(({ deck, players }) => [players[0].hand[0].kind, ...deck]);
    const copies = { move: 4, discount: 3, shield: 2, teleport: 2, lasso: 2, demolition: 2 };
    const cards = Object.entries(copies).flatMap(([kind, count]) => Array(count).fill(kind));
    expect(orders[0].toSorted()).toEqual(cards.sort());
    expect(orders[0]).not.toEqual(orders[1]);
  });

  test('ruling: a move is dealt with 1 to 12 tiles, and a discount with 10 to 50 percent', () => {
    const dealt = Array.from({ length: 2500 }, (_, seed) => deal(seed).view(0).hand[0]);
    const valuesOf = (kind: string) => new Set(dealt.filter((card) => card.kind === kind).map(({ value }) => value));
    const range = (from: number, to: number) => new Set(Array.from({ length: to - from + 1 }, (_, at) => from + at));
    expect(valuesOf('move')).toEqual(range(1, 12));
    expect(valuesOf('discount')).toEqual(range(10, 50));
  });

  test('a fourth card makes the player discard any one of the four, before anything else', () => {
    const game = new Scenario([{}, { hand: ['shield', 'lasso', 'teleport'] }], { board, deck: ['demolition'] }).idle();
    expect(game.match.candidates()).toEqual([0, 1, 2, 3].map((card) => game.action('discard', card)));
    expect(kindsIn(game.act('discard', 1), 1)).toEqual(['shield', 'teleport', 'demolition']);
    expect([everythingIn(game.match).discards.at(-1), game.asked]).toEqual(['lasso', [1, 'start']]);
  });

  test('the discards, used cards among them, become the deck only when a draw finds it empty', () => {
    const game = new Scenario([{ hand: ['shield'] }, {}], { board, deck: ['lasso'] }).act('useCard', 0).idle();
    const before = everythingIn(game.match);
    expect([before.deck.length, before.discards.length]).toEqual([0, 14]);
    const after = everythingIn(game.idle().match);
    expect([after.deck.length, after.discards.length]).toEqual([13, 0]);
    expect([before.discards.slice(1), before.discards.toReversed().slice(1)]).not.toContainEqual(after.deck);
  });
});

describe('using a card', () => {
  test('is allowed once in a turn, and only before the first roll', () => {
    const holding = () => new Scenario([{ hand: ['shield', 'shield'] }, {}], { board });
    expect(holding().act('useCard', 0).refusal('useCard', 0)).toBe('oneCardATurn');
    expect(holding().roll(1, 1).refusal('useCard', 0)).toBe('alreadyRolled');
    expect(holding().roll(1, 2).refusal('useCard', 0)).toBe('alreadyRolled');
    expect(holding().act('useCard', 0).idle().idle().refusal('useCard', 0)).toBeUndefined();
  });

  test('is followed by the roll, unless it got the player jailed or bankrupt', () => {
    const teleport = (to: string) => new Scenario([{ cash: 0, hand: ['teleport'] }, {}, {}]).act('useCard', 0, to);
    expect(['BBP', 'PPJ', 'PBM'].map((to) => teleport(to).asked)).toEqual([
      [0, 'start'],
      [1, 'start'],
      [1, 'start'],
    ]);
  });

  test('ruling: a jailed player cannot move, teleport or lasso until freed, but may use the others', () => {
    const opponent = { at: 'BBP', owns: { JKT: 1 } };
    const game = new Scenario([{ jailTurn: 1, hand: [move(1), 'teleport', 'lasso'] }, opponent]);
    const refusals = () => [0, 1, 2].map((card) => game.refusal('useCard', card, 1));
    expect(refusals()).toEqual(Array(3).fill('cardInJail'));
    game.act('payFine');
    expect(refusals()).toEqual(Array(3).fill(undefined));
    const others = new Scenario([{ jailTurn: 1, hand: [discount(10), 'shield', 'demolition'] }, opponent]);
    expect([0, 1, 2].map((card) => others.refusal('useCard', card, 'JKT'))).toEqual(Array(3).fill(undefined));
  });

  test('ruling: a card with no target cannot be used, and stays in the hand for later turns', () => {
    const game = new Scenario([{ hand: ['lasso', 'demolition'] }, {}], { board });
    expect(game.match.candidates()).toEqual([{ type: 'roll' }]);
    expect(kindsIn(game.idle().idle()).slice(0, 2)).toEqual(['lasso', 'demolition']);
  });
});

test('a move card goes forward by its value, and the tile is resolved', () => {
  const game = new Scenario([{ hand: [move(9)] }, { owns: { BKS: 0 } }]).act('useCard', 0);
  expect([game.places[0], game.cash, game.asked, kindsIn(game)]).toEqual(['BKS', [992, 1008], [0, 'start'], []]);
});

test('a teleport goes to any other tile, which is resolved', () => {
  const game = new Scenario([{ at: 'BBP', hand: ['teleport'] }, {}]);
  expect(game.view().targets(0)).toHaveLength(39);
  expect(['BBP', 40, -1, undefined].map((to) => game.refusal('useCard', 0, to))).toEqual(Array(4).fill('badTarget'));
  expect(game.act('useCard', 0, 'GRT').act('buy').holding('GRT').owner).toBe(0);
});

describe('a discount', () => {
  const discounted = (seat: Seat, other: Seat = {}) =>
    new Scenario([{ hand: [discount(33)], ...seat }, other]).act('useCard', 0);

  test('comes off each street bought in the turn, with the discount rounded down', () => {
    const game = discounted({ at: 'PEN' }).roll(2, 2).act('buy').roll(1, 3).act('buy');
    expect(game.cash[0]).toBe(1000 - (160 - 52) - (180 - 59));
  });

  test('counts towards whether the player has the cash', () => {
    const stop = (cash: number) => discounted({ at: 34, cash }).roll(1, 2).asked;
    expect([stop(235), stop(234)]).toEqual([
      [0, 'buy'],
      [1, 'bid'],
    ]);
  });

  test('ruling: it does not apply to bids, buildings or redeeming', () => {
    const game = discounted({ at: 34, owns: { GRT: 0, TSK: 0, BGR: 'mortgaged' } });
    game.act('build', 'TSK').act('redeem', 'BGR').roll(1, 2).act('decline').act('pass').act('bid', 200).act('pass');
    expect(game.cash[0]).toBe(1000 - 50 - 100 - 200);
  });

  test('ruling: it lasts for the one turn', () => {
    const game = discounted({ at: 7 }).idle().roll(1, 2).act('buy').act('end').roll(1, 2).act('buy');
    expect(game.cash).toEqual([1000 - 140, 1000 - 60]);
  });
});

describe('a shield', () => {
  const shielded = (at: number, options: Options = {}, other: Seat = { owns: { JKT: 5 } }) =>
    new Scenario([{ at, hand: ['shield'] }, other], options).act('useCard', 0);

  test.each<[string, number, Options['draws']]>([
    ['rent', 37, []],
    ['income tax, which is not even asked', 4, []],
    ['luxury tax', 38, []],
    ['the doctor', 17, ['doctor']],
    ['the election', 17, ['election']],
    ['the go-to-jail tile', 30, []],
    ['the go-to-jail card', 22, ['goToJail']],
  ])('stops %s: the player stays there, and keeps the re-roll', (_, tile, draws) => {
    const game = shielded(tile - 2, { draws }).roll(1, 1);
    expect([game.view().position, game.view().jailed, game.cash]).toEqual([tile, false, [1000, 1000]]);
    expect(game.asked).toEqual([0, 'reroll']);
  });

  test('does not stop what others owe the player, nor the price of a street', () => {
    expect(shielded(14, { draws: ['birthday'] }).roll(1, 2).cash).toEqual([1100, 900]);
    expect(shielded(0).roll(1, 2).act('buy').cash[0]).toBe(940);
  });

  test('ruling: a third double does not move the player, and their rolling is over', () => {
    const game = shielded(0, { board }, {}).roll(1, 1).roll(2, 2).roll(3, 3);
    expect([game.places[0], game.view().jailed, game.asked]).toEqual(['T6', false, [0, 'finish']]);
  });

  test('ruling: it neither frees a jailed player nor waives the fine', () => {
    const game = new Scenario([{ jailTurn: 1, hand: ['shield'] }, {}]).act('useCard', 0);
    expect(game.view().jailed).toBe(true);
    expect(game.act('payFine').cash[0]).toBe(950);
  });

  test('ruling: it lasts for the one turn', () => {
    const game = shielded(7, {}, { at: 35, owns: { SOL: 0 } })
      .idle()
      .idle()
      .idle();
    expect(game.cash).toEqual([1000 - 10, 1000 - 200 + 10]);
  });
});

describe('a lasso', () => {
  test("pulls an opponent to the player's tile, which they do not resolve", () => {
    const game = new Scenario([{ at: 'JKT', owns: { JKT: 5 }, hand: ['lasso'] }, { at: 'IKN' }]).act('useCard', 0, 1);
    expect([game.places, game.cash, game.asked]).toEqual([
      ['JKT', 'JKT'],
      [1000, 1000],
      [0, 'start'],
    ]);
  });

  test('ruling: an opponent is ahead if active, not jailed, and later in board order', () => {
    const opponents: Seat[] = [{ at: 6 }, { at: 'PEN' }, { at: 5 }, { at: 4 }, { jailTurn: 1 }, { at: 6, out: 1 }];
    const isAhead = (opponent: Seat) =>
      new Scenario([{ at: 5, hand: ['lasso'] }, opponent, {}]).refusal('useCard', 0, 1) === undefined;
    expect(opponents.map(isAhead)).toEqual([true, true, false, false, false, false]);
  });
});

test("a demolition clears one opponent's street, with no refund, and they keep it", () => {
  const game = new Scenario([{ hand: ['demolition'], owns: { GRT: 1 } }, { owns: { JKT: 5, IKN: 4, BGR: 0 } }]);
  expect(['GRT', 'BGR', 'MGL'].map((code) => game.refusal('useCard', 0, code))).toEqual(Array(3).fill('badTarget'));
  game.act('useCard', 0, 'JKT');
  expect([game.levels('JKT', 'IKN'), game.holding('JKT').owner, game.cash]).toEqual([[0, 4], 1, [1000, 1000]]);
});
