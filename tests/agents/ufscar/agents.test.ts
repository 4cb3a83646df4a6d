import { describe, expect, it } from 'vitest';
import { Greedy, UfscarAgent } from '../../../src/agents/ufscar/agent.js';
import { kit } from '../../../src/agents/ufscar/kit.js';
import { Search } from '../../../src/agents/ufscar/search.js';
import { Trader } from '../../../src/agents/ufscar/trader.js';
import { Luck } from '../../../src/engine/luck.js';
import { build, DEFAULTS, offer, table } from '../../engine/ufscar/table.js';
import { playOut } from '../../support/play-out.js';

const start = kit.game.prepare({ settings: { ...DEFAULTS, roundCap: 100 } });
const choice = (agent, { match }) => agent.decide(match.view(match.actor));
const answerTo = (agent, seats, tile: number, amount: number) =>
  choice(agent, table(seats).act(offer(tile, amount))).type;

it('has four agents', () => {
  expect(Object.keys(kit.agents)).toEqual(['random', 'greedy', 'trader', 'search']);
});

describe('greedy', () => {
  const greedy = new Greedy();

  it('buys, builds and pays bail with its last dollar', () => {
    expect(choice(greedy, table([{ cash: 60 }, {}]).roll(1, 2)).type).toBe('buy');
    expect(choice(greedy, table([{ cash: 50, holds: [1, 3] }, {}], { houses: [1] }))).toEqual(build(3));
    expect(choice(greedy, table([{ cash: 50, jailTurn: 2 }, {}])).type).toBe('payBail');
  });

  it('rolls when it cannot pay bail, and makes no offers', () => {
    expect(choice(greedy, table([{ cash: 49, jailTurn: 1 }, {}])).type).toBe('roll');
    expect(choice(greedy, table([{ jailTurn: 3 }, {}])).type).toBe('roll');
    expect(choice(greedy, table([{ holds: [1] }, { holds: [3] }])).type).toBe('roll');
  });

  it('sells at twice the price, unless that breaks its monopoly', () => {
    expect(answerTo(greedy, [{ holds: [1] }, { holds: [3] }], 3, 119)).toBe('refuse');
    expect(answerTo(greedy, [{ holds: [1] }, { holds: [3] }], 3, 120)).toBe('accept');
    expect(answerTo(greedy, [{}, { holds: [1, 3] }], 3, 1500)).toBe('refuse');
  });

  it('pays the cheaper income tax', () => {
    const taxes = [1999, 2000].map((cash) => choice(greedy, table([{ cash }, {}]).roll(1, 3)).type);
    expect(taxes).toEqual(['percentTax', 'flatTax']);
  });
});

describe('trader', () => {
  it('buys up the colour that wins most cheaply, and wins in that turn', () => {
    const { match, view } = table([{ holds: [37] }, { holds: [1, 39] }, { holds: [3] }]);
    expect(playOut(match, [new Trader(), new Greedy(), new Greedy()])).toMatchObject({ end: 'hotel', rounds: 1 });
    expect([view.properties(), view.cash]).toEqual([[1, 3, 37], 1500 - 240 - 150]);
  });

  it('offers nothing until it could also build, unless the colour is its second', () => {
    expect(choice(new Trader(), table([{ holds: [1], cash: 269 }, { holds: [3] }])).type).toBe('roll');
    expect(choice(new Trader(), table([{ holds: [1, 37, 39], cash: 120 }, { holds: [3] }]))).toEqual(offer(3, 120));
  });

  it('raises a refused offer in its next turn', () => {
    const [trader, game] = [new Trader(), table([{ holds: [1] }, { holds: [3] }])];
    game.act(choice(trader, game), 'refuse');
    expect(choice(trader, game).type).toBe('roll');
    game.roll(4, 6).act('end').roll(4, 6).act('end');
    expect(choice(trader, game)).toEqual(offer(3, 180));
  });

  it('asks more for a lot that makes or breaks a monopoly, and never sells the game', () => {
    const trader = new Trader();
    expect(answerTo(trader, [{}, { holds: [3] }], 3, 120)).toBe('accept');
    for (const seats of [
      [{ holds: [1], cash: 1700 }, { holds: [3] }],
      [{ cash: 1700 }, { holds: [1, 3] }],
    ]) {
      expect([1619, 1620].map((amount) => answerTo(trader, seats, 3, amount))).toEqual(['refuse', 'accept']);
    }
    expect(answerTo(trader, [{ holds: [1], cash: 9150 }, { holds: [3] }], 3, 9000)).toBe('refuse');
  });

  it('spends its cushion only to make or block a monopoly', () => {
    const buys = (mine: number[], theirs: number[]) =>
      choice(new Trader(), table([{ cash: 60, holds: mine }, { holds: theirs }]).roll(1, 2)).type;
    expect([buys([], []), buys([1], []), buys([], [1])]).toEqual(['decline', 'buy', 'buy']);
  });

  it('wins at least 75% against three greedy', () => {
    const wins = Array.from({ length: 400 }, (_, game) => {
      const agents = [0, 1, 2, 3].map((seat) => (seat === game % 4 ? new Trader() : new Greedy()));
      return playOut(start(4, Luck.ofBlock('strength', game)), agents).seats[game % 4].won;
    });
    expect(wins.filter(Boolean).length).toBeGreaterThanOrEqual(300);
  });
});

describe('search', () => {
  it('refuses a sale that trader takes, where the buyer would win a turn or two later', () => {
    const seats = [{ holds: [1], cash: 1769, tile: 39 }, { holds: [3] }];
    expect([new Trader(), new Search()].map((agent) => answerTo(agent, seats, 3, 1620))).toEqual(['accept', 'refuse']);
  });
});

describe('UfscarAgent', () => {
  it('plays the same game when every method is async', async () => {
    class Slow extends Trader {}
    for (const method of ['buy', 'build', 'offer', 'sell', 'payBail', 'tax']) {
      Slow.prototype[method] = async function (view) {
        return Trader.prototype[method].call(this, view);
      };
    }
    for (let game = 0; game < 5; game++) {
      const match = start(2, Luck.ofBlock('async', game));
      const expected = playOut(match.copy(), [new Trader(), new Trader()]);
      const agents = [new Slow(), new Slow()];
      while (match.actor !== -1) expect(match.apply(await choice(agents[match.actor], { match }))).toBeUndefined();
      expect(match.outcome()).toEqual(expected);
    }
  });

  it.each([
    ['buy', () => table().roll(1, 2)],
    ['tax', () => table().roll(1, 3)],
    ['offer', () => table()],
    ['build', () => table([{ holds: [1, 3] }, {}])],
    ['payBail', () => table([{ jailTurn: 1 }, {}])],
    ['sell', () => table([{}, { holds: [1] }]).act(offer(1, 1))],
  ])('names %s() when it returns the wrong kind of thing', (method, game) => {
    const agent = Object.assign(new UfscarAgent(), { [method]: () => 'yes' });
    expect(() => choice(agent, game())).toThrow(new RegExp(`^${method}\\(\\) must return .* "yes"`));
  });
});
