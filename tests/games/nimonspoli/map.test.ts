import { expect, test } from 'vitest';
import { CARD_KINDS, CARDS } from '../../../src/engine/nimonspoli/cards.js';
import { mapOf } from '../../../src/games/nimonspoli/map.js';
import { setupOf } from '../../support/setup.js';

test('a move counts as a landing, unless a card has only dragged the player there', () => {
  const lands = (cause) => {
    const landings = [];
    const observe = mapOf(setupOf()).watch({ accounts: [], land: (tile) => landings.push(tile) });
    observe({ type: 'moved', seat: 0, from: 0, to: 3, cause });
    return landings.includes(3);
  };
  expect(['dice', 'moveCard', 'teleport', 'lasso', 'swap'].filter(lands)).toEqual(['dice', 'moveCard', 'teleport']);
  expect(CARD_KINDS.filter((kind) => CARDS[kind].drags && lands(kind))).toEqual([]);
});
