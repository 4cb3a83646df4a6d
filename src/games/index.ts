import { BaseAgent } from '../agents/base.js';
import type { Kit } from '../agents/kit.js';
import { kit as nimonspoli } from '../agents/nimonspoli/kit.js';
import { kit as rps } from '../agents/rps/kit.js';
import { looksLikeFile } from '../agents/spec.js';
import { kit as sudoku } from '../agents/sudoku/kit.js';
import { kit as ufscar } from '../agents/ufscar/kit.js';
import { unknownName } from '../support/nearest.js';
import type { Front } from '../ui/front.js';

interface Registered extends Kit {
  front(): Promise<{ front: Front<never> }>;
}

/** The built-in games. The first is the default. What a worker thread does not need is imported at its first use. */
const GAMES = [
  {
    ...nimonspoli,
    front: () => import('./nimonspoli/front.js'),
    files: async () => (await import('./nimonspoli/files/setup.js')).files,
  },
  { ...ufscar, front: () => import('./ufscar/front.js') },
  { ...rps, front: () => import('./rps/front.js') },
  { ...sudoku, front: () => import('./sudoku/front.js') },
] as readonly Registered[];

export const GAME_NAMES: readonly string[] = GAMES.map(({ game }) => game.name);
export const DEFAULT_GAME = GAME_NAMES[0];

/** A built-in game by its name, or a user's by the path of its file. */
export async function loadKit(name: string = DEFAULT_GAME): Promise<Kit> {
  if (looksLikeFile(name)) {
    const { loadKitFile } = await import('../agents/external/file.js');
    return loadKitFile(name, Object.assign({ BaseAgent }, ...GAMES.map(({ classes }) => classes)));
  }
  const kit = GAMES[GAME_NAMES.indexOf(name)];
  if (kit === undefined) throw unknownName('game', name, GAME_NAMES);
  return kit;
}

/** How a game is shown to people. A user's game has no front. */
export async function loadFront(name: string): Promise<Front | undefined> {
  return (await GAMES[GAME_NAMES.indexOf(name)]?.front())?.front as Front | undefined;
}
