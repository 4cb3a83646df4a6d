import { once } from 'node:events';
import type { Command } from 'commander';
import { loadKit } from '../../games/index.js';
import { exportRun } from '../../sim/analysis/export.js';
import type { Named } from '../../sim/store/manifest.js';
import { GAME_NUMBER } from '../../sim/store/stored-games.js';
import { notEmpty, numberOption } from '../options.js';
import { addTrustFlags, workersOption } from '../run-flags.js';

interface Flags extends Named {
  decisions?: boolean;
  from?: number;
  to?: number;
  workers?: number;
}

export function define(command: Command): void {
  addTrustFlags(command)
    .argument('<run-dir>', 'a run folder', notEmpty('the run folder'))
    .option('--decisions', 'a row for each decision, and not for each event')
    .addOption(numberOption('--from <n>', "the first game's number", GAME_NUMBER))
    .addOption(numberOption('--to <n>', "the last game's number", GAME_NUMBER, "the run's last"))
    .addOption(workersOption())
    .action(write);
}

async function write(folder: string, { decisions, ...options }: Flags): Promise<void> {
  const batches = exportRun(loadKit, folder, decisions ? 'decisions' : 'events', 'csv', options);
  let begun = false;
  for await (const { columns, bytes } of batches) {
    if (!begun) process.stdout.write(`${columns.join(',')}\n`);
    begun = true;
    if (!process.stdout.write(bytes)) await once(process.stdout, 'drain');
  }
}
