import type { Game, Setup } from '../engine/game.js';
import { admits, defaultsOf, type Parameters, type Values } from '../engine/parameters.js';
import { InputError } from '../support/errors.js';
import { quoted } from '../support/text.js';
import { rangeOf, readValues } from '../support/values.js';
import { readBoard } from './board-folder.js';
import { boardFromJson } from './boards/from-json.js';
import { Json } from './json.js';
import { positionFromJson } from './saves/from-json.js';

type Named = Pick<Game, 'name' | 'settings'>;

function hasBoard(game: Named): boolean {
  return game.name === 'nimonspoli';
}

/** What a game is played with: its defaults, then its board's files, then what the user set. */
export function readSetup(
  game: Named,
  { config, set = {} }: { config?: string; set?: Values } = {},
): { setup: Setup; warnings: string[] } {
  const chosen = readValues(game.settings, set, '--set key');
  if (!hasBoard(game)) {
    if (config !== undefined) throw new InputError(`--config names a board folder, and ${game.name} takes none`);
    return { setup: { settings: { ...defaultsOf(game.settings), ...chosen } }, warnings: [] };
  }
  const { board, settings, warnings } = readBoard(config);
  return { setup: { board, settings: { ...defaultsOf(game.settings), ...settings, ...chosen } }, warnings };
}

/** A setup that came as JSON, checked so that the engine can trust it. `where` names its source in the error. */
export function checkSetup(game: Named, setup: unknown, where: string): Setup {
  const json = new Json(setup, { source: where }, 'setup');
  const { attended, position } = json.record();
  const checked = {
    settings: settingsFromJson(game.settings, json.get('settings')),
    ...(attended !== undefined && { attended: json.get('attended').flag() }),
  };
  if (!hasBoard(game)) return checked;
  const board = boardFromJson(json.get('board'));
  if (position === undefined) return { board, ...checked };
  return { board, ...checked, position: positionFromJson(json.get('position'), board) };
}

/** A setting that is left out has its default, so that files outlive the adding of a rule option. */
export function settingsFromJson(declared: Parameters, json: Json): Values {
  const given = json.record();
  for (const [key, value] of Object.entries(given)) {
    json.must(Object.hasOwn(declared, key), `not have the unknown setting ${quoted(key)}`);
    json.get(key).must(admits(declared[key], value), `be ${rangeOf(declared[key])}`);
  }
  return { ...defaultsOf(declared), ...(given as Values) };
}
