import type { Answer } from '../../agents/base.js';
import type { LoadKit } from '../../agents/kit.js';
import type { GameEvent, Setup } from '../../engine/game.js';
import { Failure, InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { containUsersCode } from '../executors/threads/containment.js';
import { hasUsersCode, seatingOf } from '../plan/job.js';
import type { Heartbeat } from '../play/heartbeat.js';
import type { Listener } from '../play/referee.js';
import { obstacleTo, Replayer, type ReplayPlan, type StoredGame } from '../play/replay.js';
import { type Named, openRun, type Run } from '../store/manifest.js';
import { storedGames } from '../store/stored-games.js';
import type { BoardMap } from './books.js';
import { RowWriter } from './row-bytes.js';
import { columnsOf, type Layout, PLAIN_LAYOUT, RowListener, type Subject } from './rows.js';
import { type Trace, tracer } from './sample.js';

/** What a game may add to the analysis of its runs. */
export interface Analysis<Event = GameEvent> {
  /** For a game that is played for money on a loop of tiles: what a report draws of it. */
  map?(setup: Setup): BoardMap<Event>;
  /** Its columns in an export. */
  layout?(setup: Setup): Layout<Event, never, never>;
}

/** Games of a run for a thread to play again. */
export interface Replays {
  readonly folder: string;
  readonly named: Named;
  readonly plan: ReplayPlan;
  /** In order, and near enough together that those between them can be read too. */
  readonly games: readonly number[];
}

/** A batch of rows, as a `RowWriter` wrote them. */
export interface Exported {
  readonly columns: readonly string[];
  readonly bytes: Uint8Array;
  /** How many games are left out, since an agent of theirs may not be asked. */
  readonly left: number;
}

/** The one run that a thread plays again. Its agents stay loaded from task to task. */
export class ReplayThread<Front> {
  readonly #loadKit: LoadKit;
  readonly #loadFront: (game: string) => Promise<Front | undefined>;
  #opened: { run: Run; front: Front | undefined; replayer: Replayer } | undefined;

  constructor(loadKit: LoadKit, loadFront: (game: string) => Promise<Front | undefined>) {
    this.#loadKit = loadKit;
    this.#loadFront = loadFront;
  }

  /** Plays each of the games for which there is a listener. It throws at one that does not go as it did. */
  async play(
    { folder, named, plan, games }: Replays,
    heartbeat: Heartbeat,
    listenerFor: (stored: StoredGame, run: Run, front: Front | undefined) => Answer<Listener | undefined>,
  ): Promise<void> {
    if (this.#opened === undefined) {
      if (hasUsersCode(plan.job)) containUsersCode();
      const run = await openRun(this.#loadKit, folder, named);
      this.#opened = { run, front: await this.#loadFront(run.job.game), replayer: await Replayer.open(run.kit, plan) };
    }
    const { run, front, replayer } = this.#opened;
    const [first] = games;
    let next = 0;
    for await (const stored of storedGames(run, first, games[games.length - 1] + 1 - first)) {
      if (heartbeat.cancelled) return;
      if (stored.game !== games[next]) continue;
      next++;
      const listener = await listenerFor(stored, run, front);
      heartbeat.game = stored.game - first;
      if (listener !== undefined && (await replayer.play(stored, listener, heartbeat)) === undefined) {
        throw new Failure(
          `played again, game ${grouped(stored.game + 1)} does not match games.csv. ` +
            'An agent is not repeatable, or it or something that it reads has changed since the run',
        );
      }
    }
    if (next < games.length) throw new InputError(`games.csv has no game ${grouped(games[next] + 1)}`);
  }
}

export type AnalysisTasks = ReturnType<typeof analysisTasks>;

export function analysisTasks(thread: Pick<ReplayThread<Analysis>, 'play'>) {
  return {
    async trace(replays: Replays, heartbeat: Heartbeat): Promise<Trace[]> {
      const traces: Trace[] = [];
      let map: BoardMap | undefined;
      await thread.play(replays, heartbeat, (stored, { kit, job }, front) => {
        if (obstacleTo(replays.plan, stored) !== undefined) return undefined;
        map ??= front?.map?.(job.setup);
        const [listener, trace] = tracer(kit.game, map, stored.result.shape.seats, stored.game);
        traces.push(trace);
        return listener;
      });
      return traces;
    },

    async export(
      asked: Replays & { subject: Subject; format: 'csv' | 'json' },
      heartbeat: Heartbeat,
    ): Promise<Exported> {
      const { subject, format } = asked;
      let layout: Layout | undefined;
      let left = 0;
      const writer = new RowWriter();
      await thread.play(asked, heartbeat, (stored, { job }, front) => {
        const { game } = stored;
        layout ??= (front?.layout?.(job.setup) as Layout | undefined) ?? PLAIN_LAYOUT;
        if (obstacleTo(asked.plan, stored) !== undefined) return void left++;
        const agents = seatingOf(job, game).map((entrant) => job.agents[entrant].name);
        return new RowListener(layout, subject, game, agents, writer[format].bind(writer));
      });
      return { columns: columnsOf(layout ?? PLAIN_LAYOUT, subject), bytes: writer.bytes, left };
    },
  };
}
