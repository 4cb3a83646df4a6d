import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';
import { ReplayPool } from '../../../sim/analysis/replays.js';
import { obstacleTo, type StoredGame } from '../../../sim/play/replay.js';
import { planReplay } from '../../../sim/store/agents.js';
import type { Run } from '../../../sim/store/manifest.js';
import { seatNames, storedGame } from '../../../sim/store/stored-games.js';
import { InputError, messageOf } from '../../../support/errors.js';
import { unknownName } from '../../../support/nearest.js';
import { shellWord } from '../../../support/text.js';
import type { Service } from '../../front.js';
import { groupedIn, type Language } from '../../messages/language.js';
import { drawPage, POLICY } from '../../report/page.js';
import type { ResultsFolder } from '../../results-folder.js';
import { checked, langOf, refused } from '../server/requests.js';
import { VIEWER } from './messages.js';
import type { Replay, RunSummary, Served } from './protocol.js';
import { findGames, GAMES_QUERY, gameNumber, rowOf } from './search.js';
import type { ViewerTasks } from './steps.js';

const MOST_REPLAYS = 4;
/** A page holds the whole game, so that its slider needs no server. */
const MOST_TURNS = 20_000;

/** The run or the study that the command line named. */
export class Viewer implements Service {
  readonly name = 'run';
  readonly about: Served;
  readonly #results: ResultsFolder;
  readonly #pools = new Set<ReplayPool<ViewerTasks>>();

  constructor(results: ResultsFolder) {
    this.#results = results;
    this.about = { folder: results.folder, runs: results.runs };
  }

  routes(): Hono {
    const open = (c: Context) => this.#results.openRun(c.req.query('run'));
    return new Hono()
      .get('/about', async (c) => {
        const { run, front } = await open(c);
        const { manifest, kit } = run;
        return c.json({
          game: kit.game.name,
          games: manifest.written?.games ?? manifest.games,
          agents: namesOf(run),
          endings: kit.game.endings,
          endingWords: front?.endings ?? {},
        } satisfies RunSummary);
      })
      .get('/games', async (c) => {
        const { run } = await open(c);
        const query = checked(GAMES_QUERY, c.req.query());
        const known = { agent: namesOf(run), winner: namesOf(run), end: run.kit.game.endings };
        for (const key of ['agent', 'winner', 'end'] as const) {
          const name = query[key];
          if (name !== undefined && !known[key].includes(name)) throw unknownName(key, name, known[key]);
        }
        return c.json(await findGames(run, query));
      })
      .get('/games/:number', async (c) => {
        const { number } = checked(z.object({ number: gameNumber }), c.req.param());
        const replay = await this.#replay((await open(c)).run, number, langOf(c), c.req.raw.signal);
        return c.body(replay, 200, { 'Content-Type': 'application/json' });
      })
      .get('/report', async (c) => {
        const { page } = await this.#results.report(c.req.query('run'), { signal: c.req.raw.signal });
        return c.html(drawPage(page), 200, { 'Content-Security-Policy': `${POLICY}; frame-ancestors 'none'` });
      });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#pools].map((pool) => pool.close()));
  }

  /** A `Replay` as JSON. */
  async #replay(run: Run, number: number, lang: Language, signal: AbortSignal): Promise<string> {
    const text = VIEWER[lang];
    const stored = await storedGame(run, number - 1);
    if (stored === undefined) throw refused(text.noSuchGame(groupedIn(number, lang)));
    const row = rowOf(run, stored.game, stored.result, 0);
    if (row.rounds * row.seats.length > MOST_TURNS) {
      const command = `npx nimonspoli replay ${shellWord(run.folder)} ${number}`;
      throw refused(text.tooLong(groupedIn(row.rounds, lang), command));
    }
    if (this.#pools.size >= MOST_REPLAYS) throw new HTTPException(503, { message: text.busy });
    const steps = await this.#stepsOf(run, stored, lang, signal).catch((error: unknown) => {
      throw refused(text.notShown(messageOf(error)));
    });
    const { job, kit } = run;
    const names = seatNames(run, stored.game);
    const rest: Omit<Replay, 'steps'> = { game: job.game, row, setup: job.setup, names, standIn: kit.standIn };
    return `{"steps":${steps},${JSON.stringify(rest).slice(1)}`;
  }

  /** Each replay has a thread of its own, which ends when the page stops waiting. */
  async #stepsOf(run: Run, stored: StoredGame, lang: Language, signal: AbortSignal): Promise<string> {
    const plan = planReplay(run);
    const obstacle = obstacleTo(plan, stored);
    if (obstacle !== undefined) throw new InputError(obstacle);
    const pool = new ReplayPool<ViewerTasks>(run, plan, 1);
    this.#pools.add(pool);
    try {
      return await pool.run('steps', [stored.game], { lang }, signal);
    } finally {
      void pool.close().finally(() => this.#pools.delete(pool));
    }
  }
}

function namesOf({ job }: Run): string[] {
  return job.agents.map(({ name }) => name);
}
