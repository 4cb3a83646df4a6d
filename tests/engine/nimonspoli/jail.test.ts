import { describe, expect, test } from 'vitest';
import { boardOf, Scenario, stopOn } from '../../support/scenario.js';

describe('jail', () => {
  test('the go-to-jail tile jails the player and ends the turn, after a double too', () => {
    const game = new Scenario([{ at: 28 }, {}]).roll(1, 1);
    expect([game.places[0], game.view().jailed, game.asked]).toEqual(['PEN', true, [1, 'start']]);
  });

  test.each([1, 2, 3])('on turn %i the player may pay the fine, and play a normal turn', (jailTurn) => {
    const game = new Scenario([{ jailTurn }, {}]).act('payFine');
    expect([game.cash[0], game.view().jailed]).toEqual([950, false]);
    expect([game.roll(5, 5).places[0], game.asked]).toEqual(['BBP', [0, 'reroll']]);
  });

  test('the fine is paid in cash, by a jailed player, before rolling', () => {
    expect(new Scenario([{ jailTurn: 1, cash: 49, owns: { JKT: 0 } }, {}]).refusal('payFine')).toBe('notEnoughCash');
    expect(new Scenario([{ at: 'PEN' }, {}]).refusal('payFine')).toBe('notJailed');
    expect(new Scenario([{ jailTurn: 1 }, {}]).roll(1, 2).refusal('payFine')).toBe('alreadyRolled');
  });

  test('ruling: a double frees the player, moves them, and earns no re-roll', () => {
    const game = new Scenario([{ jailTurn: 3 }, {}]).roll(1, 1);
    expect([game.view().jailed, game.holding('PLN').owner, game.cash[0]]).toEqual([false, 0, 1000]);
    expect(game.asked).toEqual([0, 'finish']);
  });

  test('ruling: after a failed roll the player stays, and may still manage', () => {
    const game = new Scenario([{ jailTurn: 1, owns: { JKT: 0 } }, {}]).roll(1, 2).act('mortgage', 'JKT');
    expect([game.places[0], game.view().jailed, game.cash[0]]).toEqual(['PEN', true, 1300]);
  });

  test('after three failed rolls the fine is charged, and the fourth turn is a normal one', () => {
    const game = stopOn(3, [{}, { at: 10 }], { board: boardOf({ 3: { type: 'goToJail' } }) });
    for (let turn = 1; turn <= 3; turn++) {
      expect([game.idle().view().jailed, game.cash[0]]).toEqual([true, 1000]);
      game.idle();
    }
    expect([game.idle().asked, game.cash[0]], 'the discard comes first').toEqual([[0, 'discard'], 1000]);
    expect([game.act('discard', 0).view().jailed, game.cash[0]]).toEqual([false, 950]);
    expect(game.roll(3, 3).asked).toEqual([0, 'reroll']);
  });

  test("the fourth turn's fine is a debt to the Bank", () => {
    const game = new Scenario([{ jailTurn: 4, cash: 10, owns: { GRT: 0 } }, {}]);
    expect(game.asked).toEqual([0, 'liquidate']);
    expect([game.act('mortgage', 'GRT').cash, game.view().jailed, game.asked]).toEqual([
      [0, 1000],
      false,
      [0, 'start'],
    ]);
    const ruined = new Scenario([{ jailTurn: 4, cash: 49 }, {}, {}]);
    expect([ruined.cash, ruined.view().isActive(0), ruined.asked]).toEqual([[0, 1000, 1000], false, [1, 'start']]);
  });
});

describe('the get-out-of-jail card', () => {
  const settings = { jailFreeCard: true };

  test('is kept by its drawer, and is not a skill card', () => {
    const game = stopOn('KSP', [{ hand: ['shield', 'lasso', 'lasso'] }, {}], { settings, draws: ['jailFree'] });
    expect([game.view().jailCardsOf(0), game.view().hand.length, game.asked]).toEqual([1, 3, [0, 'finish']]);
  });

  test.each([1, 2, 3])('stands in for the fine on turn %i, and leaves a skill card still to use', (jailTurn) => {
    const game = new Scenario([{ jailTurn, jailCards: 1, hand: ['teleport'] }, {}], { settings }).act('useJailCard');
    expect([game.view().jailed, game.view().jailCardsOf(0), game.cash[0]]).toEqual([false, 0, 1000]);
    expect(game.refusal('useCard', 0, 'BBP')).toBeUndefined();
  });

  test('does not help on the fourth turn, and needs both a card and a jail', () => {
    const game = new Scenario([{ jailTurn: 4, jailCards: 1 }, {}], { settings });
    expect([game.cash[0], game.refusal('useJailCard')]).toEqual([950, 'notJailed']);
    expect(new Scenario([{ jailTurn: 1 }, {}], { settings }).refusal('useJailCard')).toBe('noJailCard');
  });

  test('does not pass to a creditor', () => {
    const game = stopOn('JKT', [{ cash: 0, jailCards: 1 }, { owns: { JKT: 0 } }, {}], { settings });
    expect([0, 1].map((seat) => game.view().jailCardsOf(seat))).toEqual([0, 0]);
  });
});
