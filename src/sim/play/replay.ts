import { BaseAgent } from '../../agents/base.js';
import type { Entrant } from '../../agents/entrant.js';
import { changeAmong } from '../../agents/external/versions.js';
import type { Kit } from '../../agents/kit.js';
import { loadEntrant } from '../../agents/roster.js';
import type { Outcome } from '../../engine/game.js';
import { InputError } from '../../support/errors.js';
import { type Fault, type Job, partsOf, seatingOf } from '../plan/job.js';
import { Heartbeat, LOADING } from './heartbeat.js';
import { closeLineup, filesRead, type Lineup, loadLineup } from './lineup.js';
import type { Recording } from './recording.js';
import { type Listener, playGame } from './referee.js';
import { Results } from './results.js';

/** One game as a run folder has it. */
export interface StoredGame {
  readonly game: number;
  /** Its rows of `games.csv`. */
  readonly result: Results;
  readonly faults: readonly Fault[];
  readonly recording?: Recording;
}

/** What of a run can be played again on this machine. It is plain JSON. */
export interface ReplayPlan {
  /** With each agent where it is today. */
  readonly job: Job;
  /** By entrant, the line that says why it may not be asked: it has changed, is gone, or is not allowed to run. */
  readonly obstacles: readonly (string | null)[];
  /** Likewise for a user's game file, without which no game can be played again. */
  readonly gameObstacle?: string;
}

/** Why a game cannot be played again, if so. A game with a recording needs no agents. */
export function obstacleTo({ job, obstacles, gameObstacle }: ReplayPlan, stored: StoredGame): string | undefined {
  const needed = stored.recording === undefined ? entrantsIn(job, stored.game) : [];
  return gameObstacle ?? needed.map((entrant) => obstacles[entrant]).find((obstacle) => obstacle !== null);
}

/** The entrants that sit in a game. Each mix comes after its parts. */
function entrantsIn(job: Job, game: number): number[] {
  return seatingOf(job, game).flatMap((entrant) => [...(job.agents[entrant].mix?.parts ?? []), entrant]);
}

/** Plays stored games again in this thread: from their recorded actions, or else by asking the agents again. */
export class Replayer {
  readonly #plan: ReplayPlan;
  readonly #lineup: Lineup;
  /** The stand-in keeps the place of each agent that no game has needed yet. */
  readonly #entrants: Entrant[];

  private constructor(plan: ReplayPlan, bare: Lineup) {
    this.#plan = plan;
    this.#entrants = plan.job.agents.map(() => bare.standIn);
    this.#lineup = { ...bare, job: plan.job, entrants: this.#entrants };
  }

  static async open(kit: Kit, plan: ReplayPlan): Promise<Replayer> {
    if (plan.gameObstacle !== undefined) throw new InputError(plan.gameObstacle);
    return new Replayer(plan, await loadLineup(kit, { ...plan.job, agents: [] }));
  }

  /**
   * Returns the game's result, with its forfeits. If that is not the stored result it returns nothing, and what the
   * listener has heard was another game, which must not be shown. The caller sets the heartbeat's `game`.
   */
  async play(stored: StoredGame, listener?: Listener, heartbeat = new Heartbeat()): Promise<Outcome | undefined> {
    const { game, result, faults: forfeits, recording } = stored;
    const obstacle = obstacleTo(this.#plan, stored);
    if (obstacle !== undefined) throw new InputError(obstacle);
    const lineup = recording ? scripted(this.#lineup, recording) : await this.#withAgentsOf(game, heartbeat);
    try {
      const { outcome, faults } = await playGame(lineup, game, {
        heartbeat,
        forfeits,
        listener,
        scripted: !!recording,
      });
      const parts = partsOf(lineup.job);
      const change = filesRead(lineup)
        .map((read, at) => read && changeAmong(parts[at], read))
        .find(Boolean);
      if (change) throw new InputError(`${change} since the run, so its games cannot be played again`);
      const replayed = new Results(result.shape, 1);
      replayed.enter(0, lineup.kit.game, outcome, faults);
      return replayed.equals(result) ? outcome : undefined;
    } finally {
      heartbeat.rest();
    }
  }

  close(): Promise<void> {
    return closeLineup(this.#lineup);
  }

  async #withAgentsOf(game: number, heartbeat: Heartbeat): Promise<Lineup> {
    const { job, kit, standIn } = this.#lineup;
    const { setup, timeout } = job;
    heartbeat.beat(0, LOADING);
    for (const at of entrantsIn(job, game)) {
      if (this.#entrants[at] === standIn)
        this.#entrants[at] = await loadEntrant(kit, job.agents[at], { setup, timeout, entrants: this.#entrants });
      await this.#entrants[at].revive?.();
    }
    return this.#lineup;
  }
}

/** Every seat, and the stand-in, answers with the recording's next action. */
function scripted(lineup: Lineup, recording: Recording): Lineup {
  const cursor = { next: 0 };
  const script = { name: 'the recording', parameters: {}, create: () => new Reader(recording, cursor), close() {} };
  return { ...lineup, entrants: lineup.entrants.map(() => script), standIn: script };
}

class Reader extends BaseAgent {
  readonly #recording: Recording;
  readonly #cursor: { next: number };

  constructor(recording: Recording, cursor: { next: number }) {
    super();
    this.#recording = recording;
    this.#cursor = cursor;
  }

  decide(): unknown {
    const step = this.#cursor.next++;
    const reason = this.#recording.reasons[step];
    if (reason !== undefined) this.explain(reason);
    return this.#recording.actions[step];
  }
}
