import type { BaseAgent } from '../../../agents/base.js';
import { type Match, NOBODY, type Outcome, type Start } from '../../../engine/game.js';
import { Luck } from '../../../engine/luck.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { Failure, InputError } from '../../../support/errors.js';
import { ACTION_NAMES, legalActions } from './actions.js';
import { OBSERVATION_NAMES, observe } from './observation.js';

export interface Opponent {
  readonly name: string;
  create(): BaseAgent<Action, View, unknown>;
}

export interface StepInfo {
  /** 1 for each action that `step` will take now, and 0 for the rest. */
  readonly actionMask: Uint8Array;
  /** The learner's seat in this episode, from 0. */
  readonly seat: number;
  /** Once the episode is over: every seat's rank and cash, for a reward of your own. */
  readonly outcome?: Outcome;
}

export interface ResetResult {
  readonly observation: Float32Array;
  readonly info: StepInfo;
}

export interface StepResult extends ResetResult {
  /** At the end, 1 for a win, shared among joint winners. Otherwise 0. */
  readonly reward: number;
  /** The game is over, or the learner is bankrupt. */
  readonly terminated: boolean;
  /** A game with no limit reached its cap. */
  readonly truncated: boolean;
}

interface Episode {
  readonly match: Match<Action, View>;
  readonly view: View;
  /** By seat, with a gap for the learner. */
  readonly agents: readonly (BaseAgent<Action, View, unknown> | undefined)[];
}

/** One seat of a game in Gymnasium's shape. The other seats play between the learner's decisions. */
export class Environment {
  readonly observationSpace = { shape: [OBSERVATION_NAMES.length], low: 0, high: 1 } as const;
  readonly actionSpace = { n: ACTION_NAMES.length } as const;
  readonly #start: Start<Action, View>;
  readonly #opponents: readonly Opponent[];
  readonly #seat: number | undefined;
  #seed: string = crypto.randomUUID();
  #episodes = 0;
  #episode: Episode | undefined;
  #legal = new Map<number, Action>();

  /** @internal */
  constructor(start: Start<Action, View>, opponents: readonly Opponent[], seat: number | undefined) {
    this.#start = start;
    this.#opponents = opponents;
    this.#seat = seat;
  }

  /** Starts an episode. A seed fixes this one, and those that later calls with no seed start. */
  reset(seed?: number | string): ResetResult {
    if (seed !== undefined) {
      if (typeof seed !== 'number' && typeof seed !== 'string') throw new InputError('a seed is a number or a string');
      this.#seed = String(seed);
      this.#episodes = 0;
    }
    // A birthday can bankrupt a seat before its first decision, which leaves nothing to learn from.
    let episode: Episode;
    do episode = this.#begin(Luck.ofBlock(this.#seed, this.#episodes++));
    while (isOver(episode));
    this.#episode = episode;
    return this.#report(episode);
  }

  /** Takes an action that the mask allows. Any other throws, and changes nothing. */
  step(action: number): StepResult {
    const episode = this.#episode;
    if (episode === undefined || this.#legal.size === 0) throw new InputError('no episode is under way: call reset()');
    const chosen = this.#legal.get(action);
    if (chosen === undefined) {
      const name = ACTION_NAMES[action] ?? 'no such action';
      throw new InputError(`the mask does not allow the action ${String(action)} (${name})`);
    }
    this.#legal.clear();
    episode.match.apply(chosen);
    this.#playOthers(episode);

    const { observation, info } = this.#report(episode);
    const { outcome, seat } = info;
    const reward = outcome?.seats[seat].won ? 1 / outcome.seats.filter(({ won }) => won).length : 0;
    const truncated = outcome?.end === 'capped';
    return { observation, reward, terminated: outcome !== undefined && !truncated, truncated, info };
  }

  #begin(luck: Luck): Episode {
    const players = this.#opponents.length + 1;
    const seat = this.#seat ?? luck.key % players;
    const match = this.#start(players, luck);
    const others: Episode['agents'] = this.#opponents.map((opponent) => opponent.create());
    const episode = { match, view: match.view(seat), agents: others.toSpliced(seat, 0, undefined) };
    this.#playOthers(episode);
    return episode;
  }

  #playOthers(episode: Episode): void {
    const { match, view, agents } = episode;
    for (let seat = match.actor; seat !== view.seat && !isOver(episode); seat = match.actor) {
      const action = agents[seat]?.decide(match.view(seat));
      const refusal = action instanceof Promise ? 'it must answer at once' : match.apply(action as Action);
      if (refusal === undefined) continue;
      const { name } = this.#opponents[seat > view.seat ? seat - 1 : seat];
      throw new Failure(`an action of the opponent ${name} was refused: ${refusal}`);
    }
  }

  #report(episode: Episode): ResetResult {
    const { match, view } = episode;
    const over = isOver(episode);
    this.#legal = over ? new Map() : legalActions(view);
    const actionMask = new Uint8Array(ACTION_NAMES.length);
    for (const action of this.#legal.keys()) actionMask[action] = 1;
    const info = { actionMask, seat: view.seat, outcome: over ? match.outcome() : undefined };
    return { observation: observe(view), info };
  }
}

function isOver({ match, view }: Episode): boolean {
  return match.actor === NOBODY || !view.isActive(view.seat);
}
