import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { FAULT_KINDS } from '../../../agents/fault.js';
import type { LoadKit } from '../../../agents/kit.js';
import { openRun, type Run } from '../../../sim/store/manifest.js';
import { InputError } from '../../../support/errors.js';
import { unknownName } from '../../../support/nearest.js';
import { shellWord } from '../../../support/text.js';
import type { Service } from '../../front.js';
import { checked, counted, langOf } from '../server/requests.js';
import { Thread } from '../server/thread.js';
import { VIEWER } from './messages.js';
import type { RunSummary } from './protocol.js';
import { findGames, GAMES_QUERY } from './search.js';

type ReplayTasks = { replay(folder: string, game: number): Promise<string> };

const MOST_REPLAYS = 4;

/** The run that the command line named. */
export class Viewer implements Service {
  readonly name = 'run';
  readonly about: RunSummary;
  readonly #run: Run;
  readonly #threads = new Set<Thread<ReplayTasks>>();
  readonly #shown: string;

  private constructor(run: Run, shown: string) {
    this.#shown = shown;
    const { folder, manifest, kit } = run;
    this.#run = run;
    this.about = {
      folder,
      game: kit.game.name,
      games: manifest.written?.games ?? manifest.games,
      agents: manifest.agents.map(({ name }) => name),
      endings: kit.game.endings,
      faults: FAULT_KINDS,
    };
  }

  /** `shown` is the game that the page can draw. */
  static async open(loadKit: LoadKit, folder: string, shown: string): Promise<Viewer> {
    return new Viewer(await openRun(loadKit, folder), shown);
  }

  routes(): Hono {
    const { folder, game, agents, endings } = this.about;
    return new Hono()
      .get('/games', async (c) => {
        const query = checked(GAMES_QUERY, c.req.query());
        const { winner, end } = query;
        if (winner !== undefined && !agents.includes(winner)) throw unknownName('winner', winner, agents);
        if (end !== undefined && !endings.includes(end)) throw unknownName('ending', end, endings);
        return c.json(await findGames(this.#run, query));
      })
      .get('/games/:number', async (c) => {
        const { number } = checked(z.object({ number: counted.pipe(z.number().min(1)) }), c.req.param());
        const command = `npx nimonspoli replay ${shellWord(folder)} ${number}`;
        if (this.#run.manifest.game !== this.#shown) throw new InputError(VIEWER[langOf(c)].otherGame(game, command));
        if (this.#threads.size >= MOST_REPLAYS) throw new HTTPException(503, { message: VIEWER[langOf(c)].busy });
        return c.body(await this.#replay(number - 1, c.req.raw.signal), 200, { 'Content-Type': 'application/json' });
      });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#threads].map((thread) => thread.end()));
  }

  /** It stops when the page stops waiting, since an agent that has changed may never answer. */
  async #replay(game: number, signal: AbortSignal): Promise<string> {
    const thread = new Thread<ReplayTasks>();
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
