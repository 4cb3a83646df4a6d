import { join } from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_GAME, GAME_NAMES, loadFront, loadKit } from '../../games/index.js';
import { dataFolder } from '../../support/data-folder.js';
import type { Service } from '../../ui/front.js';
import { readPlayers } from '../../ui/session/players.js';
import { listen } from '../../ui/web/server/server.js';
import { addMatchFlags, collect, type MatchFlags, notEmpty, option, seedOrDrawn, wholeNumber } from '../options.js';
import { EXIT, note, print, warn } from '../output.js';
import { onStop } from '../progress.js';

const DEFAULT_PORT = 7117;

interface Flags extends MatchFlags {
  port: number;
  saves?: string;
  agent?: string[];
  game?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument(
      '[run-dir]',
      'the folder of a tournament or a study, whose games can then be watched',
      notEmpty('the run folder'),
    )
    .option('--port <n>', 'on 127.0.0.1; 0 takes any free one', wholeNumber('--port', 0, 65_535), DEFAULT_PORT)
    .option('--saves <dir>', 'where the page saves and loads (default: saves, in the data folder)', notEmpty('--saves'))
    .option('--agent <text>', 'an agent for the page to offer, or one of the run to allow; repeatable', collect)
    .option('--game <file>', "the file of the run's game, if you have not run it before");
  addMatchFlags(command, 'start a match at once').addOption(option.json()).action(serve);
}

async function serve(folder: string | undefined, flags: Flags): Promise<void> {
  const { lang, load, config, set = {}, agent: agents = [], saves = join(dataFolder(), 'saves') } = flags;
  const players = flags.players === undefined ? undefined : readPlayers(flags.players);
  const options = { lang, load, config, set, agents, saves, players, warn };
  const services: Service[] = [];
  try {
    if (folder !== undefined) {
      const { Viewer } = await import('../../ui/web/viewer/viewer.js');
      const { ResultsFolder } = await import('../../ui/results-folder.js');
      const results = new ResultsFolder({ loadKit, loadFront }, folder, { agents, game: flags.game });
      // A folder that has no run to show is refused here, before the server starts.
      const { run } = await results.openRun();
      services.push(new Viewer(results));
      // The agents of another game are named only to allow its replays.
      if (run.job.game !== DEFAULT_GAME) options.agents = [];
    }
    for (const game of GAME_NAMES) {
      const service = await (await loadFront(game))?.serve?.({ ...options, nextSeed: seeds(flags.seed) });
      if (service !== undefined) services.push(service);
    }
    const server = await listen(services, lang, flags.port);
    const stopped = new Promise<void>(onStop);
    // On one line, so that a script can read it while the server runs on.
    print(flags.json ? JSON.stringify({ url: server.url }) : server.url);
    note('Open that address in a browser. Ctrl-C stops the server.');
    await stopped;
    server.close();
    process.exitCode = EXIT.interrupted;
    for (const service of services) {
      const kept = await service.rescue?.();
      if (kept !== undefined) note(kept);
    }
  } finally {
    await Promise.all(services.map((service) => service.close?.()));
  }
}

/** The seeds of successive matches: `--seed`, then the same with -2, -3… after it. Without it, each is drawn. */
function seeds(given: string | undefined): () => string {
  let count = 0;
  return () => {
    count++;
    return given === undefined || count === 1 ? seedOrDrawn(given) : `${given}-${count}`;
  };
}
