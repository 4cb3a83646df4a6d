import { describe, expect, test } from 'vitest';
import { boardOf, type Options, Scenario, type Seat, stopOn } from '../../support/scenario.js';

const chest = (card: 'birthday' | 'doctor' | 'election', seats: Seat[]) => stopOn('DNU', seats, { draws: [card] });

describe('chance', () => {
  test('nearest station: forward to the next railroad, which is resolved', () => {
    const game = stopOn(22, [{}, { owns: { TUG: 0 } }], { draws: ['nearestStation'] });
    expect([game.places[0], game.cash]).toEqual(['TUG', [975, 1025]]);
  });

  test('nearest station: nothing on a board without one', () => {
    const game = stopOn(5, [{}, {}], { board: boardOf({ 5: { type: 'chance' } }), draws: ['nearestStation'] });
    expect([game.places[0], game.cash[0], game.asked]).toEqual(['T5', 1000, [0, 'finish']]);
  });

  test('back three: that tile is resolved, be it another chance', () => {
    const game = stopOn(22, [{}, {}], { draws: ['backThree'] });
    expect([game.places[0], game.asked]).toEqual(['SBY', [0, 'buy']]);
    const board = boardOf({ 9: { type: 'chance' }, 6: { type: 'chance' } });
    expect(stopOn(9, [{}, {}], { board, draws: ['backThree', 'backThree'] }).places[0]).toBe('T3');
  });

  test('go to jail: jailed, and the turn is over', () => {
    const game = stopOn('KSP', [{}, {}], { draws: ['goToJail'] });
    expect([game.places[0], game.view().jailed, game.cash[0], game.asked]).toEqual(['PEN', true, 1000, [1, 'start']]);
  });
});

describe('community chest', () => {
  test('birthday: each other active player pays M100, in turn order after the drawer', () => {
    const game = new Scenario([{}, { out: 1 }, { at: 14 }, { jailTurn: 1 }], { current: 2, draws: ['birthday'] });
    expect(game.roll(1, 2).cash).toEqual([900, 0, 1200, 900]);
    expect(game.events('paid').map(({ seat }) => seat)).toEqual([3, 0]);
  });

  test('birthday: a giver liquidates out of turn, and the collection then goes on', () => {
    const game = chest('birthday', [{}, { cash: 0, owns: { JKT: 0 } }, {}]);
    expect([game.asked, game.cash]).toEqual([
      [1, 'liquidate'],
      [1000, 0, 1000],
    ]);
    expect([game.act('mortgage', 'JKT').asked, game.cash]).toEqual([
      [0, 'finish'],
      [1200, 200, 900],
    ]);
  });

  test('birthday: a giver who cannot pay is bankrupt to the drawer, whose turn goes on', () => {
    const game = chest('birthday', [{}, { cash: 30, owns: { GRT: 0 } }, {}]);
    expect([game.asked, game.cash, game.holding('GRT').owner]).toEqual([[0, 'finish'], [1130, 0, 900], 0]);
  });

  test('birthday: the game ends if it ruins all the others', () => {
    const game = chest('birthday', [{}, { cash: 1 }, { cash: 2 }]);
    expect([game.match.outcome().end, game.cash]).toEqual(['last', [1003, 0, 0]]);
  });

  test('doctor: a debt of M700 to the Bank', () => {
    expect(chest('doctor', [{}, {}]).cash).toEqual([300, 1000]);
  });

  test('election: M200 to each other active player', () => {
    expect(chest('election', [{}, { out: 1 }, {}, { jailTurn: 1 }]).cash).toEqual([600, 0, 1200, 1200]);
  });

  test('ruling: the election is one debt, paid only when it is all there', () => {
    const game = chest('election', [{ cash: 300, owns: { JKT: 0 } }, {}, {}]);
    expect([game.view().debt, game.cash]).toEqual([400, [300, 1000, 1000]]);
    expect(game.act('mortgage', 'JKT').cash).toEqual([200, 1200, 1200]);
  });

  test('ruling: a player who cannot cover the election is bankrupt to the Bank, and nobody is paid', () => {
    const game = chest('election', [{ cash: 339, owns: { GRT: 0 } }, {}, {}]);
    expect([game.cash, game.holding('GRT'), game.asked]).toEqual([[0, 1000, 1000], undefined, [1, 'bid']]);
  });
});

describe('each draw is uniform over its deck', () => {
  const DRAWS = 450;
  const CHANCE = ['backThree', 'goToJail', 'nearestStation'];
  const jailFree = { settings: { jailFreeCard: true } };

  test.each<[string, 'chance' | 'chest', Seat, Options, string[]]>([
    ['chest', 'chest', {}, {}, ['birthday', 'doctor', 'election']],
    ['chance', 'chance', {}, {}, CHANCE],
    ['chance with the get-out-of-jail card', 'chance', {}, jailFree, [...CHANCE, 'jailFree']],
    ['chance while a player holds that card', 'chance', { jailCards: 1 }, jailFree, CHANCE],
  ])('%s', (_, type, other, options, cards) => {
    const board = boardOf({ 3: { type } }, 20);
    const counts: Record<string, number> = {};
    for (let seed = 0; seed < DRAWS; seed++) {
      const [{ card }] = stopOn(3, [{}, other], { ...options, board, seed }).events(type);
      counts[card] = (counts[card] ?? 0) + 1;
    }
    expect(Object.keys(counts).sort()).toEqual(cards.toSorted());
    // Four standard deviations.
    for (const card of cards) expect(Math.abs(counts[card] - DRAWS / cards.length)).toBeLessThan(40);
  });
});
