import { join } from 'node:path';
import type { Command } from 'commander';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import { loadKit } from '../../games/index.js';
import { MESSAGES } from '../../games/nimonspoli/messages/catalogue.js';
import { Slots } from '../../games/nimonspoli/web/server/slots.js';
import { Table } from '../../games/nimonspoli/web/server/table.js';
import { readSetup } from '../../sim/plan/setup.js';
import { dataFolder } from '../../support/data-folder.js';
import { shellWord } from '../../support/text.js';
import type { Language } from '../../ui/messages/language.js';
import { readPlayers } from '../../ui/session/players.js';
import { listen } from '../../ui/web/server/server.js';
import { Thread } from '../../ui/web/server/thread.js';
import type { Viewer } from '../../ui/web/server/viewer.js';
import { collect, notEmpty, option, seedOrDrawn, wholeNumber } from '../options.js';
import { EXIT, note, print, warn } from '../output.js';
import { onStop } from '../watching.js';

const USUAL_PORT = 7117;

interface Flags {
  port: number;
  saves?: string;
  agent?: string[];
  players?: string;
  load?: string;
  lang: Language;
  config?: string;
  set?: Record<string, string>;
  seed?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[run-dir]', 'a run folder, whose games can then be watched', notEmpty('the run folder'))
    .option('--port <n>', 'on 127.0.0.1; 0 takes any free one', wholeNumber('--port', 0, 65_535), USUAL_PORT)
    .option('--saves <dir>', 'where the page saves and loads (default: saves, in the data folder)', notEmpty('--saves'))
    .option('--agent <text>', 'an agent for the page to offer, beside the built-in ones; repeatable', collect)
    .option('--players <list>', 'start a match at once, such as Ana,Budi,com or Ana,com:greedy', notEmpty('--players'))
    .option('--load <file>', 'go on with a saved game', notEmpty('--load'))
    .addOption(option.lang())
    .addOption(option.config())
    .addOption(option.set())
    .addOption(option.seed())
    .addOption(option.json())
    .action(serve);
}

async function serve(folder: string | undefined, flags: Flags): Promise<void> {
  const { lang, load, seed } = flags;
  const viewer = folder === undefined ? undefined : await openViewer(folder);
  const players = flags.players === undefined ? undefined : readPlayers(flags.players);
  const table = await setTable(flags, players?.flatMap((player) => (player.com && player.agent) || []) ?? []);
  try {
    if (players || load) await table.open({ players, save: load ? { path: load, name: load } : undefined, lang });
    const server = await listen({ lang, table, viewer, nextPuzzleSeed: seeds(seed) }, flags.port);
    const stopped = new Promise<void>(onStop);
    // On one line, so that a script can read it while the server runs on.
    print(flags.json ? JSON.stringify({ url: server.url }) : server.url);
    note('Open that address in a browser. Ctrl-C stops the server.');
    await stopped;
    server.close();
    process.exitCode = EXIT.interrupted;
    const path = table.rescue();
    if (path !== undefined) note(MESSAGES[lang].shell.rescued(path, `npx nimonspoli serve --load ${shellWord(path)}`));
  } finally {
    await Promise.all([table.close(), viewer?.close()]);
  }
}

async function openViewer(folder: string): Promise<Viewer> {
  return (await import('../../ui/web/server/viewer.js')).Viewer.open(loadKit, folder);
}

async function setTable({ config, set = {}, agent = [], saves, seed }: Flags, seated: string[]): Promise<Table> {
  const { setup, warnings } = await readSetup(await loadKit(), { config, set });
  warnings.forEach(warn);
  const slots = new Slots(saves ?? join(dataFolder(), 'saves'));
  if (agent.length > 0) {
    const thread = new Thread();
    await thread.call('tryOut', agent, setup).finally(() => thread.end());
  }
  const trusted = [...agent, ...seated].map((text) => text.trim());
  return new Table({ setup: setup as NimonspoliSetup, config, set, trusted, slots, nextSeed: seeds(seed) });
}

/** `--seed` and then `--seed` with -2, -3… after it, or else drawn ones. */
function seeds(given: string | undefined): () => string {
  let count = 0;
  return () => {
    count++;
    return given === undefined || count === 1 ? seedOrDrawn(given) : `${given}-${count}`;
  };
}
