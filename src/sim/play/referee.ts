import { type GameEvent, type Match, NOBODY, type Outcome } from '../../engine/game.js';
import { Luck } from '../../engine/luck.js';
import { agentAt, blockOf, type Fault, type Job, seatingOf } from '../plan/job.js';
import type { Heartbeat } from './heartbeat.js';
import type { Lineup } from './lineup.js';
import { resultOf } from './results.js';
import { type Cause, type DecisionListener, observerFor, SeatedAgent } from './seated-agent.js';

/** Hears a game as it is played. */
export interface Listener {
  event?(event: GameEvent): void;
  /** Before the first decision, and after each action that is accepted. */
  position?(match: Match): void;
  /** Before the action is tried. A `fault` follows if it is refused. */
  decision?: DecisionListener;
  fault?(fault: Fault): void;
  /** If false, the agents are not asked to build the text of their reasons. */
  readonly hearsReasons?: boolean;
}

export interface GameOptions {
  readonly heartbeat: Heartbeat;
  /** This game's faults from an earlier playing. Each is repeated at its step, so that a hang is not run into again. */
  readonly forfeits: readonly Fault[];
  /** Whether the agents only read out a recording. If so, none is asked for a decision that failed. */
  readonly scripted?: boolean;
  readonly listener?: Listener;
}

export interface PlayedGame {
  /** With the forfeits taken into account. */
  readonly outcome: Outcome;
  readonly faults: readonly Fault[];
}

/** Plays one game of a job. It waits only for an agent that answers with a promise. */
export function playGame(lineup: Lineup, game: number, options: GameOptions): Promise<PlayedGame> {
  const { job, kit } = lineup;
  const play = (): Promise<PlayedGame> => playToEnd(lineup, game, options);
  return kit.monitor === undefined ? play() : kit.monitor.run(play, `${job.seed} ${blockOf(job, game)}`);
}

async function playToEnd(lineup: Lineup, game: number, options: GameOptions): Promise<PlayedGame> {
  const referee = new Referee(lineup, game, options);
  for (let waiting = referee.playOn(); waiting !== undefined; waiting = referee.playOn()) await waiting;
  return referee.finish();
}

/** Puts each decision of one game to its seat, and keeps the faults. */
class Referee {
  readonly #job: Job;
  readonly #game: number;
  readonly #options: GameOptions;
  readonly #agents: readonly SeatedAgent[];
  readonly #match: Match;
  readonly #faults: Fault[] = [];
  /** How many actions have been accepted. */
  #step = 0;

  constructor({ job, kit, start, entrants, standIn }: Lineup, game: number, options: GameOptions) {
    const { listener } = options;
    const luck = Luck.ofBlock(job.seed, blockOf(job, game));
    const onDecision = listener?.decision?.bind(listener);
    const agents = seatingOf(job, game).map(
      (entrant, seat) => new SeatedAgent(seat, entrants[entrant], standIn, onDecision, listener?.hearsReasons),
    );
    this.#job = job;
    this.#game = game;
    this.#options = options;
    this.#agents = agents;
    this.#match = start(agents.length, luck, observerFor(kit.game, agents, listener?.event?.bind(listener)));
    listener?.position?.(this.#match);
  }

  /** Plays to the end, or returns what must be awaited first. An `await` in this loop would cost 6% of a game. */
  playOn(): Promise<void> | undefined {
    const match = this.#match;
    const agents = this.#agents;
    const { heartbeat, forfeits, listener } = this.#options;
    for (let seat = match.actor; seat !== NOBODY; seat = match.actor) {
      heartbeat.beat(this.#step, seat);
      const known = forfeits.length === 0 ? undefined : this.#dueFault();
      if (known !== undefined) return this.#repeat(known, seat);
      const cause = agents[seat].move(match);
      if (cause === undefined) this.#accept(listener);
      else if (cause instanceof Promise) return this.#enterWhenKnown(seat, cause);
      else this.#note(seat, this.#step, cause);
    }
    return undefined;
  }

  finish(): PlayedGame {
    const { heartbeat, forfeits } = this.#options;
    heartbeat.rest();
    // With an agent that is not repeatable, this playing may have ended before the step of a known fault.
    for (const known of forfeits) if (!this.#agents[known.seat].forfeited) this.#note(known.seat, known.step, known);
    return { outcome: resultOf(this.#match.outcome(), this.#faults), faults: this.#faults };
  }

  #accept(listener: Listener | undefined): void {
    this.#step++;
    listener?.position?.(this.#match);
  }

  #note(seat: number, step: number, { kind, message, stack }: Cause): void {
    const fault = { game: this.#game, seat, step, kind, message, stack };
    this.#faults.push(fault);
    this.#options.listener?.fault?.(fault);
  }

  #enterWhenKnown(seat: number, move: Promise<Cause | undefined>): Promise<void> {
    const { listener } = this.#options;
    return move.then((cause) => (cause === undefined ? this.#accept(listener) : this.#note(seat, this.#step, cause)));
  }

  #dueFault(): Fault | undefined {
    return this.#options.forfeits.find(({ step, seat }) => step <= this.#step && !this.#agents[seat].forfeited);
  }

  async #repeat(known: Fault, actor: number): Promise<void> {
    const agent = this.#agents[known.seat];
    if (!this.#options.scripted && known.seat === actor && canRecur(this.#job, known))
      await agent.askInVain(this.#match);
    this.#note(known.seat, this.#step, agent.forfeit(known));
  }
}

/** Whether the decision that failed can be asked for again with no harm to the thread. */
function canRecur(job: Job, { game, seat, kind }: Fault): boolean {
  return kind === 'exit' ? agentAt(job, game, seat).kind === 'exec' : kind !== 'timeout' && kind !== 'memory';
}
