import { join } from 'node:path';
import type { Command } from 'commander';
import { BUDGET, POPULATION, type Population, type PopulationOptions } from '../../sim/experiments/population.js';
import { formatTable } from '../../support/table.js';
import { percent, plural, printable } from '../../support/text.js';
import { points, rateCells, signedPoints } from '../../ui/messages/rates.js';
import { addAgentsFlags, playersOption } from '../run-flags.js';
import { addStudyFlags, budgetOption, study } from '../studies.js';

export function define(command: Command): void {
  addAgentsFlags(command, 'built-in names or files, each once, with any :key=value')
    .addOption(playersOption("the game's most"))
    .addOption(budgetOption(BUDGET));
  addStudyFlags(command).action((flags: PopulationOptions) => study(POPULATION, flags, describe));
}

function describe(result: Population): string {
  const { games, blocks, players, seed, regret, cycles, folder = '' } = result;
  if (regret === undefined) return `${plural(games, 'game')} are too few to say anything.`;
  const rows = result.equilibrium.map(({ agent, share, low, high, gain }) => {
    const residents = result.invasions.filter(({ invader }) => invader === agent).map(({ resident }) => resident);
    const mass = result.alphaRank.find((row) => row.agent === agent)?.mass ?? 0;
    return [
      agent,
      ...rateCells({ winRate: share, low, high }),
      signedPoints(gain),
      percent(mass),
      residents.join(', '),
    ];
  });
  const lines = [
    `Gain is what changing to that agent adds to a win rate at the equilibrium. At 95%, none adds more than ${points(regret.high)} points.`,
    ...cycles.map((cycle) => `A cycle: ${[...cycle, cycle[0]].join(' invades ')}`),
    ...(cycles.length === 0 ? ['No cycle is beyond chance.'] : []),
    `The report is in ${join(folder, 'report.html')}, and the payoffs in ${join(folder, 'payoffs.csv')}`,
  ];
  return [
    `${plural(games, 'game')} in ${plural(blocks, 'block')} at tables of ${players}, seed ${printable(seed)}`,
    formatTable([['Agent', 'Equilibrium', '95% interval', 'Gain', 'α-Rank', 'Invades'], ...rows], 'lrrrrl'),
    lines.map(printable).join('\n'),
  ].join('\n\n');
}
