import type { Command } from 'commander';
import { loadFront, loadKit } from '../../games/index.js';
import { TIMEOUT } from '../../sim/plan/plan.js';
import { readSetup } from '../../sim/plan/setup.js';
import { InputError } from '../../support/errors.js';
import { LEADERBOARD } from '../../ui/messages/leaderboard.js';
import { PROMPTS } from '../../ui/messages/prompts.js';
import { Com } from '../../ui/session/com.js';
import { readPlayers } from '../../ui/session/players.js';
import { InputEnded, Quit, Terminal } from '../../ui/terminal/terminal.js';
import { addMatchFlags, type MatchFlags, option, seedOrDrawn } from '../options.js';
import { EXIT, warn } from '../output.js';
import { timeoutOption } from '../run-flags.js';

interface Flags extends MatchFlags {
  game: string;
  timeout?: number;
}

export function define(command: Command): void {
  addMatchFlags(command, 'names and COMs').addOption(option.game()).addOption(timeoutOption()).action(run);
}

async function run({ game: name, players, load, lang, config, set = {}, seed, timeout }: Flags): Promise<void> {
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
        // This is slow to load, and is not needed until a match ends.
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
