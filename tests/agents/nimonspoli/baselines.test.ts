import { describe, expect, test } from 'vitest';
import { Greedy, Passive } from '../../../src/agents/nimonspoli/baselines.js';
import { Random } from '../../../src/agents/random.js';
import { type Action, Agent } from '../../../src/index.js';
import { boardOf, Scenario, type Seat, stopOn, street } from '../../support/scenario.js';

/** What the agent would do now, in short: `roll`, `bid 10`, `build GRT`, `useCard 0 39`. */
function move(Class: typeof Agent, { match }: Scenario): string {
  const view = match.view(match.actor);
  const action = new Class().decide(view) as Action;
  expect(view.check(action)).toBeUndefined();
  const { type, tile, amount, card, target } = action as Record<string, string | number>;
  return [type, view.board.tiles[tile]?.code, amount, card, target].filter((part) => part !== undefined).join(' ');
}

/** All that the agent does up to and including its roll or the end of its turn. */
function moves(Class: typeof Agent, game: Scenario): string[] {
  const made = [move(Class, game)];
  while (!['roll', 'end'].includes(made.at(-1))) {
    game.match.apply(new Class().decide(game.view()) as Action);
    made.push(move(Class, game));
  }
  return made;
}

const both = (game: Scenario) => ({ passive: move(Passive, game), greedy: move(Greedy, game) });
const turnOf = (seat: Seat, ...others: Seat[]) => new Scenario([seat, ...(others.length > 0 ? others : [{}])]);

test('both discard the oldest card', () => {
  const game = turnOf({ hand: ['teleport', 'lasso', 'shield', 'shield'] });
  expect(both(game)).toEqual({ passive: 'discard 0', greedy: 'discard 0' });
});

describe('before the first roll', () => {
  const seat: Seat = { cash: 110, jailTurn: 1, hand: ['shield', 'shield'], owns: { GRT: 'mortgaged' } };

  test('passive rolls', () => {
    expect(moves(Passive, turnOf(seat))).toEqual(['roll']);
  });

  test('greedy pays the fine, uses a card, manages and rolls, in that order', () => {
    expect(moves(Greedy, turnOf(seat))).toEqual(['payFine', 'useCard 0', 'redeem GRT', 'roll']);
  });

  test('greedy pays the fine only if it has the cash, and uses the oldest card that it can', () => {
    const jailed = (cash: number) => turnOf({ cash, jailTurn: 1, hand: [{ kind: 'move', value: 2 }, 'shield'] });
    expect(moves(Greedy, jailed(50))).toEqual(['payFine', 'useCard 0', 'roll']);
    expect(moves(Greedy, jailed(49))).toEqual(['useCard 1', 'roll']);
  });

  test('neither uses a get-out-of-jail card', () => {
    const game = new Scenario([{ jailTurn: 1, jailCards: 1 }, {}], { settings: { jailFreeCard: true } });
    expect(both(game)).toEqual({ passive: 'roll', greedy: 'payFine' });
  });
});

describe("greedy's cards", () => {
  test('it uses a discount whenever it may, and skips cards with no target', () => {
    expect(move(Greedy, turnOf({ hand: ['lasso', 'demolition', { kind: 'discount', value: 10 }] }))).toBe('useCard 2');
  });

  test('it teleports to the last unowned property but the one that it is on', () => {
    expect(move(Greedy, turnOf({ hand: ['teleport'] }))).toBe('useCard 0 39');
    expect(move(Greedy, turnOf({ hand: ['teleport'], at: 'IKN' }, { owns: { JKT: 0 } }))).toBe('useCard 0 35');
  });

  test('with no such property it teleports to GO, and from GO not at all', () => {
    const board = boardOf({ 5: street() });
    const from = (at: number, owns = {}) => new Scenario([{ at, hand: ['teleport', 'shield'] }, { owns }], { board });
    expect([move(Greedy, from(5)), move(Greedy, from(0, { T5: 0 }))]).toEqual(['useCard 0 0', 'useCard 1']);
  });

  test('it lassoes the lowest allowed seat, and demolishes the first allowed street', () => {
    const others: Seat[] = [{ jailTurn: 1, owns: { JKT: 5 } }, { at: 30, owns: { MGL: 1, BGR: 0 } }, { at: 20 }];
    expect(move(Greedy, turnOf({ hand: ['lasso'] }, ...others))).toBe('useCard 0 2');
    expect(move(Greedy, turnOf({ hand: ['demolition'], owns: { GRT: 1 }, cash: 0 }, ...others))).toBe('useCard 0 11');
  });
});

describe('managing', () => {
  const owns = { GRT: 0, TSK: 0, JKT: 'mortgaged', GUB: 'mortgaged', PLN: 'mortgaged' } as const;
  const moments: [string, () => Scenario][] = [
    ['before the roll', () => turnOf({ cash: 400, owns })],
    ['after a double', () => turnOf({ cash: 400, owns }).roll(5, 5)],
    ['after the last roll', () => turnOf({ cash: 400, owns }).roll(4, 6)],
  ];

  test.each(moments)('%s, passive does nothing, and greedy redeems and then builds all it can', (_, game) => {
    expect(moves(Passive, game())).toHaveLength(1);
    const made = ['redeem PLN', 'redeem GUB', 'build GRT', 'build TSK', 'build GRT'];
    expect(moves(Greedy, game()).slice(0, -1)).toEqual(made);
  });

  test('greedy passes over what it cannot pay for', () => {
    expect(move(Greedy, turnOf({ cash: 60, owns: { BGR: 'mortgaged', PLN: 'mortgaged' } }))).toBe('redeem PLN');
    expect(move(Greedy, turnOf({ cash: 20, owns: { GRT: 1, TSK: 0, BGR: 0, DPK: 0, BKS: 0 } }))).toBe('build BGR');
  });
});

test('passive never buys, and greedy always does', () => {
  expect(both(stopOn('JKT', [{ cash: 350 }, {}]))).toEqual({ passive: 'decline', greedy: 'buy' });
});

describe('bidding', () => {
  const auction = (cash = 1000) => stopOn('JKT', [{ cash }, {}]).act(cash < 350 ? 'pass' : 'decline');
  const after = (highBid: number, cash: number) => {
    const game = stopOn('JKT', [{ cash }, {}]);
    return (cash < 350 ? game : game.act('decline')).act('bid', highBid);
  };

  test('passive passes; greedy bids 10, or 10 more, up to both the listed price and its cash', () => {
    expect(both(auction())).toEqual({ passive: 'pass', greedy: 'bid 10' });
    expect(both(after(0, 1000))).toEqual({ passive: 'pass', greedy: 'bid 10' });
    const games = [after(340, 1000), after(341, 1000), after(90, 100), after(91, 100)];
    expect(games.map((game) => move(Greedy, game))).toEqual(['bid 350', 'pass', 'bid 100', 'pass']);
  });

  test('where it may not pass, an agent that would have passed bids M0', () => {
    expect(both(auction(10))).toEqual({ passive: 'bid 0', greedy: 'bid 10' });
    expect(both(auction(9))).toEqual({ passive: 'bid 0', greedy: 'bid 0' });
  });

  test('greedy does not bid for a railroad that is listed at 0', () => {
    const game = stopOn('PBM', [{ cash: 0, owns: { GUB: 0 } }, {}, {}]);
    expect([move(Greedy, game), move(Greedy, game.act('pass'))]).toEqual(['pass', 'bid 0']);
  });
});

test('passive pays the flat income tax; greedy the cheaper, and flat on a tie', () => {
  const taxed = (cash: number) => both(stopOn('PPH', [{ cash, owns: { JKT: 'mortgaged', GRT: 1 } }, {}]));
  expect(taxed(1499 - 350 - 60 - 20)).toEqual({ passive: 'flatTax', greedy: 'percentTax' });
  expect(taxed(1500 - 350 - 60 - 20)).toEqual({ passive: 'flatTax', greedy: 'flatTax' });
});

test("passive's festival is on its first property; greedy's on the dearest, the first on a tie", () => {
  const game = stopOn('FES', [{ owns: { GBR: 0, GRT: 'mortgaged', BDG: 'mortgaged', DEN: 0, GUB: 0 } }, {}]);
  expect(both(game)).toEqual({ passive: 'festival GRT', greedy: 'festival BDG' });
});

test('both liquidate by the first allowed mortgage, or else the first allowed sale', () => {
  const owing = (PBM_FLAT: number, owns: Seat['owns']) =>
    both(stopOn('PBM', [{ cash: 0, owns }, {}], { settings: { PBM_FLAT } }));
  expect(owing(100, { GRT: 0, JKT: 0 })).toEqual({ passive: 'mortgage GRT', greedy: 'mortgage GRT' });
  expect(owing(180, { GRT: 0, GUB: 0 })).toEqual({ passive: 'mortgage GUB', greedy: 'mortgage GUB' });
  expect(owing(410, { GRT: 0, JKT: 0 })).toEqual({ passive: 'sell GRT', greedy: 'sell GRT' });
});

test("the base class's defaults are greedy's", () => {
  for (const game of [stopOn('JKT'), stopOn('PPH'), turnOf({ jailTurn: 1 }), turnOf({ hand: ['teleport'] })]) {
    expect(move(Agent, game)).toBe(move(Greedy, game));
  }
});

test('random is uniform over the kinds of legal action, and then over the actions of that kind', () => {
  const view = turnOf({ hand: ['teleport'], owns: { GRT: 0, JKT: 0 } }).view();
  const picks = Array.from({ length: 3000 }, () => new Random<Action>().decide(view));
  const count = (test: (action) => boolean) => picks.filter(test).length;
  expect(view.candidates()).toHaveLength(1 + 39 + 2);
  // Four standard deviations.
  for (const kind of ['roll', 'useCard', 'mortgage']) {
    expect(Math.abs(count(({ type }) => type === kind) - 1000)).toBeLessThan(104);
  }
  expect(Math.abs(count(({ tile }) => tile === 1) - 500)).toBeLessThan(82);
  expect(new Set(picks.map((action) => JSON.stringify(action))).size).toBe(42);
});
