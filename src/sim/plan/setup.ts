import type { Kit } from '../../agents/kit.js';
import type { Setup } from '../../engine/game.js';
import { admits, defaultsOf, type Parameters, type Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { Json } from '../../support/json.js';
import { quoted } from '../../support/text.js';
import { rangeOf, readValues } from '../../support/values.js';

/** What a game is played with: its defaults, then its board's files, then what the user set. */
export async function readSetup(
  { game, files }: Kit,
  { config, set = {} }: { config?: string; set?: Values } = {},
): Promise<{ setup: Setup; warnings: string[] }> {
  const chosen = readValues(game.settings, set, '--set key');
  if (files === undefined) {
    if (config !== undefined) throw new InputError(`--config names a board folder, and ${game.name} takes none`);
    return { setup: { settings: { ...defaultsOf(game.settings), ...chosen } }, warnings: [] };
  }
  const { board, settings, warnings } = (await files()).readBoard(config);
  return { setup: { board, settings: { ...defaultsOf(game.settings), ...settings, ...chosen } }, warnings };
}

/** A setup that came as JSON, checked so that the engine can trust it. `where` names its source in the error. */
export async function checkSetup({ game, files }: Kit, setup: unknown, where: string): Promise<Setup> {
  const json = new Json(setup, { source: where }, 'setup');
  return {
    settings: settingsFromJson(game.settings, json.get('settings')),
    ...(json.record().attended !== undefined && { attended: json.get('attended').flag() }),
    ...(await (await files?.())?.checkBoard(setup, where)),
  };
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
