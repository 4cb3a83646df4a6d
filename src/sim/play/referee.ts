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
  /** The agents only read out accepted actions, so none is asked for a decision that failed. */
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
  const play = (): Promise<PlayedGame> => referee(lineup, game, options);
  return kit.monitor === undefined ? play() : kit.monitor.run(play, `${job.seed} ${blockOf(job, game)}`);
}

async function referee(lineup: Lineup, game: number, options: GameOptions): Promise<PlayedGame> {
  const { job, kit, start, entrants, standIn } = lineup;
  const { heartbeat, forfeits, scripted, listener } = options;
  const seating = seatingOf(job, game);
  const luck = Luck.ofBlock(job.seed, blockOf(job, game));
  const onDecision = listener?.decision?.bind(listener);
  const agents = seating.map(
    (entrant, seat) => new SeatedAgent(seat, entrants[entrant], standIn, onDecision, listener?.hearsReasons),
  );
  const match = start(seating.length, luck, observerFor(kit.game, agents, listener?.event?.bind(listener)));
  const faults: Fault[] = [];
  const note = (seat: number, step: number, { kind, message, stack }: Cause): void => {
    faults.push({ game, seat, step, kind, message, stack });
    listener?.fault?.(faults[faults.length - 1]);
  };

  listener?.position?.(match);
  for (let step = 0, seat = match.actor; seat !== NOBODY; seat = match.actor) {
    heartbeat.beat(step, seat);
    const known = forfeits.length === 0 ? undefined : dueAt(step, forfeits, agents);
    if (known !== undefined) {
      if (!scripted && known.seat === seat && canRecur(job, known)) await agents[seat].askInVain(match);
      note(known.seat, step, agents[known.seat].forfeit(known));
      continue;
    }
    let cause = agents[seat].move(match);
    if (cause instanceof Promise) cause = await cause;
    if (cause === undefined) {
      step++;
      listener?.position?.(match);
    } else {
      note(seat, step, cause);
    }
  }
  heartbeat.rest();
  // With an agent that is not repeatable, this playing may have ended before the step of a known fault.
  for (const known of forfeits) if (!agents[known.seat].forfeited) note(known.seat, known.step, known);
  return { outcome: resultOf(match.outcome(), faults), faults };
}

function dueAt(step: number, forfeits: readonly Fault[], agents: readonly SeatedAgent[]): Fault | undefined {
  return forfeits.find((fault) => fault.step <= step && !agents[fault.seat].forfeited);
}

/** Whether the decision that failed can be asked for again with no harm to the thread. */
function canRecur(job: Job, { game, seat, kind }: Fault): boolean {
  return kind === 'exit' ? agentAt(job, game, seat).kind === 'exec' : kind !== 'timeout' && kind !== 'memory';
}
