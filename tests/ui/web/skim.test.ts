import { join } from 'node:path';
import { expect, it } from 'vitest';
import { skim } from '../../../src/ui/web/viewer/skim.js';
import { scratch } from '../../support/command.js';

/** In games of the file below. */
const TWO_STRIDES = 2600;
const WINNER = { words: ['rare'], unless: ',0,' };
const FAULT = { words: ['exit', 'threw'] };

/** 20,000 games, of which only one is won by `rare`, with a fault in its other row. */
function fileWith(special: number) {
  const games = Array.from({ length: 20_000 }, (_, game) =>
    game === special
      ? `${game + 1},rare,1,\n${game + 1},usual,0,threw\n`
      : `${game + 1},rare,0,\n${game + 1},usual,1,\n`,
  );
  const path = join(scratch({ 'games.csv': `game,agent,win,fault\n${games.join('')}` }), 'games.csv');
  const gameOf = (line: string) => (/^\d/.test(line) ? Number.parseInt(line, 10) - 1 : undefined);
  return { path, gameReader: async () => gameOf };
}

// The runs of three lie about the ends of the first two strides.
it.each([0, 1294, 1295, 1296, 2508, 2509, 2510, 15_000, 19_999])('stops shortly before game %i', async (special) => {
  const reached = await skim(fileWith(special), 0, [WINNER, FAULT], Infinity);
  expect(reached).toBeLessThanOrEqual(special);
  expect(reached).toBeGreaterThan(special - TWO_STRIDES);
});

it('starts where it is told, and stops when its time is up', async () => {
  const csv = fileWith(100);
  expect(await skim(csv, 101, [WINNER], Infinity)).toBeGreaterThan(20_000 - TWO_STRIDES);
  expect(await skim(csv, 101, [WINNER], 0)).toBe(101);
});
