import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encoding } from '../../../src/agents/nimonspoli/encoding/index.js';
import { arbitraryPlay, openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import * as library from '../../../src/index.js';
import released from '../../fixtures/released/episodes.json' with { type: 'json' };
import { traceOf } from '../../released/episodes.js';
import { Scenario, stopOn } from '../../support/scenario.js';

const { ACTION_NAMES, OBSERVATION_NAMES, legalActions, observe } = library;

function named(view) {
  const observation = observe(view);
  return Object.fromEntries(OBSERVATION_NAMES.map((name, at) => [name, observation[at]]));
}

test('each index of version 0.1 keeps its meaning, and each seed its episode', async () => {
  expect(await traceOf(library)).toEqual(released);
});

// Trained policies depend on these. Raise a count for what is added at the end, and never change what comes before it.
test.each([
  [OBSERVATION_NAMES, 785, 'f47196a7ca3f32d7'],
  [ACTION_NAMES, 594, '5381090d49522717'],
])('later indices stay where they are: %#', (names, count, hash) => {
  expect(createHash('sha256').update(names.slice(0, count).join()).digest('hex').slice(0, 16)).toBe(hash);
});

test('on any board and rules, numbers are from 0 to 1, and action numbers cover every candidate', () => {
  const property = fc.property(arbitraryPlay(), (game) => {
    const match = openMatch(game);
    const view = match.view(Math.max(0, match.actor));
    expect(observe(view).filter((number) => !(number >= 0 && number <= 1))).toHaveLength(0);
    // Two cards of one kind do the same to the same target.
    const effect = (action) =>
      JSON.stringify({ ...action, card: action.target >= 0 ? view.hand[action.card] : action.card });
    const actions = legalActions(view);
    expect([...actions.values()].map(effect)).toEqual(expect.arrayContaining(view.candidates().map(effect)));
    for (const action of actions.values()) {
      expect(view.check(action)).toBeUndefined();
      expect(actions.get(encoding.numberOf(view, action))).toEqual(action);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test('each number is what its name says, with seats counted from the observer', () => {
  const game = stopOn('JKT', [
    { cash: 1500, owns: { GRT: 'mortgaged' } },
    { cash: 500, hand: ['shield'], owns: { IKN: 5 } },
  ]);
  game.act('decline').act('bid', 150);
  expect(named(game.view(1))).toMatchObject({
    'question:bid': 1,
    'lot:bargain': 0.5,
    'lot:mine': 0.5,
    'seat:0:cash': 0.5,
    'seat:1:cash': 0.75,
    'seat:1:current': 1,
    'seat:2:active': 0,
    'card:0:shield': 1,
    'tile:1:owner1': 1,
    'tile:1:mortgaged': 1,
    'tile:37:unowned': 1,
    'tile:39:owner0': 1,
    'tile:39:level': 1,
    'tile:39:rent': Math.fround(0.8),
  });
});

test('a lasso is numbered by how many seats later its target plays', () => {
  const game = new Scenario([{ at: 9 }, {}, { hand: ['lasso'] }], { current: 2 });
  expect(legalActions(game.view(2)).get(ACTION_NAMES.indexOf('lasso:1'))).toEqual(game.action('useCard', 0, 0));
});

test('two auctions that differ only in their high bidder or their passes look different', () => {
  const auction = () => stopOn('JKT', [{}, {}, {}, {}]).act('decline');
  const early = named(auction().act('bid', 10).act('pass').view(3));
  const late = named(auction().act('pass').act('bid', 10).view(3));
  expect(early).toMatchObject({ 'highBidder:2': 1, 'highBidder:3': 0, 'lot:passes': Math.fround(1 / 3) });
  expect(late).toMatchObject({ 'highBidder:2': 0, 'highBidder:3': 1, 'lot:passes': 0 });
  expect(named(auction().act('pass').act('pass').act('pass').view(0))['lot:mustBid']).toBe(1);
});

test('a bid with no number of its own takes the greatest below it', () => {
  const view = stopOn('JKT', [{}, { cash: 700 }])
    .act('decline')
    .view(1);
  const { price } = view.tile(view.lot);
  const nameOf = (amount) => ACTION_NAMES[encoding.numberOf(view, { type: 'bid', amount })];
  expect([0, 1, 3, price, price * 1.3 + 1, 700].map(nameOf).join()).toBe(
    'bid:least,bid:least,bid:plus2,bid:price,bid:130%,bid:200%',
  );
});

test('the rule options, the pot and the newer cards are observed and can be played', async () => {
  const set = {
    'cards.swap': 20,
    'cards.freeze': 20,
    parkingPot: true,
    winBy: 'wealth',
    auctions: false,
    doctor: 2100,
  };
  const environment = await library.createEnvironment({ set, adviser: 'random' });
  const peaks = Object.fromEntries(OBSERVATION_NAMES.map((name) => [name, 0]));
  const played = new Set();
  for (let seed = 0; seed < 3; seed++) {
    for (let result = environment.reset(seed); !result.info.outcome; result = environment.step(result.info.advice)) {
      result.observation.forEach((number, at) => {
        if (number > 0) peaks[OBSERVATION_NAMES[at]] = number;
      });
      played.add(ACTION_NAMES[result.info.advice].split(':')[0]);
    }
  }
  expect(peaks).toMatchObject({ 'card:0:swap': 1, 'card:0:freeze': 1, 'setting:parkingPot': 1, 'setting:winBy': 1 });
  expect(peaks).toMatchObject({ 'setting:auctions': 0, 'setting:doctor': 0.75, 'setting:birthday': 0.5 });
  expect(peaks.pot).toBeGreaterThan(0);
  expect(OBSERVATION_NAMES.some((name) => name.endsWith(':frozen') && peaks[name] > 0)).toBe(true);
  expect([...played]).toEqual(expect.arrayContaining(['swap', 'freeze']));
});
