import type { Command } from 'commander';
import { GAME_NAMES, loadFront } from '../../games/index.js';
import { InputError } from '../../support/errors.js';
import { unknownName } from '../../support/nearest.js';
import { formatTable } from '../../support/table.js';
import type { Language } from '../../ui/messages/language.js';
import { LEADERBOARD, leaderboardRows } from '../../ui/messages/leaderboard.js';
import { readLeaderboard } from '../../ui/session/leaderboard.js';
import { option } from '../options.js';
import { print, printJson, warn } from '../output.js';

export function define(command: Command): void {
  command.addOption(option.game()).addOption(option.lang()).addOption(option.json()).action(run);
}

async function run({ game, lang, json }: { game: string; lang: Language; json?: boolean }): Promise<void> {
  if (!GAME_NAMES.includes(game)) throw unknownName('game', game, GAME_NAMES);
  const instead = (await loadFront(game))?.scoresInstead;
  if (instead !== undefined) throw new InputError(`${game} has high scores instead: ${instead}`);
  const profiles = (await readLeaderboard(lang, warn)).filter((profile) => profile.game === game);
  const { columns, empty } = LEADERBOARD[lang];
  if (json) printJson({ game, players: profiles.map(({ game: _, ...player }) => player) });
  else print(profiles.length === 0 ? empty : formatTable([columns, ...leaderboardRows(profiles, lang)], 'rllrrrr'));
}
