import { describe, expect, test } from 'vitest';
import { openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import { boardOf, DEFAULT_BOARD, Scenario, stopOn } from '../../support/scenario.js';

const board = boardOf();

describe('set-up', () => {
  test.each([2, 3, 4])('%i players start on GO with the starting cash, and only the first has drawn', (players) => {
    const match = openMatch({ board: DEFAULT_BOARD, settings: { SALDO_AWAL: 777 }, players, seed: 'start' });
    const snapshot = match.view(0).toJSON();
    expect(snapshot).toMatchObject({ round: 1, actor: 0, question: 'start', holdings: [] });
    expect(snapshot.players).toMatchObject(
      Array.from({ length: players }, (_, seat) => ({ cash: 777, tile: 0, cards: seat === 0 ? 1 : 0 })),
    );
  });

  test.each(['PEN', 'BBP'])('nothing happens on %s', (code) => {
    const game = stopOn(code);
    expect([game.asked, game.cash, game.view().jailed]).toEqual([[0, 'finish'], [1000, 1000], false]);
  });
});

describe('a turn', () => {
  test('the player must roll, moves by the sum, and then ends the turn', () => {
    const game = new Scenario([{}, {}], { board });
    expect(game.refusal('end')).toBe('mustRoll');
    expect(game.roll(2, 5).places).toEqual(['T7', 'GO']);
    expect(game.refusal('roll')).toBe('alreadyRolled');
    expect(game.act('end').asked).toEqual([1, 'start']);
  });

  test('a round is one turn for each active player, jailed ones included', () => {
    const game = new Scenario([{ out: 1 }, {}, { jailTurn: 1 }, {}], { board, current: 1 }).idle().idle().idle();
    expect(game.events('turn')).toMatchObject([
      { seat: 2, round: 1 },
      { seat: 3, round: 1 },
      { seat: 1, round: 2 },
    ]);
  });

  test('each player draws at the start of their own turn, in jail too', () => {
    const game = new Scenario([{}, { jailTurn: 1 }, {}], { board, deck: ['lasso', 'shield'] }).idle();
    expect([0, 1, 2].map((seat) => game.view(seat).hand)).toEqual([[], [{ kind: 'lasso', value: 0 }], []]);
  });

  test('after a double the player may manage, and must roll again', () => {
    const game = new Scenario([{ owns: { JKT: 0 } }, {}]).roll(5, 5).act('mortgage', 'JKT');
    expect(game.refusal('end')).toBe('mustRoll');
    expect(game.roll(4, 6).asked).toEqual([0, 'finish']);
    expect(game.places[0]).toBe('BBP');
  });

  test('a third double jails the player without moving, and ends the turn', () => {
    const game = new Scenario([{ at: 30 }, {}], { board }).roll(1, 1).roll(2, 2).roll(6, 6);
    expect([game.places[0], game.view().jailed, game.cash[0]]).toEqual(['PEN', true, 1000]);
    expect(game.asked).toEqual([1, 'start']);
  });

  test('doubles are counted afresh in each turn', () => {
    const game = new Scenario([{}, {}], { board }).roll(1, 1).roll(2, 2).idle();
    expect(game.roll(3, 3).asked).toEqual([1, 'reroll']);
  });

  test('managing, the fine and a card come in any order before the roll, and managing after it too', () => {
    const game = new Scenario([{ jailTurn: 1, hand: ['shield'], owns: { JKT: 0 } }, {}]);
    game.act('mortgage', 'JKT').act('useCard', 0).act('redeem', 'JKT').act('payFine').act('mortgage', 'JKT');
    expect(game.roll(4, 6).act('redeem', 'JKT').cash[0]).toBe(1000 - 50 + 2 * (300 - 350));
  });

  test.each([
    ['buy', 'MGL', 1000],
    ['bid', 'MGL', 70],
    ['tax', 'PPH', 1000],
    ['festival', 'FES', 1000],
  ])('ruling: nobody manages while "%s" is open', (question, code, cash) => {
    const owns = { GRT: 1, TSK: 1, GBR: 'mortgaged' } as const;
    const game = stopOn(code, [{ cash, owns }, {}]);
    if (question === 'bid') game.act('pass');
    expect(game.asked).toEqual([0, question]);
    for (const type of ['build', 'mortgage', 'sellBuildings'] as const)
      expect(game.refusal(type, 'GRT')).toBe('notNow');
    expect(game.refusal('redeem', 'GBR')).toBe('notNow');
  });
});

describe('salary', () => {
  test('is paid once for stopping on GO, and not again for leaving it', () => {
    const game = new Scenario([{ at: 38 }, {}], { settings: { GO_SALARY: 123 } }).roll(1, 1);
    expect(game.cash[0]).toBe(1123);
    expect(game.roll(4, 6).cash[0]).toBe(1123);
  });

  test('is paid for passing GO, before the tile is resolved', () => {
    const game = stopOn('GRT', [{ cash: 0 }, {}]);
    expect([game.cash[0], game.asked]).toEqual([200, [0, 'buy']]);
  });

  test('is paid for passing GO by a move card or the nearest-station card', () => {
    const moved = new Scenario([{ at: 39, hand: [{ kind: 'move', value: 11 }] }, {}]).act('useCard', 0);
    const sent = stopOn(36, [{}, {}], { draws: ['nearestStation'] });
    expect([moved.places[0], moved.cash[0]]).toEqual(['PEN', 1200]);
    expect([sent.places[0], sent.cash[0]]).toEqual(['GBR', 1200]);
  });

  test('is paid for a teleport to GO, but not across it', () => {
    const teleport = (to: string) => new Scenario([{ at: 'IKN', hand: ['teleport'] }, {}]).act('useCard', 0, to);
    expect([teleport('GO').cash[0], teleport('PEN').cash[0]]).toEqual([1200, 1000]);
  });

  test('is paid for moving back onto GO, but not across it', () => {
    const board = boardOf({ 1: { type: 'chance' }, 3: { type: 'chance' } });
    const onto = new Scenario([{}, {}], { board, draws: ['backThree'] }).roll(1, 2);
    const across = new Scenario([{ hand: ['teleport'] }, {}], { board, draws: ['backThree'] }).act('useCard', 0, 1);
    expect([onto.places[0], onto.cash[0]]).toEqual(['GO', 1200]);
    expect([across.places[0], across.cash[0]]).toEqual(['T38', 1000]);
  });

  test('is not paid for going to jail, or being lassoed onto GO', () => {
    expect(stopOn('PPJ').cash).toEqual([1000, 1000]);
    const lassoed = new Scenario([{ hand: ['lasso'] }, { at: 'IKN' }]).act('useCard', 0, 1);
    expect([lassoed.places[1], lassoed.cash]).toEqual(['GO', [1000, 1000]]);
  });
});
