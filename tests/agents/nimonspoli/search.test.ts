import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arbitraryGame, openMatch } from '../../../src/testing/index.js';
import { builtIn } from '../../support/duel.js';
import { playOut } from '../../support/play-out.js';
import { Scenario, type Seat } from '../../support/scenario.js';

test('it plays legally on any board, and the same game twice', () => {
  const property = fc.property(arbitraryGame(), fc.nat(5), (game, horizon) => {
    const play = () =>
      playOut(openMatch(game), [
        builtIn('search', { rollouts: 8, horizon }),
        ...[1, 2, 3].map(() => builtIn('expert')),
      ]);
    expect(play()).toEqual(play());
  });
  fc.assert(property, { seed: 4, numRuns: 10 });
});

test('it lassoes the rival who threatens to win, and not the one who would lose the most', () => {
  const seats: Seat[] = [{ at: 'PEN', hand: ['lasso'] }, { cash: 50, at: 'IKN' }, { at: 'JKT' }];
  const game = new Scenario(seats, { round: 15 });
  expect(builtIn('search').decide(game.view())).toEqual(game.action('useCard', 0, 2));
});

test("its choice does not depend on the other seats' hidden cards", () => {
  const choiceAgainst = (hand: Seat['hand']) => {
    const game = new Scenario([{ at: 'MGL', hand: ['teleport', 'shield'] }, { hand }]);
    const agent = builtIn('search', { rollouts: 40, horizon: 4, doubt: 0 });
    let reason = '';
    agent.onReason = (text) => {
      reason = text;
    };
    return [agent.decide(game.view()), reason];
  };
  expect(choiceAgainst(['teleport', 'lasso'])).toEqual(choiceAgainst(['demolition', 'shield']));
});
