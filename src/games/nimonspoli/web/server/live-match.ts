import { NOBODY } from '../../../../engine/game.js';
import type { Language } from '../../../../ui/messages/language.js';
import { stale } from '../../../../ui/web/server/requests.js';
import { Thread } from '../../../../ui/web/server/thread.js';
import { type LogEntry, writeSave } from '../../files/saves/index.js';
import { TABLE } from '../messages.js';
import type { Frame, LogPage } from '../protocol.js';
import type { MatchRequest, Report } from '../worker/presenter.js';
import type { Opening, Tasks } from '../worker/tasks.js';

/** The server's side of a match. It keeps the last report, so that it can answer at once while a COM thinks. */
export class LiveMatch {
  readonly id = crypto.randomUUID();
  readonly #thread: Thread<Tasks>;
  readonly #log: LogEntry[] = [];
  #report!: Report;
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(thread: Thread<Tasks>, report: Report) {
    this.#thread = thread;
    this.#take(report);
  }

  static async open(opening: Opening): Promise<LiveMatch> {
    const thread = new Thread<Tasks>();
    try {
      return new LiveMatch(thread, await thread.call('open', opening));
    } catch (error) {
      await thread.end();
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
      if (!isStale()) this.#take(await this.#thread.call('handle', request, lang));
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
    // The log has an agent's failure in its own words, which may list its hand.
    const shown = (entry: LogEntry): LogEntry =>
      entry.type === 'COM' ? { ...entry, detail: TABLE[lang].comReplaced } : entry;
    return { first, entries: this.#log.slice(first, end).map(shown) };
  }

  /** Saves the start of this turn, with no need of the thread. */
  keep(path: string): void {
    const { logged, ...save } = this.#report.checkpoint;
    writeSave(path, { ...save, log: this.#log.slice(0, logged) });
  }

  end(): Promise<void> {
    return this.#thread.end();
  }

  #take(report: Report): void {
    this.#report = report;
    for (const entry of report.entries) this.#log.push(entry);
  }
}
