import type { Command } from 'commander';
import type { Parameters } from '../../engine/parameters.js';
import { loadKit } from '../../games/index.js';
import { formatTable } from '../../support/table.js';
import { rangeOf } from '../../support/values.js';
import { option } from '../options.js';
import { print, printJson } from '../output.js';

export function define(command: Command): void {
  command.addOption(option.game()).addOption(option.json()).action(run);
}

async function run(options: { game: string; json?: boolean }): Promise<void> {
  const kit = await loadKit(options.game);
  const agents = Object.entries(kit.agents).map(([name, { about = '', parameters }]) => ({ name, about, parameters }));
  if (options.json) {
    printJson({ game: kit.game.name, agents, settings: kit.game.settings });
    return;
  }
  const headings = formatTable(agents.map(({ name, about }) => [name, about])).split('\n');
  agents.forEach(({ parameters }, at) => {
    print(headings[at]);
    printParameters(parameters, ':');
  });
  print('\nSettings, for --set:');
  printParameters(kit.game.settings, '');
}

function printParameters(parameters: Parameters, prefix: string): void {
  const rows = Object.entries(parameters).map(([key, parameter]) => [
    `    ${prefix}${key}=${parameter.default}`,
    `${parameter.about ?? ''} (${rangeOf(parameter)})`.trimStart(),
  ]);
  if (rows.length > 0) print(formatTable(rows));
}
