import { describe, expect, test } from 'vitest';
import { GAME_NAMES, loadKit } from '../../src/games/index.js';
import { playGolden, readPins } from './golden.js';

const pins = readPins();
const PIN = 'run `npm run build && node tests/released/golden.js`';

for (const game of GAME_NAMES) {
  const { agents } = await loadKit(game);
  describe(game, () => {
    test.each(Object.keys(agents))('%s plays the games that are pinned for its revision', async (agent) => {
      const { name, pin } = await playGolden(game, agent);
      expect(pins[name], `"${name}" has no pin yet: ${PIN}`).toBeDefined();
      expect(
        pin,
        `Stored runs would replay wrongly. If ${agent} changed on purpose, raise its revision and ${PIN}`,
      ).toEqual(pins[name]);
    });
  });
}
