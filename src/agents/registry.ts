import { unknownName } from '../support/nearest.js';
import type { Kit } from './kit.js';
import { looksLikeFile } from './spec.js';

/** Each has a folder of rules in `engine/`, and one here with a `kit.ts`. */
export const GAME_NAMES: readonly string[] = ['nimonspoli', 'ufscar', 'rps', 'sudoku'];
export const DEFAULT_GAME = 'nimonspoli';

/** A built-in game by its name, or a user's by the path of its file. Only the one that is asked for is loaded. */
export async function loadKit(game: string = DEFAULT_GAME): Promise<Kit> {
  if (looksLikeFile(game)) return (await import('./external/file.js')).loadKitFile(game);
  if (!GAME_NAMES.includes(game)) throw unknownName('game', game, GAME_NAMES);
  const { kit }: { kit: Kit } = await import(`../agents/${game}/kit.ts`);
  return kit;
}
