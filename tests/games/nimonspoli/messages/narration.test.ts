import { expect, test } from 'vitest';
import { kit } from '../../../../src/agents/nimonspoli/kit.js';
import { Luck } from '../../../../src/engine/luck.js';
import { endingLine, narrate } from '../../../../src/games/nimonspoli/messages/narration.js';
import { Wording } from '../../../../src/games/nimonspoli/messages/wording.js';
import { playOut } from '../../../support/play-out.js';
import { setupOf } from '../../../support/setup.js';

const setup = setupOf({ set: { MAX_TURN: 40, jailFreeCard: true } });
const [en, id] = ['en', 'id'].map((lang) => new Wording(setup, ['Ana', 'Budi', 'Citra', 'De\x1bwi'], lang));

test('every event is one printable line, with the same figures in both languages', () => {
  const figures = (line: string) =>
    line
      .replace(/(?<=\d)[.,](?=\d)/g, '')
      .match(/\d+/g)
      ?.sort();
  const told = new Map();
  for (let block = 0; block < 20; block++) {
    const match = kit.game.prepare(setup)(4, Luck.ofBlock('told', block), (event) => {
      const [english, indonesian] = [narrate(en, event, true), narrate(id, event, true)];
      // A few of each type are enough, and most events are bids.
      told.set(event.type, (told.get(event.type) ?? 0) + 1);
      if (told.get(event.type) > 40) return;
      expect(english + indonesian).not.toMatch(/undefined|NaN|\[object|\p{Cc}/u);
      expect(indonesian).not.toBe(english);
      expect(figures(indonesian)).toEqual(figures(english));
    });
    playOut(
      match,
      ['random', 'greedy', 'expert', 'passive'].map((name) => new kit.agents[name]()),
    );
  }
  expect(told.size).toBe(38);
});

test("money is written in each language's way", () => {
  expect([en.money(1_234_500), id.money(1500), en.money(0)]).toEqual(['M1,234,500', 'M1.500', 'M0']);
});

test.each([
  [15, 14, false],
  [15, 15, true],
  [15, 20, true],
  [0, 20, false],
])('with MAX_TURN %i, whether round %i is told as the last is %s', (MAX_TURN, round, isLast) => {
  const note = new Wording(setupOf({ set: { MAX_TURN } }), [], 'en').lastRoundNote(round);
  expect(note).toEqual(isLast ? expect.stringContaining('This is the last round.') : undefined);
});

test.each([
  ['cash', [700, 600], [0, 5], [1, 2], 'The most cash wins.'],
  ['wealth', [600, 700], [5, 0], [2, 1], 'The most wealth wins.'],
  ['cash', [700, 700], [1, 0], [1, 2], 'The leaders have the same cash, so the most properties win.'],
  ['cash', [700, 700], [1, 1], [2, 1], 'so the most skill cards win.'],
  ['wealth', [700, 700], [1, 1], [1, 1], 'so they share the win.'],
])('an ending by %s of %j with %j properties gives its true reason', (winBy, scores, properties, ranks, reason) => {
  const words = new Wording(setupOf({ set: { winBy } }), ['Ana', 'Budi'], 'en');
  const seats = ranks.map((rank, seat) => ({ rank, won: rank === 1, score: scores[seat], measures: [] }));
  expect(endingLine(words, { end: 'limit', rounds: 15, seats }, (seat) => properties[seat])).toContain(reason);
});
