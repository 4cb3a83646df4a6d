import { expect, test } from 'vitest';
import { Evaluator } from '../../../../src/agents/nimonspoli/champion/evaluator.js';
import { shippedWeights } from '../../../../src/agents/nimonspoli/champion/weights.js';
import { kit } from '../../../../src/agents/nimonspoli/kit.js';
import { Luck } from '../../../../src/engine/luck.js';
import { stateOf } from '../../../../src/engine/nimonspoli/match.js';
import { deriveKey } from '../../../../src/engine/stream.js';
import { checkInvariants } from '../../../../src/games/nimonspoli/testing/index.js';
import { redraw } from '../../../../src/games/nimonspoli/training/draws.js';
import { Line } from '../../../../src/games/nimonspoli/training/line.js';
import { builtIn } from '../../../support/duel.js';
import { Scenario } from '../../../support/scenario.js';
import { setupOf } from '../../../support/setup.js';

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const variance = (values: number[]) => mean(values.map((value) => value ** 2)) - mean(values) ** 2;

test('a card that is drawn again is each card of the deck as often, and its luck is zero on average', () => {
  const start = new Scenario([{ hand: ['teleport'] }, {}], { deck: ['lasso', 'lasso', 'shield'] }).match;
  const draws = Array.from({ length: 2000 }, (_, key) => key).map((key) => {
    const match = start.copy();
    const [luck] = redraw(stateOf(match), deriveKey(1, key));
    if (key < 20) checkInvariants(match);
    return { kind: match.view(0).hand[0].kind, luck };
  });
  const shares = ['teleport', 'lasso', 'shield'].map((kind) => mean(draws.map((draw) => Number(draw.kind === kind))));
  expect(shares).toEqual([0.25, 0.5, 0.25].map((share) => expect.closeTo(share, 1.3)));
  expect(mean(draws.map(({ luck }) => luck))).toBeCloseTo(0, 1.5);
});

test('taking the luck out of a result leaves its mean, and less than half of its variance', () => {
  const evaluator = new Evaluator(shippedWeights().weights);
  const start = kit.game.prepare(setupOf({ set: { MAX_TURN: 5 } }));
  const games = Array.from({ length: 200 }, (_, key) => {
    const line = new Line(start(2, new Luck(key)), 0, evaluator, key);
    line.play([builtIn('expert'), builtIn('expert')], Infinity);
    return { won: line.steps.at(-1).chances[0], luck: line.steps.reduce((sum, { luck }) => sum + luck[0], 0) };
  });
  const lucks = games.map(({ luck }) => luck);
  expect(Math.abs(mean(lucks))).toBeLessThan(3 * Math.sqrt(variance(lucks) / games.length));
  expect(variance(games.map(({ won, luck }) => won - luck))).toBeLessThan(variance(games.map(({ won }) => won)) / 2);
});
