import type { Kit } from '../../agents/kit.js';
import type { Setup } from '../../engine/game.js';
import { defaultsOf, type Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { readKey, readValues, type Setting } from '../../support/values.js';

/** What a game is played with: its defaults, then its board's files, then what the user set. */
export async function readSetup(
  kit: Kit,
  { config, set = {} }: { config?: string; set?: Values } = {},
): Promise<{ setup: Setup; warnings: string[] }> {
  const { game, files } = kit;
  if (files !== undefined) {
    const { warnings, ...setup } = (await files()).readBoard(config, set);
    return { setup, warnings };
  }
  if (config !== undefined) throw new InputError(`--config names a board folder, and ${game.name} takes none`);
  return { setup: await changeSetup(kit, { settings: defaultsOf(game.settings) }, set), warnings: [] };
}

/** The setup with what the user set. */
export async function changeSetup({ game, files }: Kit, setup: Setup, set: Values): Promise<Setup> {
  if (files !== undefined) return (await files()).changeSetup(setup, set);
  return { ...setup, settings: { ...setup.settings, ...readValues(game.settings, set, '--set key') } };
}

/** The setting that a typed key means. `what` is a phrase for the error, such as "--vary key". */
export async function settingOf({ game, files }: Kit, setup: Setup, typed: string, what: string): Promise<Setting> {
  if (files !== undefined) return (await files()).settingOf(setup, typed, what);
  const key = readKey(game.settings, typed, what);
  return { key, parameter: game.settings[key] };
}

/** A setup that came as JSON, checked so that the engine can trust it. `where` names its source in the error. */
export async function checkSetup({ game, files }: Kit, setup: unknown, where: string): Promise<Setup> {
  const { checkJson, setupSchema } = await import('../../support/json.js');
  const common = checkJson(setupSchema(game.settings), setup, { source: where }, 'setup');
  return { ...common, ...(await (await files?.())?.checkBoard({ ...(setup as Setup), ...common }, where)) };
}
