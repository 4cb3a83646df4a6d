import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { FAULT_KINDS } from '../../../agents/fault.js';
import type { LoadKit } from '../../../agents/kit.js';
import { DEFAULT_GAME } from '../../../games/index.js';
import { openRun, type Run } from '../../../sim/store/manifest.js';
import { InputError } from '../../../support/errors.js';
import { unknownName } from '../../../support/nearest.js';
import { shellWord } from '../../../support/text.js';
import { WEB } from '../../messages/page.js';
import type { RunSummary } from '../protocol.js';
import { checked, langOf, REQUESTS } from './requests.js';
import { findGames } from './search.js';
import { Thread } from './thread.js';

const MOST_REPLAYS = 4;

/** The run that the command line named. */
export class Viewer {
  readonly summary: RunSummary;
  readonly #run: Run;
  readonly #threads = new Set<Thread>();

  private constructor(run: Run) {
    const { folder, manifest, kit } = run;
    this.#run = run;
    this.summary = {
      folder,
      game: kit.game.name,
      games: manifest.written?.games ?? manifest.games,
      agents: manifest.agents.map(({ name }) => name),
      endings: kit.game.endings,
      faults: FAULT_KINDS,
    };
  }

  static async open(loadKit: LoadKit, folder: string): Promise<Viewer> {
    return new Viewer(await openRun(loadKit, folder));
  }

  routes(): Hono {
    const { folder, game, agents, endings } = this.summary;
    return new Hono()
      .get('/games', async (c) => {
        const query = checked(REQUESTS.games, c.req.query());
        const { winner, end } = query;
        if (winner !== undefined && !agents.includes(winner)) throw unknownName('winner', winner, agents);
        if (end !== undefined && !endings.includes(end)) throw unknownName('ending', end, endings);
        return c.json(await findGames(this.#run, query));
      })
      .get('/games/:number', async (c) => {
        const { number } = checked(REQUESTS.game, c.req.param());
        const command = `npx nimonspoli replay ${shellWord(folder)} ${number}`;
        if (this.#run.manifest.game !== DEFAULT_GAME) throw new InputError(WEB[langOf(c)].otherGame(game, command));
        if (this.#threads.size >= MOST_REPLAYS) throw new HTTPException(503, { message: WEB[langOf(c)].busy });
        return c.body(await this.#replay(number - 1, c.req.raw.signal), 200, { 'Content-Type': 'application/json' });
      });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#threads].map((thread) => thread.end()));
  }

  /** It stops when the page stops waiting, since an agent that has changed may never answer. */
  async #replay(game: number, signal: AbortSignal): Promise<string> {
    const thread = new Thread();
    const end = (): Promise<void> => {
      this.#threads.delete(thread);
      return thread.end();
    };
    this.#threads.add(thread);
    signal.addEventListener('abort', end);
    try {
      return await thread.call('replay', this.#run.folder, game);
    } finally {
      void end();
    }
  }
}
