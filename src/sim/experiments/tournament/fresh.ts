import type { LoadKit } from '../../../agents/kit.js';
import { InputError } from '../../../support/errors.js';
import { printable } from '../../../support/text.js';
import type { Executor } from '../../executors/executor.js';
import { blockSize, inWholeBlocks, planStage, planTables, type Stage } from '../../plan/plan.js';
import { headOf, jobOf, type Manifest, type Run } from '../../store/manifest.js';
import { planField } from '../field.js';
import type { TournamentOptions } from './options.js';

/** Checks all the options of a new tournament. It makes no file. */
export async function planRun(
  executor: Executor,
  loadKit: LoadKit,
  options: TournamentOptions,
): Promise<Omit<Run, 'folder'>> {
  const plain = await planStage(loadKit, options);
  const start = options.from === undefined ? undefined : await planStart(plain, options.from, options);
  const stage = start?.stage ?? plain;
  const { kit, base } = stage;
  const fixedSeats = start !== undefined || options.fixedSeats === true;
  const { agents, listed } = await planField(executor, stage, start?.texts ?? options.agents ?? kit.demonstration);
  const tables = planTables(kit.game, listed, options.players, fixedSeats);

  const manifest: Manifest = {
    ...headOf(stage),
    seed: base.seed,
    games: inWholeBlocks(options, blockSize(tables)),
    ...tables,
    timeout: base.timeout,
    record: options.record === true,
    repeatable: true,
    agents,
    settings: base.setup.settings,
    board: base.setup.board,
    position: base.setup.position,
    seatNames: start?.names,
  };
  return { manifest, kit, job: jobOf(manifest, kit) };
}

/** The agents take the save's players' places in the order that it lists them, which need not be the turn order. */
export async function planStart(
  { kit, base, signal }: Stage,
  path: string,
  { agents = kit.demonstration.slice(0, 1), set, onWarning }: TournamentOptions,
): Promise<{ stage: Stage; texts: string[]; names: string[] }> {
  if (kit.files === undefined) throw new InputError(`--from names a save, and ${kit.game.name} has none`);
  const { setup, names, listed, warnings } = await (await kit.files()).readStart(path, base.setup, set);
  for (const warning of warnings) onWarning?.(warning);
  if (agents.length !== 1 && agents.length !== names.length) {
    const players = printable(listed.map((seat) => names[seat]).join(', '));
    throw new InputError(
      `--agents lists ${agents.length}, but the save's players are ${players}. Give one agent for each, or one for all`,
    );
  }
  const texts = names.map((_, seat) => agents[listed.indexOf(seat) % agents.length]);
  return { stage: { kit, signal, base: { ...base, setup } }, texts, names };
}
