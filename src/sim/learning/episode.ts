import { type Match, NOBODY, type Outcome, type Refusal, type SeatView } from '../../engine/game.js';
import type { Luck } from '../../engine/luck.js';
import { Failure } from '../../support/errors.js';
import { resultOf } from '../play/results.js';
import { observerFor, SeatedAgent } from '../play/seated-agent.js';
import type { LoadedTask } from './options.js';

/** The ending of a game that was stopped from outside, where its rules would have gone on. */
const CAPPED = 'capped';

/** One match, as its learners meet it: the opponents play between their decisions. */
export class Episode {
  /** The learner that must decide, or -1 once the episode is over. */
  actor = NOBODY;
  /** The seats that learn. */
  readonly learners: readonly number[];
  readonly #task: LoadedTask;
  readonly #match: Match;
  /** By seat: its opponent, or for a learner, the adviser if there is one. */
  readonly #entrants: LoadedTask['adviser'][] = [];
  readonly #agents: (SeatedAgent | undefined)[];
  #forfeiter = NOBODY;

  constructor(task: LoadedTask, luck: Luck) {
    const { players, seatings, opponents, adviser } = task;
    this.#task = task;
    this.learners = seatings[luck.key % seatings.length];
    for (let seat = 0, next = 0; seat < players; seat++) {
      this.#entrants.push(this.learners.includes(seat) ? adviser : opponents[next++]);
    }
    // A fault ends the step, so no stand-in ever plays.
    this.#agents = this.#entrants.map((entrant, seat) => entrant && new SeatedAgent(seat, entrant, entrant));
    this.#match = task.start(players, luck, observerFor(task.game, this.#agents));
    this.#playOpponents();
  }

  view(seat: number): SeatView {
    return this.#match.view(seat);
  }

  /** Takes an action number that the mask allows. */
  play(number: number): void {
    const { encoding } = this.#task;
    const refusal = this.#match.apply(encoding.actionOf(this.view(this.actor), number));
    if (refusal !== undefined) {
      throw new Failure(`the mask allowed the action ${encoding.actionNames[number]}, but it was refused: ${refusal}`);
    }
    this.#playOpponents();
  }

  forfeit(): void {
    this.#forfeiter = this.actor;
    this.actor = NOBODY;
  }

  /** The number of the adviser's action. The action is tried in a copy, since the learner may take another. */
  advise(mask: Uint8Array): number {
    let number = -1;
    const apply = (action: unknown): Refusal | undefined => {
      const refusal = this.#match.copy().apply(action);
      if (refusal === undefined) number = this.#task.encoding.numberOf(this.view(this.actor), action);
      return refusal ?? (mask[number] === 1 ? undefined : 'it is outside the mask');
    };
    this.#move(this.actor, { view: (seat) => this.view(seat), apply } as Match, 'adviser');
    return number;
  }

  /** For an episode that is over: whether it was cut off while a learner could still have won. */
  get truncated(): boolean {
    return this.#forfeiter === NOBODY && !this.#learnersAreOut() && this.#match.outcome().end === CAPPED;
  }

  /** After a forfeit the other seats are ranked as they stand, and the best of them win. */
  outcome(): Outcome {
    const outcome = this.#match.outcome();
    if (this.#forfeiter === NOBODY) return outcome;
    const seats = outcome.seats.map((seat) => ({ ...seat, won: seat.rank === 1 }));
    return resultOf({ ...outcome, seats }, [{ seat: this.#forfeiter }]);
  }

  #playOpponents(): void {
    const match = this.#match;
    for (let seat = match.actor; seat !== NOBODY; seat = match.actor) {
      if (this.learners.includes(seat)) {
        this.actor = seat;
        return;
      }
      if (this.#learnersAreOut()) break;
      this.#move(seat, match, 'opponent');
    }
    this.actor = NOBODY;
  }

  /** A tournament goes on after a fault. Here it is an error, or the learner would train against a stand-in unawares. */
  #move(seat: number, match: Match, role: string): void {
    const cause = this.#agents[seat]?.move(match);
    if (cause === undefined) return;
    const why =
      cause instanceof Promise ? ['it must answer at once, since a step does not wait'] : [cause.message, cause.stack];
    throw new Failure(`the ${role} ${this.#entrants[seat]?.name} failed: ${why.filter(Boolean).join('\n')}`);
  }

  #learnersAreOut(): boolean {
    for (const seat of this.learners) if (!this.#task.encoding.isOut?.(this.view(seat))) return false;
    return true;
  }
}
