import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOBODY } from '../../../src/engine/game.js';
import { Luck } from '../../../src/engine/luck.js';
import { defaultsOf } from '../../../src/engine/parameters.js';
import { rps } from '../../../src/engine/rps/game.js';
import { loadFront, loadKit } from '../../../src/games/index.js';
import { arbitraryGame } from '../../../src/games/nimonspoli/testing/index.js';
import { Books } from '../../../src/sim/analysis/books.js';
import { CurveSums, noteRound, startCourse } from '../../../src/sim/analysis/curves.js';
import { chooseGames, sampleSize } from '../../../src/sim/analysis/figures.js';
import { SampleSums, tracer } from '../../../src/sim/analysis/sample.js';
import { DEFAULT_BOARD } from '../../support/scenario.js';

/** A run of one seating, as far as the sums need one. */
const runOf = (kit, agents, players = agents.length) =>
  ({ kit, manifest: { players }, job: { agents, seatings: [[...Array(players).keys()]] } }) as never;

test('the sample has every seating equally often, from four times the blocks that it would fill', () => {
  const games = chooseGames(1000, 24, 2400);
  expect(new Set(games.map((game) => Math.floor(game / 24))).size).toBe(400);
  for (let seating = 0; seating < 24; seating++)
    expect(games.filter((game) => game % 24 === seating)).toHaveLength(100);
  expect(new Set(chooseGames(100, 1680, 1680).map((game) => game % 1680)).size).toBe(1680);
});

test('the sample has as many games as were asked for, in order, and none twice or from beyond the run', () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(upTo(40), upTo(200), upTo(1000), (blocks, size, wanted) => {
      const games = chooseGames(blocks, size, wanted);
      expect(games).toHaveLength(Math.min(wanted, blocks * size));
      expect(games.every((game, at) => game > (games[at - 1] ?? -1) && game < blocks * size)).toBe(true);
    }),
  );
});

test.each([
  ['quick agents', 'builtIn', 'greedy', 10_000, 60, 2400],
  ['long games', 'builtIn', 'greedy', 10_000, 4000, 250],
  ['a slow built-in agent', 'builtIn', 'search', 10_000, 60, 1000],
  ["a user's agent", 'exec', 'bot', 10_000, 60, 1000],
  ["a user's agent in a short run", 'file', 'mine.mjs', 500, 60, 120],
])('the default sample with %s', async (_, kind, source, games, turns, expected) => {
  expect(sampleSize(runOf(await loadKit(), [{ kind, source }]), games, turns)).toBe(expected);
});

async function booksOf(game, events) {
  const map = (await loadFront(game))?.map?.({ settings: {}, board: DEFAULT_BOARD });
  const books = new Books(40, 3);
  events.forEach(map?.watch(books));
  return books;
}

test("Nimonspoli's books have the rent that was handed over, what the Bank was paid, and the cards", async () => {
  const due = { type: 'rentDue', tile: 1, amount: 50 };
  const card = { kind: 'lasso' };
  const { tiles, accounts } = await booksOf('nimonspoli', [
    ...['dice', 'lasso', 'swap'].map((cause) => ({ type: 'moved', to: 1, cause })),
    ...['drew', 'drew', 'usedCard', 'discarded'].map((type) => ({ type, seat: 0, card })),
    { type: 'auctionWon', seat: 0, tile: 1, amount: 40 },
    { type: 'built', seat: 0, tile: 1, amount: 20 },
    { type: 'paid', seat: 0, creditor: -2, charge: 'election', amount: 400 },
    ...[due, { type: 'paid', seat: 1, creditor: 0, charge: 'rent', amount: 50 }],
    ...[due, { type: 'shielded' }, { type: 'inDebt', charge: 'doctor' }],
    { type: 'bankrupt', seat: 1, creditor: -1, cash: 600 },
    ...[due, { type: 'inDebt', charge: 'rent' }, { type: 'bankrupt', seat: 2, creditor: 0, cash: 7 }],
    { type: 'jailed' },
  ]);
  expect([tiles[1], tiles[10].landings]).toEqual([{ landings: 1, rent: 57, spent: 60 }, 1]);
  const plain = (account) =>
    Object.fromEntries(Object.entries(account).map(([k, v]) => [k, Object.fromEntries(v as never)]));
  expect(plain(accounts[0])).toEqual({
    in: { rent: 57 },
    out: { auctions: 40, buildings: 20, cards: 400 },
    drawn: { lasso: 2 },
    used: { lasso: 1 },
    dropped: { lasso: 1 },
  });
  expect(plain(accounts[1])).toMatchObject({ in: { cards: 200 }, out: { rent: 50, cards: 600 } });
});

test("ufscar's tiles do the same, and leave out trades", async () => {
  const { tiles } = await booksOf(
    'ufscar',
    [
      { type: 'moved', to: 1 },
      { type: 'bought', amount: 60 },
      { type: 'traded', owner: 1, amount: 500 },
      { type: 'built', amount: 50 },
      { type: 'paid', charge: 'rent', creditor: 1, amount: 10 },
      { type: 'paid', charge: 'card', creditor: -1, amount: 100 },
      { type: 'bankrupt', charge: 'rent', creditor: 1, amount: 10, cash: 3 },
      { type: 'jailed' },
    ].map((event) => ({ ...event, seat: 0, tile: 1 })),
  );
  expect([tiles[1], tiles[10].landings]).toEqual([{ landings: 1, rent: 13, spent: 110 }, 1]);
});

/** Plays at random, and holds each seat's ledger to the cash that the engine says it has. */
async function expectLedgersToAddUp(name, { players, seed, settings, ...rest }) {
  const kit = await loadKit(name);
  const setup = { ...rest, settings: { ...defaultsOf(kit.game.settings), ...settings } };
  const map = (await loadFront(name))?.map?.(setup);
  const [listener, trace] = tracer(kit.game, map, players, 0);
  const match = kit.game.prepare(setup)(players, Luck.ofBlock(seed), listener.event);
  listener.position(match);
  for (let step = 0; step < 1500 && match.actor !== NOBODY; step++) {
    const actions = match.candidates();
    match.apply(actions[Math.floor(match.view(match.actor).random() * actions.length)]);
    listener.position(match);
  }
  const sums = new SampleSums(runOf(kit, Array(players).fill({ name: 'random' })), map);
  sums.add(trace);
  const cash = match.outcome().seats.map(({ measures }) => measures[kit.game.measures.indexOf('cash')]);
  const { ledger } = sums.finish();
  expect(ledger.map(({ causes }) => causes.reduce((sum, flow) => sum + flow.in - flow.out, 0))).toEqual(cash);
  expect(ledger.map((entry) => entry.cash)).toEqual(cash);
}

test('a ledger adds up to the final cash, on any board and under any rule options', async () => {
  await fc.assert(fc.asyncProperty(arbitraryGame(), (game) => expectLedgersToAddUp('nimonspoli', game)));
  for (let seed = 0; seed < 20; seed++) {
    await expectLedgersToAddUp('ufscar', { players: 2 + (seed % 3), seed: String(seed), settings: {} });
  }
});

test("a tile's interval covers its true mean rent, though the games of a block share their luck", async () => {
  const kit = await loadKit();
  const stream = Luck.ofBlock('coverage').cards;
  const [trials, blocks, size] = [400, 100, 4];
  let covered = 0;
  for (let trial = 0; trial < trials; trial++) {
    const run = { kit, manifest: { players: 1 }, job: { agents: [], seatings: Array(size).fill([]) } } as never;
    const sums = new SampleSums(run, { tiles: [{}] } as never);
    for (let block = 0; block < blocks; block++) {
      const visits = stream.below(5);
      for (let game = block * size; game < (block + 1) * size; game++) {
        const tiles = [{ landings: visits, rent: visits * (20 + stream.below(11)), spent: 100 }];
        sums.add({ game, course: new Map([[0, []]]), tiles, accounts: [], last: [] });
      }
    }
    const { low, high } = sums.finish().tiles[0].rentPerGame;
    if (low <= 50 && 50 <= high) covered++;
  }
  expect(covered / trials).toBeGreaterThan(0.92);
  expect(covered / trials).toBeLessThan(0.98);
});

test('a curve follows an agent from seat to seat, and a game that is over keeps its last figures', () => {
  const outcome = ([rounds, ...scores]) => ({ rounds, seats: scores.map((score) => ({ score })) }) as never;
  const course = (start, ...positions) => {
    const made = new Map();
    startCourse(made, rps, outcome(start));
    for (const position of positions) noteRound(made, rps, outcome(position));
    return made;
  };
  const sums = new CurveSums(['a', 'b', 'absent']);
  sums.add([0, 1], course([1, 10, 10], [1, 99, 99], [1, 20, 0]));
  sums.add([1, 0], course([1, 10, 10], [1, 8, 12], [2, 4, 16]));
  expect(sums.curves(rps)).toEqual({
    figure: 'score',
    rounds: [0, 1, 2],
    agents: [
      { agent: 'a', means: [10, 16, 18] },
      { agent: 'b', means: [10, 4, 2] },
    ],
  });
});
