import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atlasOf } from '../../../src/agents/nimonspoli/expert/atlas.js';
import { Outlook } from '../../../src/agents/nimonspoli/expert/outlook.js';
import { DEFAULTS, PARAMETERS } from '../../../src/agents/nimonspoli/expert/parameters.js';
import { worthOf } from '../../../src/agents/nimonspoli/expert/worth.js';
import { stateOf } from '../../../src/engine/nimonspoli/match.js';
import { arbitraryGame, arbitraryPlay, openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import { ROOT } from '../../support/command.js';
import { builtIn, winRate } from '../../support/duel.js';
import { playOut } from '../../support/play-out.js';
import { boardOf, Scenario, type Seat, stopOn, street } from '../../support/scenario.js';

const experts = (params = {}) => [0, 1, 2, 3].map(() => builtIn('expert', params));
const advice = ({ match }: Scenario) => builtIn('expert').decide(match.view(match.actor));

/** Lets experts play for as long as the test holds, and returns what they did. */
function playWhile(game: Scenario, going: (view) => boolean) {
  const agents = experts();
  const actions = [];
  while (game.match.actor >= 0 && going(game.view(game.match.actor))) {
    actions.push(agents[game.match.actor].decide(game.view(game.match.actor)));
    expect(game.match.apply(actions.at(-1))).toBeUndefined();
  }
  return actions;
}

describe('under a rule option', () => {
  const decides = (game: Scenario) => advice(game).type;

  test.each([
    [{ auctions: false }, 0.6],
    [{ winBy: 'wealth' }, 0.45],
    [{ parkingPot: true }, 0.6],
    [{ handLimit: 1 }, 0.6],
    [{ 'cards.demolition': 0 }, 0.6],
    [{ 'cards.swap': 2, 'cards.freeze': 2 }, 0.6],
    [{ birthday: 500, doctor: 0, election: 0 }, 0.6],
  ])('%j, it still beats three greedy', (set, least) => {
    expect(winRate('expert', 'greedy', 40, { set })).toBeGreaterThan(least);
  });

  test('it builds once demolition is gone', () => {
    const owner = (settings) =>
      new Scenario([{ at: 7, owns: { JKT: 0, IKN: 0 } }, {}, {}, {}], { settings }).roll(1, 2);
    expect([decides(owner({})), decides(owner({ 'cards.demolition': 0 }))]).toEqual(['end', 'build']);
  });

  test('it values a street no higher for that', () => {
    const worth = (copies: number) => {
      const view = new Scenario([{ owns: { JKT: 0 } }, {}, {}, {}], {
        settings: { 'cards.demolition': copies },
      }).view();
      const outlook = new Outlook(view, DEFAULTS).update();
      return outlook.atlas.properties.map((site) => worthOf(outlook, site));
    };
    expect(worth(0)).toEqual(worth(2));
  });

  test('it uses a card that it has no rule for, where the card has a target', () => {
    const withUnknownCard = (rival: Seat) => {
      const view = new Scenario([{ hand: ['demolition'] }, rival]).view();
      view.card = (place) => (place === 0 ? ({ kind: 'earthquake', value: 0 } as never) : undefined);
      return builtIn('expert').decide(view);
    };
    expect(withUnknownCard({ owns: { JKT: 1, IKN: 1 } })).toEqual({ type: 'useCard', card: 0, target: 37 });
    expect(withUnknownCard({})).toEqual({ type: 'roll' });
  });

  test('it teleports to a large pot', () => {
    const game = new Scenario([{ hand: ['teleport'] }, {}], { settings: { parkingPot: true }, pot: 3000 });
    expect(advice(game)).toMatchObject({ type: 'useCard', target: game.tile('BBP') });
  });

  test('where wealth wins and nothing is auctioned, it buys what it would otherwise leave', () => {
    const offered = (winBy) => stopOn('MGL', undefined, { settings: { auctions: false, winBy }, round: 14 });
    expect([decides(offered('cash')), decides(offered('wealth'))]).toEqual(['decline', 'buy']);
  });

  test('it freezes the hotel ahead, or swaps away from it', () => {
    const facing = (kind) => {
      const seats = [
        { at: 31, hand: [kind] },
        { at: 1, owns: { JKT: 5, IKN: 0 } },
      ];
      return advice(new Scenario(seats, { settings: { [`cards.${kind}`]: 1 } }));
    };
    expect([facing('freeze').target, facing('swap').target]).toEqual([37, 1]);
  });
});

describe('on any board', () => {
  test('it plays legally to the end from any position', () => {
    const property = fc.property(arbitraryPlay(), (game) => playOut(openMatch(game), experts()).end !== undefined);
    fc.assert(property, { seed: 4, numRuns: 50 });
  });

  test('it does so with any parameters within their bounds', () => {
    const values = Object.entries(PARAMETERS).map(([key, { min, max, integer, default: usual }]) => [
      key,
      fc.oneof(
        fc.constantFrom(min, max, usual),
        integer ? fc.integer({ min, max }) : fc.double({ min, max, noNaN: true }),
      ),
    ]);
    const property = fc.property(arbitraryGame(), fc.record(Object.fromEntries(values)), (game, params) => {
      return playOut(openMatch(game), experts(params)).end !== undefined;
    });
    fc.assert(property, { seed: 4, numRuns: 50 });
  });

  test('its turns stay short where mortgaging and redeeming would print money', () => {
    const board = boardOf({}, 20, street({ price: 10, mortgage: 500 }));
    const game = new Scenario([{ cash: 0, owns: { T1: 0, T2: 'mortgaged' } }, { owns: { T3: 0 } }], { board });
    expect(playWhile(game, () => true).filter(({ type }) => type === 'redeem').length).toBeLessThan(100);
  });

  test('it plays on in a game with no last round', () => {
    const game = new Scenario([{}, {}, {}], { settings: { MAX_TURN: 0, jailFreeCard: true }, attended: true });
    playWhile(game, (view) => view.round <= 40);
    expect(game.view().round).toBe(41);
  });

  test('its landing chances are those of real play', () => {
    const game = new Scenario([{}, {}], { settings: { MAX_TURN: 6000, SALDO_AWAL: 1e6, GO_SALARY: 1e4 } });
    playOut(game.match, [builtIn('passive'), builtIn('passive')]);
    const { properties } = atlasOf(game.view());
    const stops = properties.map(({ tile }) => game.events('moved').filter(({ to }) => to === tile).length);
    const share = (amounts: number[], at: number) => amounts[at] / amounts.reduce((sum, amount) => sum + amount);
    const traffic = properties.map((site) => site.traffic);
    for (const at of stops.keys()) expect(Math.abs(share(traffic, at) / share(stops, at) - 1)).toBeLessThan(0.2);
  });
});

describe('auctions', () => {
  test('it declines a street that the others cannot afford, and wins it for little', () => {
    const game = stopOn('JKT', [{}, { cash: 40 }]);
    expect(playWhile(game, (view) => view.lot >= 0)[0]).toEqual({ type: 'decline' });
    expect(game.holding('JKT').owner).toBe(0);
    expect(game.cash[0]).toBeGreaterThanOrEqual(1000 - 41);
  });

  test('it bids up to the mortgage value, but not to the price of a street that will earn little', () => {
    const after = (amount: number) => advice(stopOn('JKT', [{}, {}], { round: 13 }).act('decline').act('bid', amount));
    expect(after(290).type).toBe('bid');
    expect(after(340).type).toBe('pass');
  });

  test('after its last turn it will not pay for a street that it could never mortgage', () => {
    const game = new Scenario([{}, { at: 34 }], { round: 15, current: 1 }).roll(1, 2).act('decline');
    game.act('bid', 0).act('bid', 30);
    expect(advice(game).type).toBe('pass');
  });
});

describe('the last turn', () => {
  const owns = { GRT: 2, TSK: 2, JKT: 0, GUB: 0 };

  test.each([15, 20])('it turns everything into cash, in round %i of 15', (round) => {
    const game = new Scenario([{}, { at: 'GBR', owns }], { round: 15, current: 1 }).roll(1, 4);
    // A saved game may stand past its limit.
    stateOf(game.match).round = round;
    playWhile(game, () => true);
    expect(game.cash[1]).toBe(1000 + 20 + 50 + 40 + 40 + 300 + 120);
  });

  test('it does so before a roll that could jail it', () => {
    const before = (at: string) => advice(new Scenario([{}, { at, owns }], { round: 15, current: 1 })).type;
    expect([before('GBR'), before('MND')]).toEqual(['roll', 'mortgage']);
  });

  test('it leaves standing a rent that a later seat may well pay', () => {
    const festive = { level: 5, multiplier: 8, festivalTurns: 3 };
    const game = stopOn('PEN', [{ owns: { JKT: festive, IKN: festive } }, { at: 'BDG' }], { round: 15 });
    expect(advice(game).type).toBe('end');
  });
});

describe('cards', () => {
  const hotels: Seat = { owns: { MAL: 5, SMG: 5, SBY: 5 } };

  test('it spends a shield before hotels, and keeps it on a safe stretch', () => {
    const from = (at: string) => advice(new Scenario([{ at, hand: ['shield'] }, hotels])).type;
    expect([from('MGL'), from('BLP')]).toEqual(['useCard', 'roll']);
  });

  test('it moves onto a free railroad, and not onto a hotel', () => {
    const by = (value: number) => advice(new Scenario([{ at: 'YOG', hand: [{ kind: 'move', value }] }, hotels])).type;
    expect([by(11), by(2)]).toEqual(['useCard', 'roll']);
  });

  test('it copes with a move of many laps, which a saved game may hold', () => {
    const by = (value: number) =>
      advice(new Scenario([{ at: 'YOG', hand: [{ kind: 'move', value }] }, hotels], { round: 15 }));
    expect([by(4011).type, by(4002).type]).toEqual(['useCard', 'roll']);
  });

  test('it demolishes the dearest buildings', () => {
    const game = new Scenario([{ hand: ['demolition'] }, { owns: { GRT: 5, TSK: 5, JKT: 3, IKN: 4 } }]);
    expect(advice(game)).toEqual(game.action('useCard', 0, 'IKN'));
  });

  test('it lassoes a rival to just before its hotels', () => {
    const game = new Scenario([{ ...hotels, at: 'MGL', hand: ['lasso'] }, { at: 'SOL' }, { at: 'MED' }]);
    expect(advice(game)).toEqual(game.action('useCard', 0, 2));
  });

  test('in its last turn, it lassoes a later seat away from GO', () => {
    const game = new Scenario([{ at: 'PEN', hand: ['lasso'] }, { at: 'GUB' }], { round: 15 });
    expect(advice(game)).toEqual(game.action('useCard', 0, 1));
  });

  test('it discards the card of least use', () => {
    const hand: Seat['hand'] = ['teleport', 'shield', { kind: 'discount', value: 10 }, 'teleport'];
    expect(advice(new Scenario([{ hand }, {}])).card).toBe(2);
  });

  test('it builds dear houses only while it holds both demolition cards', () => {
    const holding = (hand) => advice(stopOn('PEN', [{ cash: 3000, hand, owns: { JKT: 0, IKN: 0 } }, {}, {}, {}])).type;
    expect([holding(['demolition', 'demolition']), holding([])]).toEqual(['build', 'end']);
  });
});

test('it holds the festival where the rivals are about to stop', () => {
  const pick = (at: string) => {
    const game = stopOn('FES', [{ owns: { MAL: 0, MED: 0 } }, { at }], { round: 14 });
    return game.view().tile(advice(game).tile).code;
  };
  expect([pick('BKS'), pick('BLP')]).toEqual(['MAL', 'MED']);
});

test('it sits in jail while the board is dangerous, and leaves to gather free railroads', () => {
  const fine = (rival: Seat) => advice(new Scenario([{ jailTurn: 1 }, rival])).type;
  expect(fine({ owns: { MAL: 5, SMG: 5, SBY: 5, JKT: 5, IKN: 5 } })).toBe('roll');
  expect(fine({})).toBe('payFine');
});

test('in debt it sells a spare street for its price, and spares its buildings', () => {
  const game = stopOn('PBM', [{ cash: 0, owns: { MAL: 3, SMG: 3, SBY: 3, PLB: 0 } }, { owns: { MED: 0 } }]);
  expect(advice(game)).toEqual(game.action('sell', 'PLB'));
});

test('it gives a reason for each thing that it chooses to do', () => {
  const { match } = new Scenario([{}, {}, {}, {}]);
  const agents = experts();
  while (match.actor >= 0) {
    let reason = '';
    const agent = agents[match.actor];
    agent.onReason = (text) => {
      reason = text;
    };
    const action = agent.decide(match.view(match.actor));
    expect(/using that card/.test(reason)).toBe(action.type === 'useCard');
    if (!['roll', 'end'].includes(action.type)) expect(reason).toMatch(/^(?!.*(NaN|undefined|Infinity)).{10,}/);
    match.apply(action);
  }
});

test.each([
  ['greedy', 15, 'default', 0.88],
  ['passive', 15, 'default', 0.97],
  ['greedy', 60, 'default', 0.56],
  ['cautious', 15, 'default', 0.85],
  ['cautious', 60, 'default', 0.5],
  ['cautious', 15, 'small', 0.5],
  ['cautious', 15, 'large', 0.5],
])('it beats three %s over %i rounds on the %s board', (field, MAX_TURN, board, least) => {
  const options = { config: join(ROOT, 'config', board), set: { MAX_TURN } };
  expect(winRate('expert', field, 120, options)).toBeGreaterThanOrEqual(least);
});
