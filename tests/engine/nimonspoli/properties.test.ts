import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Agent } from '../../../src/agents/nimonspoli/agent.js';
import { Greedy, Passive } from '../../../src/agents/nimonspoli/baselines.js';
import { kit } from '../../../src/agents/nimonspoli/kit.js';
import { Random } from '../../../src/agents/random.js';
import type { TileAction } from '../../../src/engine/nimonspoli/actions.js';
import { stateOf } from '../../../src/engine/nimonspoli/match.js';
import {
  arbitraryGame,
  arbitraryPlay,
  type CheckOptions,
  checkGame,
  checkInvariants,
  openMatch,
} from '../../../src/games/nimonspoli/testing/index.js';
import type { Action, View } from '../../../src/index.js';
import { playOut } from '../../support/play-out.js';
import { everythingIn } from '../../support/scenario.js';

/** The rent from the board and the owners alone, with none of what the engine remembers about colours. */
function rentByTheBook(view: View, tile: number): number {
  const { tiles, railroadRents, utilityFactors } = view.board;
  const { type, colour, rents } = tiles[tile];
  const group = [...tiles.keys()].filter(
    (at) => tiles[at].type === type && (type !== 'street' || tiles[at].colour === colour),
  );
  const held = group.filter((at) => view.ownerOf(at) === view.ownerOf(tile)).length;
  const level = view.levelOf(tile);
  const street = level === 0 && held === group.length ? 2 * rents[0] : rents[level];
  const table = type === 'railroad' ? railroadRents : utilityFactors.map((factor) => 7 * factor);
  const base = type === 'street' ? street : table.slice(0, held).at(-1);
  return view.isMortgaged(tile) || view.frozenBy(tile) !== undefined ? 0 : base * view.multiplierOf(tile);
}

const checkEstates: CheckOptions['onStep'] = (match, events) => {
  const view = match.view(0);
  for (const event of events) {
    if (event.type === 'turn') {
      const tiles = view.properties(event.seat);
      const isWhole = (tile: number) =>
        view.tile(tile).type === 'street' && view.groupOf(tile).every((other) => tiles.includes(other));
      expect(view.monopolies(event.seat).join()).toBe(tiles.filter(isWhole).join());
      expect(tiles.map((tile) => view.rentOf(tile)).join()).toBe(tiles.map((tile) => rentByTheBook(view, tile)).join());
    } else if (event.type === 'built') {
      const allows = (tile: number) =>
        view.ownerOf(tile) === event.seat && !view.isMortgaged(tile) && view.levelOf(tile) >= event.level - 1;
      expect(view.groupOf(event.tile).every(allows)).toBe(true);
    }
  }
};

const PLAIN = ['roll', 'end', 'buy', 'decline', 'pass', 'payFine', 'useJailCard', 'flatTax', 'percentTax'];
const ON_TILES = ['build', 'mortgage', 'redeem', 'sellBuildings', 'sell', 'festival'];
const odd = fc.constantFrom(0.5, Number.NaN, Infinity, 2 ** 32, '1', 'length', null, undefined, [1], true);
const index = (max: number) => fc.oneof({ arbitrary: fc.integer({ min: -2, max }), weight: 4 }, odd);
const anyAction = fc.oneof(
  fc.record({ type: fc.constantFrom(...PLAIN) }),
  fc.record({ type: fc.constantFrom(...ON_TILES), tile: index(62) }),
  fc.record({ type: fc.constant('bid'), amount: index(3000) }),
  fc.record({ type: fc.constantFrom('useCard', 'discard'), card: index(4), target: index(62) }),
  odd,
) as fc.Arbitrary<Action>;

describe('on any board, with any settings and players', () => {
  test('every game ends, with money, cards, buildings and owners in order after each action', async () => {
    const seen = new Set<string>();
    const onStep: CheckOptions['onStep'] = (match, events) => {
      checkEstates(match, events);
      for (const { type } of events) seen.add(type);
    };
    const tables = fc.array(fc.constantFrom(Random, Greedy, Passive), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(arbitraryGame(), tables, async (game, agents) => {
        const { end } = await checkGame(game, { agents, onStep });
        expect(['last', game.settings.MAX_TURN >= 1 ? 'limit' : 'capped']).toContain(end);
        seen.add(end);
      }),
    );
    // The property is worth only as much as its games reach.
    const rare = ['built', 'soldBuildings', 'sold', 'demolished', 'festivalEnded', 'bankrupt', 'freed', 'shielded'];
    rare.push('unsold', 'tookPot', 'frozen', 'thawed');
    expect([...seen]).toEqual(expect.arrayContaining([...rare, 'last', 'limit', 'capped']));
  });

  test('each quick built-in agent plays to the end, and so does one that overrides a single method', async () => {
    class Saver extends Agent {
      override buy = (view: View) => view.cash > 500;
    }
    const agents = [Saver, ...Object.values(kit.agents).filter(({ slow }) => !slow)];
    const tables = fc.shuffledSubarray(agents, { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(arbitraryGame(), tables, async (game, table) => {
        expect((await checkGame(game, { agents: table })).end).toBeDefined();
      }),
      { numRuns: 25 },
    );
  });

  test('every candidate is accepted, and leaves the game in order', () => {
    fc.assert(
      fc.property(arbitraryPlay(), (play) => {
        const match = openMatch(play);
        expect(match.candidates().length > 0).toBe(match.outcome().end === undefined);
        for (const action of match.candidates()) {
          const copy = match.copy();
          expect(copy.apply(action)).toBeUndefined();
          checkInvariants(copy);
        }
      }),
    );
  });

  test("the view's lists, and the first of each, hold just what is legal", async () => {
    const filled = new Set<string>();
    const onStep: CheckOptions['onStep'] = (match) => {
      const view = match.view(Math.max(0, match.actor));
      const inDebt = view.question === 'liquidate';
      const agree = (name: string, list: number[], first: number | undefined, isLegal: (tile: number) => boolean) => {
        const legal = [...view.board.tiles.keys()].filter(isLegal);
        if (`${list}` !== `${legal}` || first !== legal[0])
          throw new Error(`${name}: ${first} of ${list}, not ${legal}`);
        if (legal.length > 1) filled.add(name);
      };
      const allows = (type: TileAction['type']) => (tile: number) => view.check({ type, tile }) === undefined;
      agree('build', view.buildable(), view.firstBuildable(), allows('build'));
      agree('redeem', view.redeemable(), view.firstRedeemable(), allows('redeem'));
      for (const step of ['sell', 'mortgage'] as const) {
        agree(step, view.liquidatable(step), view.firstLiquidatable(step), (tile) => inDebt && allows(step)(tile));
      }
      if (view.hand.length === 0 || view.targetKind(0) === 'none') return;
      agree(
        'target',
        view.targets(0),
        view.firstTarget(0),
        (target) => !view.check({ type: 'useCard', card: 0, target }),
      );
    };
    await fc.assert(
      fc.asyncProperty(arbitraryGame({ settings: { MAX_TURN: 12 } }), async (game) => {
        await checkGame(game, { agents: [Greedy, Random, Greedy], onStep });
      }),
      { numRuns: 25 },
    );
    expect([...filled].sort()).toEqual(['build', 'mortgage', 'redeem', 'sell', 'target']);
  });

  test('any other action is refused, with nothing changed and nothing told', () => {
    fc.assert(
      fc.property(arbitraryPlay(), fc.array(anyAction, { minLength: 40 }), (play, actions) => {
        let told = 0;
        const match = openMatch(play, () => told++);
        const before = [told, everythingIn(match)];
        const untouched = match.copy();
        const types = match.candidates().map(({ type }) => type);
        for (const action of actions) {
          const copy = match.copy();
          const refusal = copy.apply(action);
          if (match.actor !== -1) expect(match.view(match.actor).check(action)).toBe(refusal);
          if (refusal === undefined) {
            expect(types).toContain(action.type);
            checkInvariants(copy);
          } else {
            expect(match.apply(action)).toBe(refusal);
          }
        }
        expect([told, everythingIn(match)]).toEqual(before);
        const agents = Array(play.players).fill(new Random());
        expect(playOut(match, agents)).toEqual(playOut(untouched, agents));
      }),
      { numRuns: 50 },
    );
  });

  test('a copy plays on as the original does, and apart from it', () => {
    fc.assert(
      fc.property(arbitraryPlay(), (play) => {
        const match = openMatch(play);
        const agents = Array(play.players).fill(new Random());
        const before = everythingIn(match);
        const copy = match.copy();
        const outcome = playOut(copy, agents);
        expect(everythingIn(match)).toEqual(before);
        expect(playOut(match, agents)).toEqual(outcome);
        expect(everythingIn(match)).toEqual(everythingIn(copy));
      }),
    );
  });

  test('a copy has every field of the state', () => {
    const fieldsOf = (match) => ({ ...stateOf(match), luck: stateOf(match).luck.drawn(), rules: undefined });
    fc.assert(
      fc.property(arbitraryPlay(), (play) => {
        const match = openMatch(play);
        expect(fieldsOf(match.copy())).toEqual(fieldsOf(match));
      }),
    );
  });

  test('a match that is copied before every action is the same match', () => {
    fc.assert(
      fc.property(arbitraryPlay(), (play) => {
        let match = openMatch({ ...play, actions: [] });
        for (const action of play.actions) {
          match = match.copy();
          match.apply(action);
        }
        expect(everythingIn(match)).toEqual(everythingIn(openMatch(play)));
      }),
    );
  });
});
