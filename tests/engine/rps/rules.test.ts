import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Luck } from '../../../src/engine/luck.js';
import { defaultsOf } from '../../../src/engine/parameters.js';
import { rps } from '../../../src/engine/rps/game.js';
import { HANDS, THROWS } from '../../../src/engine/rps/rules.js';

function start(throws, hands = []) {
  const events = [];
  const match = rps.prepare({ settings: { throws } })(2, Luck.ofBlock('rps'), (event) => events.push(event));
  for (const hand of hands) expect(match.apply(THROWS[hand])).toBeUndefined();
  return { match, events };
}

const anyHands = fc.array(fc.constantFrom(...HANDS), { maxLength: 40 });

describe('a throw', () => {
  test.each([
    ['scissors', 'paper'],
    ['paper', 'rock'],
    ['rock', 'scissors'],
  ])('%s beats %s, from either seat', (better, worse) => {
    expect(start(9, [better, worse]).events).toEqual([
      { type: 'thrown', round: 1, hands: [better, worse], winner: 0, taken: [1, 0] },
    ]);
    expect(start(9, [worse, better]).events).toMatchObject([{ winner: 1, taken: [0, 1] }]);
  });

  test.each(HANDS)('a tie of %s scores for nobody', (hand) => {
    expect(start(9, [hand, hand]).events).toMatchObject([{ winner: -1, taken: [0, 0] }]);
  });

  test('anything else is refused, and changes nothing', () => {
    const junk = fc.oneof(fc.anything(), fc.record({ type: fc.constant('throw'), hand: fc.anything() }));
    fc.assert(
      fc.property(anyHands, junk, (hands, action) => {
        const { match } = start(50, hands);
        const before = JSON.stringify([match.actor, match.view(0)]);
        expect(match.apply(action)).toBe('notAThrow');
        expect(JSON.stringify([match.actor, match.view(0)])).toBe(before);
      }),
    );
  });
});

describe('a match', () => {
  test('is for two, and has 1,000 throws unless set', () => {
    expect(rps.players).toEqual({ min: 2, max: 2 });
    expect(defaultsOf(rps.settings)).toEqual({ throws: 1000 });
  });

  test('is won by who takes more throws', () => {
    const { match, events } = start(4, ['rock', 'paper', 'rock', 'paper', 'rock', 'scissors', 'rock', 'rock']);
    expect(match.outcome()).toEqual({
      end: 'decided',
      rounds: 4,
      seats: [
        { rank: 2, won: false, score: -1, measures: [1, 2, 1] },
        { rank: 1, won: true, score: 1, measures: [2, 1, 1] },
      ],
    });
    expect(events.at(-1)).toEqual({ type: 'ended', winner: 1, taken: [1, 2] });
    expect([match.actor, match.candidates(), match.apply(THROWS.rock)]).toEqual([-1, [], 'over']);
  });

  test('is shared when they take as many, and has no winner before its end', () => {
    const hands = ['rock', 'paper', 'paper', 'rock'];
    expect(start(2, hands).match.outcome()).toMatchObject({ end: 'drawn', seats: [{ won: true }, { won: true }] });
    expect(start(3, hands).match.outcome()).toMatchObject({ end: undefined, seats: [{ won: false }, { won: false }] });
  });

  test('shows each seat the same throws from its own side', () => {
    fc.assert(
      fc.property(anyHands, (hands) => {
        const { match } = start(50, hands);
        const [first, second] = [match.view(0), match.view(1)];
        expect(first.played).toBe(Math.floor(hands.length / 2));
        expect([first.taken, first.lost]).toEqual([second.lost, second.taken]);
        for (let at = 0; at < first.played; at++) {
          expect([first.mine(at), first.theirs(at)]).toEqual(hands.slice(2 * at, 2 * at + 2));
          expect([second.theirs(at), second.mine(at)]).toEqual(hands.slice(2 * at, 2 * at + 2));
        }
        expect(match.view(1 - match.actor).candidates()).toEqual([]);
      }),
    );
  });

  test('and its copy go on alike, and apart', () => {
    fc.assert(
      fc.property(anyHands, anyHands, (before, after) => {
        const { match } = start(50, before);
        const copy = match.copy();
        for (const hand of after) copy.apply(THROWS[hand]);
        expect(match.outcome()).toEqual(start(50, before).match.outcome());
        expect(copy.outcome()).toEqual(start(50, [...before, ...after]).match.outcome());
      }),
    );
  });
});

describe("neither sees the other's throw before making its own", () => {
  test('in its view, its candidates, its forks or the events', () => {
    const allThatShows = (hands, luck) => {
      const { match, events } = start(50, hands);
      const view = match.view(1);
      const forks = [view.fork(), view.fork(luck), view.fork().copy().view(0).fork()];
      for (const fork of forks) fork.apply(THROWS.rock);
      const played = forks.map((fork) => [fork.view(0), fork.outcome()]);
      return JSON.stringify([view, view.theirs(-1), view.theirs(view.played), view.candidates(), played, events]);
    };
    fc.assert(
      fc.property(anyHands, fc.nat(), (hands, luck) => {
        const shown = hands.slice(hands.length % 2);
        expect(new Set(HANDS.map((hidden) => allThatShows([...shown, hidden], luck))).size).toBe(1);
      }),
    );
  });

  test("so the second seat's forks meet every hand, while the first seat's keep its own", () => {
    const { match } = start(9, ['paper']);
    const handsIn = (seat) =>
      Array.from({ length: 30 }, (_, luck) => {
        const fork = match.view(seat).fork(luck);
        fork.apply(THROWS.rock);
        return fork.view(0).mine(0);
      });
    expect(new Set(handsIn(1))).toEqual(new Set(HANDS));
    expect(new Set(handsIn(0))).toEqual(new Set(['paper']));
  });
});
