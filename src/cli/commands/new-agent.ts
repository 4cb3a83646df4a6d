import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_GAME, loadKit } from '../../games/index.js';
import { makeFolder } from '../../sim/store/disk.js';
import { causeOf, codeOf, InputError } from '../../support/errors.js';
import { packagePath } from '../../support/package.js';
import { printable, shellWord } from '../../support/text.js';
import { option } from '../options.js';
import { print } from '../output.js';

export function define(command: Command): void {
  command.argument('<file>', 'the file to make: .ts, .js or .mjs').addOption(option.game()).action(run);
}

async function run(file: string, { game }: { game: string }): Promise<void> {
  const { demonstration } = await loadKit(game);
  // Each starter is valid as TypeScript and as JavaScript.
  const starter = packagePath('templates', `${game}.ts`);
  if (!existsSync(starter)) throw new InputError(`there is no starter agent for ${printable(game)}`);
  if (!/\.m?[jt]s$/.test(file)) throw new InputError(`${printable(file)} must end in .ts, .js or .mjs`);

  makeFolder(dirname(file));
  try {
    writeFileSync(file, readFileSync(starter), { flag: 'wx' });
  } catch (error) {
    throw new InputError(
      `cannot write ${printable(file)}: ${codeOf(error) === 'EEXIST' ? 'it exists already' : causeOf(error)}`,
    );
  }

  const path = isAbsolute(file) || /^\.\.?\//.test(file) ? file : `./${file}`;
  const gameFlag = game === DEFAULT_GAME ? '' : ` --game ${game}`;
  print(`Wrote ${printable(file)}. To try it:`);
  print(`  nimonspoli tournament${gameFlag} --agent ${shellWord(path)} --agent ${demonstration.at(-1)} --games 1000`);
}
