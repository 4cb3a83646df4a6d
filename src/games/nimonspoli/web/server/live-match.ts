import { NOBODY } from '../../../../engine/game.js';
import { openPool } from '../../../../sim/executors/threads/pool.js';
import type { Pool } from '../../../../sim/executors/threads/tasks.js';
import { InputError } from '../../../../support/errors.js';
import type { Language } from '../../../../ui/messages/language.js';
import type { Review } from '../../../../ui/review/reviewer.js';
import { refused, stale } from '../../../../ui/web/server/requests.js';
import { writeSave } from '../../files/saves/index.js';
import type { Frame, LogPage } from '../protocol.js';
import type { MatchRequest, Report } from '../worker/presenter.js';
import type { MatchOptions, Tasks } from '../worker/tasks.js';

/** Agents think in a thread of their own, so that none can block the server. */
export function openThread(): Pool<Tasks> {
  return openPool('dist/web-worker.js', { threads: 1, isolated: true });
}

/** An `InputError` from the thread is already in the page's language, so the page is sent its message. */
export function throwAsRefusal(error: unknown): never {
  throw error instanceof InputError ? refused(error.message) : error;
}

/** The server's side of a match. It keeps the last report, so that it can answer at once while a COM thinks. */
export class LiveMatch {
  readonly id = crypto.randomUUID();
  readonly #thread: Pool<Tasks>;
  readonly #log: Report['entries'][number][] = [];
  #report!: Report;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(thread: Pool<Tasks>, report: Report) {
    this.#thread = thread;
    this.#take(report);
  }

  static async open(options: MatchOptions): Promise<LiveMatch> {
    const thread = openThread();
    try {
      return new LiveMatch(thread, await thread.run('open', options));
    } catch (error) {
      await thread.close();
      throw error;
    }
  }

  get frame(): Frame {
    return { ...this.#report.frame, match: this.id };
  }

  get over(): boolean {
    return this.#report.frame.scene.actor === NOBODY;
  }

  /** Requests are handled one at a time. With a `version`, only if the match has not moved on since. */
  async handle(request: MatchRequest, lang: Language, version?: number): Promise<Frame> {
    const isStale = (): boolean => version !== undefined && version !== this.#report.frame.version;
    const attempt = async (): Promise<Frame> => {
      if (!isStale()) this.#take(await this.#thread.run('handle', { request, lang }).catch(throwAsRefusal));
      // A second page, or one that was reloaded, may ask for a step that is now taken. That is no mistake.
      else if (request.type !== 'step') throw stale(lang);
      return this.frame;
    };
    // A stale request need not wait behind a COM that is thinking.
    if (isStale()) return attempt();
    const done = this.#queue.then(attempt);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Up to `count` entries, from before the given one or from the end. */
  log(count: number, before: number | undefined, lang: Language): LogPage {
    const end = Math.min(before ?? Infinity, this.#log.length);
    const first = Math.max(0, end - count);
    const entries = this.#log.slice(first, end).map(({ entry, shown }) => ({ ...entry, detail: shown[lang] }));
    return { first, entries };
  }

  /** It names hidden cards and better moves, so there is none until the match is over. */
  review(lang: Language): Promise<Review> {
    if (!this.over) throw stale(lang);
    return this.#thread.run('review', lang);
  }

  /** Saves the start of this turn, with no need of the thread. */
  keep(path: string): void {
    const { logged, ...save } = this.#report.checkpoint;
    writeSave(path, { ...save, log: this.#log.slice(0, logged).map(({ entry }) => entry) });
  }

  end(): Promise<void> {
    return this.#thread.close();
  }

  #take(report: Report): void {
    this.#report = report;
    for (const entry of report.entries) this.#log.push(entry);
  }
}
