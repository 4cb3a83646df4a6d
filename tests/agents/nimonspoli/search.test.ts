import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryGame, openMatch } from '../../../src/games/nimonspoli/testing/index.js';
import { builtIn } from '../../support/duel.js';
import { playOut } from '../../support/play-out.js';
import { Scenario, type Seat, stopOn } from '../../support/scenario.js';

test('it plays legally on any board, and the same game twice', () => {
  const property = fc.property(arbitraryGame(), fc.nat(5), (game, horizon) => {
    const play = () =>
      playOut(openMatch(game), [
        builtIn('search', { rollouts: 8, horizon }),
        ...[1, 2, 3].map(() => builtIn('expert')),
      ]);
    expect(play()).toEqual(play());
  });
  fc.assert(property, { seed: 4, numRuns: 3 });
});

test('it lassoes the rival who threatens to win, and not the one who would lose the most', () => {
  const seats: Seat[] = [{ at: 'PEN', hand: ['lasso'] }, { cash: 50, at: 'IKN' }, { at: 'JKT' }];
  const game = new Scenario(seats, { round: 15 });
  expect(builtIn('search').decide(game.view())).toEqual(game.action('useCard', 0, 2));
});

test("its choice does not depend on the other seats' hidden cards", () => {
  const choiceAgainst = (hand: Seat['hand']) => {
    const game = new Scenario([{ at: 'MGL', hand: ['teleport', 'shield'] }, { hand }], { round: 14 });
    const agent = builtIn('search', { rollouts: 40, horizon: 4, doubt: 0 });
    let reason = '';
    agent.onReason = (text) => {
      reason = text;
    };
    return [agent.decide(game.view()), reason];
  };
  expect(choiceAgainst(['teleport', 'lasso'])).toEqual(choiceAgainst(['demolition', 'shield']));
});

/** Plays out the open auction, with search in seat 0 and an expert in seat 1. */
function auction(game: Scenario): Scenario {
  const agents = [builtIn('search'), builtIn('expert')];
  while (game.view().lot >= 0) game.match.apply(agents[game.match.actor].decide(game.view(game.match.actor)));
  return game;
}

test('it wins a bargain for the least that a rival cannot beat', () => {
  const game = auction(stopOn('JKT', [{ cash: 1000 }, { cash: 200 }]));
  expect(game.holding('JKT').owner).toBe(0);
  expect(game.cash).toEqual([800, 200]);
});

test('it makes a rival pay in full for a street that is of no use to itself', () => {
  const game = auction(new Scenario([{}, { at: 34 }], { round: 15, current: 1 }).roll(1, 2).act('decline'));
  expect(game.holding('JKT').owner).toBe(1);
  expect(game.cash).toEqual([1000, 700]);
});
