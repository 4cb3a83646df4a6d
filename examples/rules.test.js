// Run it with: node --test rules.test.js
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Agent } from 'nimonspoli';
import { arbitraryGame, arbitraryPlay, checkGame, checkInvariants, openMatch } from 'nimonspoli/testing';

const RUNS = { numRuns: 20 };

class Saver extends Agent {
  buy(view) {
    return view.cash - view.cost({ type: 'buy' }) >= 300;
  }
}

test('my agent plays any game legally', () =>
  fc.assert(
    fc.asyncProperty(arbitraryGame(), async (game) => {
      await checkGame(game, { agents: [Saver] });
    }),
    RUNS,
  ));

test('with no fine, nobody goes into debt to leave jail', () => {
  const onStep = (_match, events) => {
    assert(!events.some((event) => event.type === 'inDebt' && event.charge === 'fine'));
  };
  return fc.assert(
    fc.asyncProperty(arbitraryGame({ settings: { JAIL_FINE: 0 } }), async (game) => {
      await checkGame(game, { onStep });
    }),
    RUNS,
  );
});

test('a fork is a sound game, wherever it is taken', () => {
  fc.assert(
    fc.property(arbitraryPlay(), (play) => checkInvariants(openMatch(play).view(0).fork())),
    RUNS,
  );
});
