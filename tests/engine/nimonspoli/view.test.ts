import { inspect } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src/agents/random.js';
import { Luck } from '../../../src/engine/luck.js';
import { stateOf } from '../../../src/engine/nimonspoli/match.js';
import { arbitraryPlay, checkInvariants, openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import type { Action, Match, View } from '../../../src/index.js';
import { playOut } from '../../support/play-out.js';
import { DEFAULT_BOARD, everythingIn, Scenario, type Seat } from '../../support/scenario.js';

const RANDOM = Array(4).fill(new Random());
/** Members whose answers are the seat's own luck. They have tests of their own. */
const LUCKY = ['random', 'fork'];

/** What each getter and method of a view gives. It finds them by itself, so a new member is tested unasked. */
function answersOf(view: View): Record<string, unknown> {
  const members = Object.getOwnPropertyNames(Object.getPrototypeOf(view));
  const questions = [undefined, 0, 1, 2, 3, 37, 'sell', 'mortgage', ...view.candidates().slice(0, 3)];
  const attempt = (member: string, argument: unknown) => {
    try {
      return view[member](argument);
    } catch {
      return 'threw';
    }
  };
  const asked = members.filter((member) => member !== 'constructor' && !LUCKY.includes(member));
  return Object.fromEntries(
    asked.map((member) => [
      member,
      typeof view[member] === 'function' ? questions.map((argument) => attempt(member, argument)) : view[member],
    ]),
  );
}

function printed(value: unknown): string[] {
  return [JSON.stringify(value), inspect(value, { depth: null, showHidden: true, getters: true })];
}

/** All that can be learnt from a fork: each seat's view of it, and how it plays out. */
function exhaust(fork: Match<Action, View>) {
  const views = Array.from({ length: fork.view(0).players }, (_, seat) => fork.view(seat));
  const start = views.map((view) => [answersOf(view), printed(view), view.random(), everythingIn(view.fork())]);
  return [printed(fork), start, everythingIn(fork), playOut(fork, RANDOM), everythingIn(fork)];
}

/** Two games that seat 0 cannot tell apart, with other hands, decks, discards, seeds and coming dice. */
function twins(me: Seat = {}): Scenario[] {
  const seats = (second: Seat['hand'], third: Seat['hand']): Seat[] => [
    { at: 34, hand: ['teleport'], owns: { GRT: 1, TSK: 1 }, ...me },
    { hand: second, owns: { IKN: 0 } },
    { hand: third },
  ];
  const one = new Scenario(seats([{ kind: 'move', value: 3 }, 'shield'], ['lasso']), {
    deck: ['move', 'move', 'discount', 'shield'],
    seed: 1,
  });
  const other = new Scenario(seats(['demolition', { kind: 'discount', value: 20 }], [{ kind: 'move', value: 9 }]), {
    deck: ['lasso', 'demolition', 'teleport', 'move'],
    seed: 2,
  });
  return [one, other];
}

test('card() gives the hand one place at a time', () => {
  const view = new Scenario([{ hand: ['lasso', 'shield'] }, {}]).view(0);
  expect([-1, 0, 1, 2].map((place) => view.card(place)?.kind)).toEqual([undefined, 'lasso', 'shield', undefined]);
});

test('the view has the doubles, the passes, and who is owed for what', () => {
  const game = new Scenario([{ at: 33 }, { cash: 0 }, { owns: { IKN: 0 } }]).roll(2, 2).act('decline').act('pass');
  expect(game.view(2)).toMatchObject({ doubles: 1, passes: 1, creditor: undefined, charge: undefined });
  const debtor = new Scenario([{ at: 36, cash: 0, owns: { JKT: 0 } }, { owns: { IKN: 0 } }]).roll(1, 2);
  expect(debtor.view(1)).toMatchObject({ debt: 50, creditor: 1, charge: 'rent' });
});

describe('two games that differ only in what is hidden', () => {
  const moments: [string, (game: Scenario) => Scenario][] = [
    ['before the roll', (game) => game],
    ['at a purchase', (game) => game.roll(1, 2)],
    ["at another seat's bid", (game) => game.roll(1, 2).act('decline')],
    ["in another seat's turn", (game) => game.roll(1, 2).act('buy').act('end')],
  ];

  describe.each(moments)('%s', (_, reach) => {
    const games = twins().map(reach);
    games[0].luck.setDice(6, 6);
    const [one, other] = games.map((game) => game.view(0));

    test('give the same view', () => {
      expect(answersOf(games[0].view(1))).not.toEqual(answersOf(games[1].view(1)));
      expect(answersOf(one)).toEqual(answersOf(other));
      expect(printed(one)).toEqual(printed(other));
    });

    test('give the same fork for the same key', () => {
      for (const key of [0, 7]) expect(exhaust(one.fork(key))).toEqual(exhaust(other.fork(key)));
    });
  });

  test('give the same fork with the same dice and card set, whatever the match itself would draw', () => {
    const [one, other] = twins().map((game) => {
      const fork = game.view(0).fork(3);
      fork.setDice(1, 1);
      fork.setDraw('birthday');
      return exhaust(fork);
    });
    expect(one).toEqual(other);
  });

  test("give the same unkeyed forks, if the seat's own stream is the same", () => {
    const games = twins();
    const own = [new Luck(9), new Luck(9)];
    games.forEach(({ luck }, at) => {
      luck.agent = (seat) => own[at].agent(seat);
    });
    expect(exhaust(games[0].view(0).fork())).toEqual(exhaust(games[1].view(0).fork()));
  });
});

describe('a fork', () => {
  test('and a view have no fields to read', () => {
    const view = twins()[0].view(0);
    expect([view, view.fork()].flatMap((object) => Reflect.ownKeys(object))).toEqual([]);
  });

  test('rolls the dice that it is given, as its copy does, and the match does not', () => {
    const [game, twin] = [twins()[0], twins()[0]];
    const fork = game.view(0).fork(1);
    fork.setDice(3, 3);
    fork.setDice(4, 6);
    for (const match of [fork.copy(), fork]) {
      for (const type of ['roll', 'roll']) match.apply({ type });
      expect([match.view(0).position, match.view(0).doubles]).toEqual([10, 1]);
    }
    expect(everythingIn(game.act('roll').match)).toEqual(everythingIn(twin.act('roll').match));
    expect(() => fork.setDice(0, 7)).toThrow('a die shows 1 to 6, not 0 and 7');
  });

  test('draws the chest card that it is given, once, and the match does not', () => {
    const [game, twin] = [0, 1].map(() => new Scenario([{ at: 14 }, {}]));
    const cashAfter = (card) => {
      const fork = game.view(0).fork(1);
      fork.setDice(1, 2);
      fork.setDraw(card);
      fork.apply({ type: 'roll' });
      return [fork.view(0).cash, stateOf(fork).setDraw];
    };
    expect(game.view(0).drawsAt(17).map(cashAfter)).toEqual([1100, 300, 800].map((cash) => [cash, undefined]));
    expect(everythingIn(game.roll(1, 2).match)).toEqual(everythingIn(twin.roll(1, 2).match));
  });

  test('keeps all that the seat knows, and is a sound game, at any point of any game', () => {
    fc.assert(
      fc.property(arbitraryPlay(), fc.nat(3), fc.option(fc.nat(), { nil: undefined }), (play, index, key) => {
        const view = openMatch(play).view(index % play.players);
        const fork = view.fork(key);
        checkInvariants(fork);
        expect(fork.view(view.seat).toJSON()).toEqual(view.toJSON());
        expect(fork.view(view.seat).candidates()).toEqual(view.candidates());
      }),
    );
  });

  test('deals the unseen cards afresh, each as likely as its copies make it', () => {
    const view = twins()[0].view(0);
    const kinds = Array.from({ length: 1400 }, () => view.fork().view(2).hand[0].kind);
    const unseen = { move: 4, discount: 3, shield: 2, teleport: 1, lasso: 2, demolition: 2 };
    for (const [kind, copies] of Object.entries(unseen)) {
      expect(Math.abs(kinds.filter((dealt) => dealt === kind).length - 100 * copies)).toBeLessThan(60);
    }
  });

  test.each([
    ['keyed', (view: View, block: number) => view.fork(block)],
    ['unkeyed', (view: View) => view.fork()],
  ])('%s, it foretells the next roll no better than a guess', (_, forkOf) => {
    const stepsOf = (match: Match<Action, View>) => match.apply({ type: 'roll' }) ?? match.view(0).position;
    for (const seed of ['', '0', 'a']) {
      let right = 0;
      for (let block = 0; block < 200; block++) {
        const { match } = new Scenario([{}, {}], { seed: Luck.ofBlock(seed, block).key });
        if (stepsOf(forkOf(match.view(0), block)) === stepsOf(match)) right++;
      }
      // Two throws have the same sum about one time in nine.
      expect(right).toBeLessThan(45);
    }
  });
});

describe('an agent cannot change the game', () => {
  /** Writes over, adds to and empties all that can be reached from the value and is not frozen. */
  function scribbleOn(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Object.entries(value)) {
      scribbleOn(inner);
      Reflect.set(value, key, 99);
    }
    Reflect.set(value, Array.isArray(value) ? 'length' : 'type', 0);
  }

  /** The whole story of a game of `random` agents, in which `meddle` gets the actor's view now and then. */
  function story(meddle: (view: View) => void): string {
    const events: unknown[] = [];
    const game = { board: DEFAULT_BOARD, settings: {}, players: 3, seed: 'meddle' };
    const match = openMatch(game, (event) => events.push(event));
    const choices = new Luck(3).cards;
    for (let step = 0; match.actor !== -1; step++) {
      if (step % 10 === 0) meddle(match.view(match.actor));
      const candidates = match.candidates();
      expect(match.apply(candidates[choices.below(2) === 0 ? 0 : choices.below(candidates.length)])).toBeUndefined();
    }
    return JSON.stringify([events, everythingIn(match), match.view(0).board, match.view(0).settings]);
  }

  const undisturbed = story(() => {});

  test('by writing on anything that its view gives it', () => {
    expect(story((view) => scribbleOn(answersOf(view)))).toBe(undisturbed);
  });

  test('by assigning to its view', () => {
    const view = twins()[0].view(0);
    for (const key of ['cash', 'position', 'seat', 'hand', 'board']) expect(Reflect.set(view, key, 1)).toBe(false);
  });

  test("by playing in a fork, or writing on the fork's views", () => {
    const meddle = (view: View) => {
      for (const fork of [view.fork(), view.fork(1)]) {
        scribbleOn([answersOf(fork.view((view.seat + 1) % 3)), fork.candidates()]);
        scribbleOn(playOut(fork, RANDOM));
      }
    };
    expect(story(meddle)).toBe(undisturbed);
  });

  test('by drawing random numbers', () => {
    expect(story((view) => view.random())).toBe(undisturbed);
  });

  test("or look at another seat's choices", () => {
    const view = twins()[0].view(1);
    expect([view.candidates(), view.check({ type: 'roll' }), view.mayUse(0)]).toEqual([[], 'notYourMove', false]);
  });
});

test("a view's lists and costs are those of the actions that the match accepts", () => {
  fc.assert(
    fc.property(arbitraryPlay(), (play) => {
      const match = openMatch(play);
      const view = match.view(Math.max(match.actor, 0));
      const accepted = (type: string) =>
        [...view.board.tiles.keys()].filter((tile) => match.copy().apply({ type, tile } as Action) === undefined);
      expect([view.buildable(), view.redeemable()]).toEqual([accepted('build'), accepted('redeem')]);
      expect(view.liquidatable('sell')).toEqual(accepted('sell'));
      if (view.question === 'liquidate') return;
      for (const action of view.candidates().filter((action) => 'tile' in action || action.type === 'buy')) {
        const copy = match.copy();
        copy.apply(action);
        expect(view.cash - copy.view(view.seat).cash).toBe(view.cost(action));
      }
    }),
  );
});
