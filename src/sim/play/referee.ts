import type { AnyAgent } from '../../agents/roster.js';
import { type GameEvent, type Match, NOBODY, type Outcome, type Refusal, type SeatView } from '../../engine/game.js';
import { Luck } from '../../engine/luck.js';
import { Failure } from '../../support/errors.js';
import { blockOf, type Fault, seatingOf } from '../plan/job.js';
import type { Seating } from '../plan/schedule.js';
import { type Cause, causeOfBadGetter, causeOfRefusal, causeOfThrow } from './blame.js';
import { canRecur, Doomed } from './doomed.js';
import type { Heartbeat } from './heartbeat.js';
import type { Table } from './table.js';

/** Hears a game as it is played. */
export interface Listener {
  event?(event: GameEvent): void;
  /** Before the first decision, and after each action that is accepted. */
  position?(match: Match): void;
  /** Before the action is tried. A `fault` follows if it is refused. */
  decision?(seat: number, action: unknown, reason: string | undefined): void;
  fault?(fault: Fault): void;
}

export interface Sitting {
  readonly table: Table;
  readonly heartbeat: Heartbeat;
  /** Faults known from an earlier playing, which are repeated at the same step. A hang is not run into again. */
  readonly forfeits: readonly Fault[];
  /** The agents only read out accepted actions, so none is asked for a decision that failed. */
  readonly scripted?: boolean;
  readonly listener?: Listener;
}

const NEVER = -1;

class Chair {
  declare readonly view: SeatView;
  agent: AnyAgent | undefined = undefined;

  constructor(view: SeatView) {
    this.view = view;
  }
}

/** Plays one game. A seat that faults has forfeited, and the game's stand-in plays on in its place. */
export class Referee {
  readonly faults: Fault[] = [];
  readonly #sitting: Sitting;
  readonly #game: number;
  readonly #seating: Seating;
  readonly #match: Match;
  readonly #chairs: Chair[] = [];
  readonly #forfeits: readonly Fault[];
  #step = 0;
  #nextForfeit: number;
  #reason: string | undefined;

  constructor(sitting: Sitting, game: number) {
    const { table, forfeits, listener } = sitting;
    const seating = seatingOf(table.job, game);
    const luck = Luck.ofBlock(table.job.seed, blockOf(table.job, game));
    const match = table.start(seating.length, luck, listener?.event?.bind(listener));
    this.#sitting = sitting;
    this.#game = game;
    this.#seating = seating;
    this.#match = match;
    for (let seat = 0; seat < seating.length; seat++) this.#chairs.push(new Chair(match.view(seat)));
    this.#forfeits = forfeits.length === 0 ? forfeits : forfeits.filter((fault) => fault.game === game);
    this.#nextForfeit = this.#forfeits.length === 0 ? NEVER : 0;
    listener?.position?.(match);
  }

  /** It returns a promise only if an agent does. */
  play(): Outcome | Promise<Outcome> {
    const waiting = this.#playOn();
    return waiting === undefined ? this.#close() : this.#playAfter(waiting);
  }

  /** Plays to the end, or until an agent answers with a promise, which it returns. */
  #playOn(): Promise<unknown> | undefined {
    const match = this.#match;
    const chairs = this.#chairs;
    const { heartbeat, listener } = this.#sitting;
    const plain = listener === undefined && this.#nextForfeit === NEVER;
    for (let seat = match.actor; seat !== NOBODY; seat = match.actor) {
      const step = this.#step;
      if (!plain && step === this.#nextForfeit) this.#takeForfeits(step);
      heartbeat.beat(step, seat);
      const chair = chairs[seat];
      let answer: unknown;
      try {
        answer = (chair.agent ?? this.#seatAgent(seat)).decide(chair.view);
      } catch (thrown) {
        this.#forfeit(seat, causeOfThrow(thrown));
        continue;
      }
      // A refusal changes nothing, so the usual case can simply be tried, and the rest sorted out afterwards.
      let taken: boolean;
      try {
        taken = plain && match.apply(answer) === undefined;
      } catch (thrown) {
        this.#forfeit(seat, causeOfBadGetter(answer, thrown));
        continue;
      }
      if (taken) this.#step = step + 1;
      else if (answer instanceof Promise) return answer;
      else this.#take(seat, answer);
    }
    return undefined;
  }

  async #playAfter(first: Promise<unknown>): Promise<Outcome> {
    for (let waiting: Promise<unknown> | undefined = first; waiting !== undefined; waiting = this.#playOn()) {
      const seat = this.#match.actor;
      await waiting.then(
        (action) => this.#take(seat, action),
        (thrown: unknown) => this.#forfeit(seat, causeOfThrow(thrown)),
      );
    }
    return this.#close();
  }

  /** Made at the seat's first decision, so that a constructor's fault is a fault like any other. */
  #seatAgent(seat: number): AnyAgent {
    const agent = this.#sitting.table.entrants[this.#seating[seat]].create();
    if (this.#sitting.listener !== undefined) agent.onReason = this.#noteReason.bind(this);
    this.#chairs[seat].agent = agent;
    return agent;
  }

  #noteReason(reason: string): void {
    this.#reason = reason;
  }

  #take(seat: number, action: unknown): void {
    const { listener } = this.#sitting;
    if (listener !== undefined) {
      listener.decision?.(seat, action, this.#reason);
      this.#reason = undefined;
    }
    let refusal: Refusal | undefined;
    try {
      refusal = this.#match.apply(action);
    } catch (thrown) {
      this.#forfeit(seat, causeOfBadGetter(action, thrown));
      return;
    }
    if (refusal === undefined) {
      this.#step++;
      listener?.position?.(this.#match);
    } else {
      this.#forfeit(seat, causeOfRefusal(action, refusal));
    }
  }

  #takeForfeits(step: number): void {
    const { table, scripted } = this.#sitting;
    for (const fault of this.#forfeits) {
      const { seat } = fault;
      if (fault.step > step || this.#hasForfeited(seat)) continue;
      if (!scripted && seat === this.#match.actor && canRecur(table.job, fault)) {
        const agent = this.#chairs[seat].agent;
        this.#chairs[seat].agent = new Doomed(() => agent ?? this.#seatAgent(seat), fault);
      } else {
        this.#forfeit(seat, fault);
      }
    }
    this.#nextForfeit = step + 1;
  }

  #hasForfeited(seat: number): boolean {
    return this.faults.some((fault) => fault.seat === seat);
  }

  #forfeit(seat: number, { kind, message, stack }: Cause): void {
    const { table, listener } = this.#sitting;
    if (this.#hasForfeited(seat)) throw new Failure(`the stand-in, ${table.standIn.name}, failed too: ${message}`);
    const fault = { game: this.#game, seat, step: this.#step, kind, message, stack };
    this.faults.push(fault);
    this.#chairs[seat].agent = table.standIn.create();
    this.#reason = undefined;
    listener?.fault?.(fault);
  }

  #close(): Outcome {
    // With an agent that is not deterministic, this playing may have ended before the step of a known fault.
    if (this.#nextForfeit !== NEVER) this.#takeForfeits(Infinity);
    this.#sitting.heartbeat.rest();
    return this.#match.outcome();
  }
}
