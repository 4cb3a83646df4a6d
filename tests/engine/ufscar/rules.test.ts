import { describe, expect, it } from 'vitest';
import { rollOf } from '../../../src/engine/dice.js';
import { Luck } from '../../../src/engine/luck.js';
import { ufscar } from '../../../src/engine/ufscar/game.js';
import { rollForOrder } from '../../../src/engine/ufscar/turn.js';
import { before, build, DEFAULTS, offer, table } from './table.js';

describe('the start', () => {
  it.each([2, 3, 4])('puts %i players on Start with $1500', (players) => {
    const match = ufscar.prepare({ settings: DEFAULTS })(players, Luck.ofBlock('a'));
    expect(ufscar.players).toEqual({ min: 2, max: 4 });
    expect(match.actor).toBe(0);
    expect(match.view(0).toJSON().players).toEqual(
      Array(players).fill({ cash: 1500, tile: 0, jailTurn: 0, bankrupt: false }),
    );
  });

  it('orders players by a roll, and has those who tie roll again', () => {
    const rolls = { a: [rollOf(1, 2)], b: [rollOf(3, 4), rollOf(1, 1)], c: [rollOf(6, 1), rollOf(1, 2)], d: [35] };
    expect(rollForOrder(['a', 'b', 'c', 'd'], (name) => rolls[name].shift())).toEqual(['d', 'c', 'b', 'a']);
  });

  it.each([
    [37, 1700],
    [38, 1700],
    [36, 1500],
  ])('from tile %i, three steps leave $%i', (tile, cash) => {
    expect(table([{ tile }, {}]).roll(1, 2).cash[0]).toBe(cash);
  });
});

describe('doubles', () => {
  it('earn another roll, which must be taken', () => {
    const game = table().roll(5, 5);
    expect(game.try('end')).toBe('mustRoll');
    expect(game.roll(4, 6).try('roll')).toBe('alreadyRolled');
    expect(game.act('end').match.actor).toBe(1);
  });

  it('send a player to jail on the third in a row, with no move', () => {
    const game = table().roll(5, 5).roll(5, 5).roll(1, 1);
    expect([game.view.position, game.view.jailed, game.match.actor]).toEqual([10, true, 1]);
    expect(game.events.filter(({ type }) => type === 'moved')).toHaveLength(2);
  });

  it('are counted afresh in each turn', () => {
    const game = table([{ holds: [23] }, {}])
      .roll(5, 5)
      .roll(5, 5)
      .roll(1, 2)
      .act('end');
    expect(game.roll(5, 5).match.view(1).jailed).toBe(false);
  });
});

describe('buying', () => {
  it.each([
    [6, 100],
    [15, 200],
    [12, 150],
  ])('takes tile %i at its price of $%i', (tile, price) => {
    const game = table([{ tile: before(tile), cash: price }, {}])
      .roll(1, 2)
      .act('buy');
    expect([game.view.ownerOf(tile), game.cash[0]]).toEqual([0, 0]);
  });

  it('has no auction after a refusal', () => {
    const game = table().roll(2, 4).act('decline');
    expect([game.view.ownerOf(6), game.view.question, game.cash]).toEqual([-1, 'finish', [1500, 1500]]);
  });

  it('is not offered without the cash, and there are no mortgages', () => {
    const game = table([{ cash: 99, holds: [39] }, {}]).roll(2, 4);
    expect(game.view.question).toBe('finish');
    expect(game.try({ type: 'mortgage', tile: 39 } as never)).toBe('unknownAction');
  });
});

describe('rent', () => {
  const paid = (tile: number, owner: object, houses: number[] = []) => {
    const { cash } = table([{ tile: before(tile) }, owner], { houses }).roll(1, 2);
    expect(cash[0] + cash[1]).toBe(3000);
    return cash[1] - 1500;
  };

  it('doubles on a bare lot of a monopoly, but not on one with a house', () => {
    expect(paid(9, { holds: [8, 9] })).toBe(8);
    expect(paid(9, { holds: [6, 8, 9] })).toBe(16);
    expect(paid(9, { holds: [6, 8, 9] }, [6])).toBe(16);
    expect(paid(9, { holds: [6, 8, 9] }, [9])).toBe(40);
  });

  it('of a station goes by the number held', () => {
    const rents = [1, 2, 3, 4].map((held) => paid(5, { holds: [5, 15, 25, 35].slice(0, held) }));
    expect(rents).toEqual([25, 50, 100, 200]);
  });

  it('of a utility is the dice times 4, or 10 for both', () => {
    expect([paid(12, { holds: [12] }), paid(12, { holds: [12, 28] })]).toEqual([12, 30]);
  });

  it('is not collected by an owner in jail, but is by one who is visiting', () => {
    expect(paid(9, { holds: [9], tile: 10, jailTurn: 1 })).toBe(0);
    expect(paid(9, { holds: [9], tile: 10 })).toBe(8);
  });

  it('is not paid on your own property', () => {
    expect(
      table([{ holds: [3] }, {}])
        .roll(1, 2)
        .events.at(-1)?.type,
    ).toBe('moved');
  });
});

describe('building', () => {
  it('needs a lot of your own monopoly, and the cash', () => {
    const game = table([{ holds: [1, 3, 6, 12, 28], cash: 49 }, { holds: [37, 39] }]);
    const refusals = [6, 12, 37, 10, 1].map((tile) => game.try(build(tile)));
    expect(refusals).toEqual(['noMonopoly', 'notLot', 'notOwner', 'noSuchProperty', 'notEnoughCash']);
  });

  it('allows one house a lot, then a hotel that wins, each at the build price', () => {
    const game = table([{ holds: [11, 13, 14] }, { cash: 9000 }]).act(build(11), build(14));
    expect([game.try(build(11)), game.view.buildable(), game.cash[0]]).toEqual(['housesFirst', [13], 1300]);
    game.act(build(13), build(14));
    expect([game.view.buildingOn(13), game.view.buildingOn(14), game.cash[0]]).toEqual(['house', 'hotel', 1100]);
    expect(game.match.outcome()).toMatchObject({ end: 'hotel', seats: [{ won: true }, { rank: 2 }] });
    expect([game.match.actor, game.try('roll')]).toEqual([-1, 'gameOver']);
  });
});

describe('tax', () => {
  it('on wealth is $200', () => {
    expect(table([{ tile: 35 }, {}]).roll(1, 2).cash).toEqual([1300, 1500]);
  });

  it.each([
    ['flatTax', 200],
    ['percentTax', 117],
  ] as const)('on income, by %s, is $%i of $1009, two lots and a house', (choice, tax) => {
    const game = table([{ cash: 1009, holds: [1, 3] }, {}], { houses: [1] })
      .roll(1, 3)
      .act(choice);
    expect(game.cash[0]).toBe(1009 - tax);
  });
});

describe('offers', () => {
  it('are put to the owner, and move the cash and the property if accepted', () => {
    const game = table([{}, {}, { holds: [5, 6] }]).act(offer(5, 321));
    expect(game.match.actor).toBe(2);
    expect(game.match.view(2)).toMatchObject({ question: 'sell', lot: 5, price: 321, current: 0 });
    game.act('accept', offer(6, 1), 'refuse');
    expect([game.cash, game.view.properties(), game.match.actor]).toEqual([[1179, 1500, 1821], [5], 0]);
  });

  it('may be made after the roll, and from jail, but not during another question', () => {
    const game = table([{ tile: 10, jailTurn: 1 }, { holds: [5, 6, 8] }]).act(offer(5, 1), 'refuse', 'payBail');
    expect(game.roll(1, 2).try(offer(6, 1))).toBe('notNow');
    expect(game.act('decline').try(offer(6, 1))).toBeUndefined();
  });

  it("must be whole, affordable, and for another player's property", () => {
    const game = table([{ holds: [1] }, { holds: [3] }]);
    const wrong = [offer(1, 9), offer(5, 9), offer(0, 9), offer(40, 9), offer(3, 1501)];
    expect(wrong.map(game.try)).toEqual([
      'alreadyYours',
      'unowned',
      'noSuchProperty',
      'noSuchProperty',
      'notEnoughCash',
    ]);
    for (const amount of [0, -5, 1.5, Number.NaN, '9']) expect(game.try(offer(3, amount as number))).toBe('badAmount');
  });

  it("cost a seller the monopoly that they break, and all that colour's buildings", () => {
    const game = table([{}, { holds: [6, 8, 9] }], { houses: [6, 9] }).act(offer(6, 10), 'accept');
    expect([game.view.monopoliesOf(1), game.view.buildingOn(6), game.view.buildingOn(9)]).toEqual([0, 'none', 'none']);
    expect([game.view.rentOf(9), game.cash]).toEqual([8, [1490, 1510]]);
  });

  it('are one a property in each turn for a COM, doubles included', () => {
    const game = table([{}, { holds: [5, 6] }])
      .act(offer(5, 1), 'refuse')
      .roll(5, 5);
    expect([game.try(offer(5, 900)), game.view.offerable()]).toEqual(['stalled', [6]]);
    game.roll(4, 6).act('end').roll(4, 6).act('end');
    expect(game.try(offer(5, 1))).toBeUndefined();
  });

  it('are any number for a person', () => {
    const game = table([{}, { holds: [5] }], { people: [0] });
    for (let amount = 1; amount < 1200; amount++) game.act(offer(5, amount), 'refuse');
    expect(game.act(offer(5, 1200), 'accept').view.ownerOf(5)).toBe(0);
  });
});

describe('jail', () => {
  const inJail = (jailTurn: number, cash = 1500) => table([{ tile: 10, jailTurn, cash }, {}]);

  it('is entered from its tile with no salary, and that ends the turn even after a double', () => {
    const game = table([{ tile: 28 }, {}]).roll(1, 1);
    expect([game.view.position, game.view.jailTurnOf(0), game.cash[0], game.match.actor]).toEqual([10, 1, 1500, 1]);
  });

  it('is only visited by landing on it', () => {
    const game = table();
    expect([game.try('payBail'), game.roll(4, 6).view.jailed]).toEqual(['notJailed', false]);
  });

  it.each([1, 2])('on turn %i may be left for $50, before an ordinary roll', (turn) => {
    const game = inJail(turn).act('payBail').roll(5, 5);
    expect([game.cash[0], game.view.position, game.view.question]).toEqual([1450, 20, 'roll']);
    expect(inJail(turn, 49).try('payBail')).toBe('notEnoughCash');
  });

  it.each([1, 2, 3])('on turn %i is left by a double, which moves and earns no other roll', (turn) => {
    expect(inJail(turn).roll(5, 5).view).toMatchObject({ jailed: false, position: 20, question: 'finish', cash: 1500 });
    const { view } = inJail(turn).roll(4, 6);
    expect([view.position, view.jailTurnOf(0)]).toEqual([10, turn + 1]);
  });

  it('takes no bail on the third turn, and forces it on the fourth', () => {
    expect(inJail(3).try('payBail')).toBe('noBailNow');
    expect(inJail(4).view).toMatchObject({ jailed: false, cash: 1450, question: 'roll' });
    expect(inJail(4, 49).match.outcome()).toMatchObject({ end: 'last', seats: [{ won: false }, { won: true }] });
  });
});

describe('bankruptcy', () => {
  it('does not come at exactly zero', () => {
    expect(
      table([{ tile: 35, cash: 200 }, {}])
        .roll(1, 2)
        .view.isActive(0),
    ).toBe(true);
  });

  it('gives the cash and the bare properties to the player owed, and skips the seat from then on', () => {
    const game = table([{ tile: 36, cash: 49, holds: [1, 3, 5] }, {}, { holds: [39] }], { houses: [1] }).roll(1, 2);
    expect([game.cash, game.view.properties(2), game.view.buildingOn(1)]).toEqual([
      [0, 1500, 1549],
      [1, 3, 5, 39],
      'none',
    ]);
    expect(game.view.monopoliesOf(2)).toBe(1);
    game.roll(4, 6).act('end').roll(4, 6).act('end');
    expect([game.match.actor, game.view.round]).toEqual([1, 2]);
  });

  it('returns them to the bank after a tax, to be bought again', () => {
    const game = table([{ tile: 36, cash: 199, holds: [1, 3] }, {}, {}], { houses: [3] }).roll(1, 1);
    expect([game.match.actor, game.view.ownerOf(3), game.view.buildingOn(3)]).toEqual([1, -1, 'none']);
    expect(game.roll(1, 2).view.question).toBe('buy');
  });
});

describe('the end', () => {
  const result = ({ match }) => [match.outcome().end, ...match.outcome().seats.map(({ rank }) => rank)];

  it('comes for the last one left, and ranks the later bankrupt higher', () => {
    const game = table([{ tile: 35, cash: 0 }, { tile: 35, cash: 0 }, { cash: 0 }])
      .roll(1, 2)
      .roll(1, 2);
    expect(result(game)).toEqual(['last', 3, 2, 1]);
  });

  it('comes with a second monopoly, whether bought, traded for or inherited', () => {
    const nearly = { holds: [1, 3, 37], tile: 36 };
    expect(
      result(
        table([nearly, { cash: 9000 }])
          .roll(1, 2)
          .act('buy'),
      ),
    ).toEqual(['monopolies', 1, 2]);
    expect(result(table([nearly, { holds: [39] }]).act(offer(39, 1), 'accept'))).toEqual(['monopolies', 1, 2]);
    expect(result(table([{ cash: 0, holds: [39] }, nearly, {}]).roll(1, 2))).toEqual(['monopolies', 3, 1, 2]);
  });

  it('does not count stations or utilities as monopolies', () => {
    const game = table([{ holds: [1, 3, 12, 28, 15, 25, 35] }, {}])
      .roll(2, 3)
      .act('buy');
    expect([game.view.monopoliesOf(0), game.match.outcome().end]).toEqual([1, undefined]);
  });

  it('at the cap ranks by fortune, and shares a tie', () => {
    const game = table([{ cash: 1100, holds: [39] }, { cash: 1499 }, {}], { settings: { roundCap: 1 } });
    for (let turn = 0; turn < 3; turn++) game.roll(4, 6).act('end');
    expect(result(game)).toEqual(['capped', 1, 3, 1]);
    expect(game.events.at(-1)).toEqual({ type: 'ended', end: 'capped', winners: [0, 2] });
  });

  it('is capped after 1,000 rounds only if nobody attends, though a fork always is', () => {
    const idle = (match, rounds: number) => {
      while (match.actor !== -1 && match.view(0).round <= rounds) {
        match.apply(match.view(0).question === 'buy' ? { type: 'decline' } : match.candidates()[0]);
      }
      return match.outcome();
    };
    const start = (attended: boolean) => ufscar.prepare({ settings: DEFAULTS, attended })(2, Luck.ofBlock('idle'));
    expect(idle(start(false), 1200)).toMatchObject({ end: 'capped', rounds: 1000 });
    expect(idle(start(true), 1200)).toMatchObject({ end: undefined, rounds: 1201 });
    expect(idle(start(true).view(0).fork(1), 1200).end).toBe('capped');
  });
});

it('plays by its settings', () => {
  const settings = { salary: 7, bail: 11, wealthTax: 13, incomeTax: 17, incomeTaxPercent: 50, monopoliesToWin: 1 };
  const game = (seat: object) => table([seat, {}], { settings });
  expect(game({ tile: 37 }).roll(1, 2).cash[0]).toBe(1507);
  expect(game({ tile: 10, jailTurn: 4 }).cash[0]).toBe(1489);
  expect(game({ tile: 35 }).roll(1, 2).cash[0]).toBe(1487);
  expect(game({}).roll(1, 3).act('flatTax').cash[0]).toBe(1483);
  expect(game({}).roll(1, 3).act('percentTax').cash[0]).toBe(750);
  expect(
    game({ holds: [1] })
      .roll(1, 2)
      .act('buy')
      .match.outcome().end,
  ).toBe('monopolies');
});
