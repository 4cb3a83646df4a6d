import type { Command } from 'commander';
import { loadFront, loadKit } from '../../games/index.js';
import { TIMEOUT } from '../../sim/plan/plan.js';
import { readSetup } from '../../sim/plan/setup.js';
import { InputError } from '../../support/errors.js';
import type { Language } from '../../ui/messages/language.js';
import { LEADERBOARD } from '../../ui/messages/leaderboard.js';
import { PROMPTS } from '../../ui/messages/prompts.js';
import { Com } from '../../ui/session/com.js';
import { readPlayers } from '../../ui/session/players.js';
import { InputEnded, Quit, Terminal } from '../../ui/terminal/terminal.js';
import { notEmpty, option, seedOrDrawn } from '../options.js';
import { EXIT, warn } from '../output.js';
import { timeoutOption } from '../run-flags.js';

interface Options {
  game: string;
  players?: string;
  load?: string;
  lang: Language;
  config?: string;
  set?: Record<string, string>;
  seed?: string;
  timeout?: number;
}

export function define(command: Command): void {
  command
    .option('--players <list>', 'names and COMs, such as Ana,Budi,com or Ana,com:greedy', notEmpty('--players'))
    .option('--load <file>', 'go on with a saved game', notEmpty('--load'))
    .addOption(option.lang())
    .addOption(option.game())
    .addOption(option.config())
    .addOption(option.set())
    .addOption(option.seed())
    .addOption(timeoutOption())
    .action(run);
}

async function run({ game: name, players, load, lang, config, set = {}, seed, timeout }: Options): Promise<void> {
  Com.timeout = timeout ?? TIMEOUT.default;
  const kit = await loadKit(name);
  const front = await loadFront(name);
  if (front === undefined) throw new InputError(`${name} cannot be played in the terminal`);
  if (load !== undefined && !front.hasSaves) throw new InputError(`--load takes a saved game, and ${name} has none`);
  const { setup, warnings } = await readSetup(kit, { config, set });
  warnings.forEach(warn);

  const terminal = new Terminal(lang);
  try {
    await front.play({
      terminal,
      setup: { ...setup, attended: true },
      config,
      set,
      players: players === undefined ? undefined : readPlayers(players),
      load,
      seed: () => (seed ??= seedOrDrawn(undefined)),
      async onFinish(match) {
        // Imported late, since it is slow to load and most matches are minutes from needing it.
        const { recordMatch } = await import('../../ui/session/leaderboard.js');
        if ((await recordMatch(match, lang, warn)) === 'repeated') terminal.say(LEADERBOARD[lang].repeated);
      },
    });
  } catch (error) {
    if (error instanceof Quit) return terminal.say(PROMPTS[lang].goodbye);
    if (!(error instanceof InputEnded)) throw error;
    process.exitCode = error.interrupted ? EXIT.interrupted : EXIT.done;
  } finally {
    terminal.close();
  }
}
