import { type Command, Option } from 'commander';
import { GAMES } from '../../sim/plan.js';
import { makeResultsFolder } from '../../sim/run/disk.js';
import { INTERRUPTED } from '../../sim/stopping.js';
import { resumeCommand, runTournament } from '../../sim/tournament/tournament.js';
import { printable, shellWord } from '../../support/text.js';
import { notEmpty, wholeNumber } from '../options.js';
import { EXIT, note, print, printJson } from '../output.js';
import { addAgentFlags, addRunFlags, type RunFlags, reportFaults, watching } from '../running.js';

interface Flags extends RunFlags {
  games?: number;
  players?: number;
  fixedSeats?: boolean;
  from?: string;
  out?: string;
  resume?: boolean;
  record?: boolean;
}

export function define(command: Command): void {
  const agents: string[] = [];
  const list = new Option('--agents <a,b,…>', 'built-in names or files, each with any :key=value; twice for two seats');
  const single = new Option('--agent <text>', 'one more agent, never split at commas; repeatable');
  addAgentFlags(command, list, single, agents)
    .option(
      '--games <n>',
      `rounded up to whole blocks (default: ${GAMES.default})`,
      wholeNumber('--games', GAMES.min, GAMES.max),
    )
    .option(
      '--players <n>',
      "seats at a table (default: all the agents, up to the game's most)",
      wholeNumber('--players', 1, 4),
    )
    .option('--fixed-seats', 'seat the agents as listed, and not in every order')
    .option('--from <save>', "play a saved game out, with the agents in its players' places", notEmpty('--from'))
    .option('--out <dir>', 'the run folder (default: a new one in results/)', notEmpty('--out'))
    .option('--resume', 'finish the run in --out, or with more --games, extend it')
    .option('--record', 'keep every action, so that any agent can be replayed');
  addRunFlags(command).action((flags: Flags) => {
    // A resumed run's game is its own, unless the user names one.
    const game = command.getOptionValueSource('game') === 'default' ? undefined : flags.game;
    return run({ ...flags, game }, agents.length > 0 ? agents : undefined);
  });
}

async function run(flags: Flags, agents: string[] | undefined): Promise<void> {
  const result = await watching((watchers) =>
    runTournament({ ...flags, ...watchers, agents }, () => makeResultsFolder('run')),
  );
  const { folder = '', stopped } = result;
  if (flags.json) {
    printJson(result);
  } else {
    // Its text-measuring library is slow to load, and would hold up the workers' start.
    const { describeTournament } = await import('../standings.js');
    print(describeTournament(result));
    print(`The files are in ${printable(folder)}`);
    print(`To draw them: nimonspoli report ${shellWord(folder)}`);
  }
  reportFaults(result.faults, folder);
  if (stopped === undefined) return;
  note(`\nThe run stopped early: ${stopped}. The games so far are kept. To go on: ${resumeCommand(folder)}`);
  process.exitCode = stopped === INTERRUPTED ? EXIT.interrupted : EXIT.failed;
}
