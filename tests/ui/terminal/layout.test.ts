import { expect, test } from 'vitest';
import { wrapped } from '../../../src/ui/terminal/layout.js';

test('a long line is broken between words, by the room that they take on the screen', () => {
  expect(wrapped('Ana pays 美咲さん M50 in rent.', 16)).toEqual(['Ana pays', '美咲さん M50 in', 'rent.']);
  expect(wrapped('\x1b[31mRoll first.\x1b[39m', 11)).toHaveLength(1);
  expect(wrapped('  npx nimonspoli play --load game.txt', 16)).toHaveLength(1);
});
