import type { Command } from 'commander';
import { loadFront, loadKit } from '../../games/index.js';
import type { Named } from '../../sim/store/manifest.js';
import { GAME_NUMBER } from '../../sim/store/stored-games.js';
import type { Language } from '../../ui/messages/language.js';
import { reviewLines } from '../../ui/review/lines.js';
import { reviewGame } from '../../ui/review/stored.js';
import { print, printJson } from '../output.js';
import { addStoredGameFlags } from '../run-flags.js';

interface Flags extends Named {
  lang: Language;
  json?: boolean;
}

export function define(command: Command): void {
  addStoredGameFlags(command, GAME_NUMBER).action(show);
}

async function show(folder: string, number: number, { json, ...options }: Flags): Promise<void> {
  const review = await reviewGame({ loadKit, loadFront }, folder, number, options);
  if (json) printJson(review);
  else print(reviewLines(review, options.lang).join('\n'));
}
