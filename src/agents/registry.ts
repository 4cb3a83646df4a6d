import { unknownName } from '../support/nearest.js';
import * as bases from './bases.js';
import type { Kit } from './kit.js';
import { kit as nimonspoli } from './nimonspoli/kit.js';
import { kit as rps } from './rps/kit.js';
import { looksLikeFile } from './spec.js';
import { kit as sudoku } from './sudoku/kit.js';
import { kit as ufscar } from './ufscar/kit.js';

/** Each has a folder of rules in `engine/`, and a folder of agents here. */
const KITS = [nimonspoli, ufscar, rps, sudoku] as readonly Kit[];

export const GAME_NAMES: readonly string[] = KITS.map(({ game }) => game.name);
export const DEFAULT_GAME = nimonspoli.game.name;

/** A built-in game by its name, or a user's by the path of its file. */
export async function loadKit(name: string = DEFAULT_GAME): Promise<Kit> {
  if (looksLikeFile(name)) return (await import('./external/file.js')).loadKitFile(name, bases);
  const kit = KITS.find(({ game }) => game.name === name);
  if (kit === undefined) throw unknownName('game', name, GAME_NAMES);
  return kit;
}
