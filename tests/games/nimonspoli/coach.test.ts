import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOBODY } from '../../../src/engine/game.js';
import { ROLL } from '../../../src/engine/nimonspoli/actions.js';
import { CARD_KINDS } from '../../../src/engine/nimonspoli/cards.js';
import { NimonspoliCoach } from '../../../src/games/nimonspoli/coach.js';
import { describeHint } from '../../../src/games/nimonspoli/messages/advice.js';
import { Wording } from '../../../src/games/nimonspoli/messages/wording.js';
import { arbitraryPlay } from '../../../src/games/nimonspoli/testing/index.js';
import { openMatch } from '../../../src/games/nimonspoli/testing/test-game.js';
import { DEFAULT_BOARD, stopOn } from '../../support/scenario.js';

const coach = new NimonspoliCoach();
const NAMES = ['Ana', 'Budi', 'Citra', 'Dewi'];

/** Runs the check at positions of random play, under any rules, where someone has to decide. */
function atAnyDecision(check, numRuns, fixed?) {
  const property = fc.property(arbitraryPlay(fixed), (game) => {
    const match = openMatch(game);
    fc.pre(match.actor !== NOBODY);
    check(match, match.view(match.actor));
  });
  fc.assert(property, { numRuns });
}

test('a hint has legal options, best first, which can be worded, and it knows nothing that the seat does not', () => {
  atAnyDecision((match, view) => {
    const { options, limit } = coach.hint(view);
    const chances = options.map(({ chance }) => chance);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(chances[0] <= 1 && chances.at(-1) >= 0).toBe(true);
    for (const { actions } of options) {
      const copy = match.copy();
      expect(actions.map((action) => copy.apply(action)).filter(Boolean)).toEqual([]);
      for (const lang of ['en', 'id'] as const) expect(coach.describe(view, actions, NAMES, lang)).toMatch(/^[a-z]+/);
    }
    // A fork has other dice, another deck and other hands.
    expect(coach.hint(view.fork(7).view(view.seat))).toEqual({ options, limit });
  }, 40);
});

test("an auction's hint says how far to bid, which is about the lot's mortgage value or more", () => {
  const view = stopOn('JKT').act('decline').view(1);
  const hint = coach.hint(view);
  expect(hint.limit).toBeGreaterThan(0.9 * view.tile(view.lot).mortgage);
  expect(hint.limit).toBeLessThan(2 * view.tile(view.lot).price);
  const lines = describeHint(new Wording(view, NAMES, 'id'), view, hint, 'id');
  expect(lines.join('\n')).toMatch(new RegExp(`\\d,\\d%  .*JKT\\), dan sampai M${hint.limit} jika perlu`));
});

test('the luck of a roll averages to nothing over the 36 ways that the dice fall', () => {
  const tiles = DEFAULT_BOARD.tiles.map((tile) =>
    ['chance', 'chest'].includes(tile.type) ? { ...tile, type: 'parking' } : tile,
  );
  let largest = 0;
  atAnyDecision(
    (match, view) => {
      fc.pre(view.check(ROLL) === undefined && !view.jailed && view.doubles < 2);
      const sums = NAMES.map(() => 0);
      for (let roll = 0; roll < 36; roll++) {
        const copy = match.copy();
        copy.setDice(1 + (roll % 6), 1 + Math.floor(roll / 6));
        for (const [seat, luck] of coach.luckOf(copy, ROLL).entries()) {
          sums[seat] += luck / 36;
          largest = Math.max(largest, Math.abs(luck));
        }
      }
      for (const sum of sums) expect(sum).toBeCloseTo(0, 5);
    },
    5,
    { board: { ...DEFAULT_BOARD, tiles }, settings: { MAX_TURN: 15, SALDO_AWAL: 1000 } },
  );
  expect(largest).toBeGreaterThan(0.01);
});

test('the luck of a skill card averages to nearly nothing over the deals that its seat cannot tell apart', () => {
  const settings = { MAX_TURN: 3, 'cards.teleport': 2, 'cards.discount': 2 };
  const match = openMatch({ board: DEFAULT_BOARD, players: 2, seed: '1', settings });
  while (match.view(0).question !== 'finish') match.apply(match.candidates()[0]);
  const lucks = Array.from({ length: 40 }, (_, deal) => coach.luckOf(match.view(1).fork(deal), { type: 'end' })[1]);
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  expect(Math.abs(mean(lucks))).toBeLessThan(mean(lucks.map(Math.abs)) / 2);
});

test('a plan is worded as things stand at each of its steps', () => {
  const settings = { MAX_TURN: 15, handLimit: 1 };
  const match = openMatch({ board: DEFAULT_BOARD, players: 2, seed: '1', settings });
  while (match.view(0).question !== 'discard') match.apply(match.candidates()[0]);
  const view = match.view(match.actor);
  const [dropped, kept] = view.hand.map(({ kind }) => kind);
  const words = coach.describe(
    view,
    [
      { type: 'discard', card: 0 },
      { type: 'useCard', card: 0 },
    ],
    NAMES,
    'en',
  );
  expect(dropped).not.toBe(kept);
  expect(words).toMatch(new RegExp(`^discard ${dropped}Card.*, then use ${kept}Card`, 'i'));

  const tiles = (type, list) => list.map((tile) => ({ type, tile }));
  expect(
    coach.describe(view, [...tiles('mortgage', [6, 8, 9, 11, 13]), ...tiles('build', [1, 3, 1])], NAMES, 'en'),
  ).toBe(
    'mortgage BOGOR (BGR), DEPOK (DPK), BEKASI (BKS) and 2 more, then build on GARUT (GRT) ×2 and TASIKMALAYA (TSK)',
  );
});

test("a special tile is named in the reader's language, unless the board has a name of its own for it", () => {
  const teleports = (board, lang) => {
    const settings = { ...Object.fromEntries(CARD_KINDS.map((kind) => [`cards.${kind}`, 0])), 'cards.teleport': 2 };
    const view = openMatch({ board, players: 2, seed: '1', settings }).view(0);
    return coach.describe(view, [{ type: 'useCard', card: 0, target: 10 }], NAMES, lang);
  };
  const tiles = DEFAULT_BOARD.tiles.with(10, { ...DEFAULT_BOARD.tiles[10], name: 'Nusakambangan' });
  expect(teleports(DEFAULT_BOARD, 'en')).toBe('use TeleportCard on Jail (PEN)');
  expect(teleports(DEFAULT_BOARD, 'id')).toContain('Penjara (PEN)');
  expect(teleports({ ...DEFAULT_BOARD, tiles }, 'en')).toContain('Nusakambangan (PEN)');
});
