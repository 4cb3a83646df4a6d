import type { LoadKit } from '../../agents/kit.js';
import type { Outcome } from '../../engine/game.js';
import { InputError } from '../../support/errors.js';
import { type BatchEnvironment, openBatch } from './batch.js';
import type { EnvironmentOptions } from './options.js';
import type { Buffers } from './rows.js';

export interface StepInfo {
  /** 1 for each action that `step` will take now, and 0 for the rest. */
  readonly actionMask: Uint8Array;
  /** The seat that must decide, from 0. Once the episode is over, it is the one that acted last. */
  readonly seat: number;
  /** The adviser's action, if there is an adviser. */
  readonly advice?: number;
  /** Once the episode is over: every seat's rank and score, for a reward of your own. */
  readonly outcome?: Outcome;
}

export interface ResetResult {
  readonly observation: Float32Array;
  readonly info: StepInfo;
}

export interface StepResult extends ResetResult {
  /** Once the episode is terminated, 1 for a win, shared among joint winners. Otherwise 0. */
  readonly reward: number;
  /** The game is over, or no learner is left in it. */
  readonly terminated: boolean;
  /** A game with no limit reached its cap. */
  readonly truncated: boolean;
}

export async function openEnvironment(loadKit: LoadKit, options: EnvironmentOptions): Promise<Environment> {
  return new Environment(await openBatch(loadKit, { ...options, size: 1 }, false));
}

/** A batch of one in Gymnasium's shape. Its arrays are copies, which the caller may keep. */
export class Environment {
  readonly observationSpace: { readonly shape: readonly [number]; readonly low: 0; readonly high: 1 };
  readonly actionSpace: { readonly n: number };
  readonly observationNames: readonly string[];
  readonly actionNames: readonly string[];
  /** @internal */
  readonly batch: BatchEnvironment;

  /** @internal */
  constructor(batch: BatchEnvironment) {
    this.observationNames = batch.observationNames;
    this.actionNames = batch.actionNames;
    this.observationSpace = { shape: [batch.observationNames.length], low: 0, high: 1 };
    this.actionSpace = { n: batch.actionNames.length };
    this.batch = batch;
  }

  /** Starts an episode. A seed fixes this one, and those that later calls with no seed start. */
  reset(seed?: number | string): ResetResult {
    return this.#report(this.batch.reset(seed));
  }

  /** Takes an action that the mask allows. Any other throws, and changes nothing. */
  step(action: number): StepResult {
    if (this.batch.running && this.batch.buffers.masks[action] === 0) {
      throw new InputError(`the mask does not allow the action ${action} (${this.actionNames[action]})`);
    }
    const buffers = this.batch.step([action]);
    const { observation, info } = this.#report(buffers);
    const [terminated, truncated] = [buffers.terminated[0] === 1, buffers.truncated[0] === 1];
    return { observation, reward: buffers.rewards[0], terminated, truncated, info };
  }

  #report({ observations, masks, seats, advice }: Buffers): ResetResult {
    const info = {
      actionMask: masks.slice(),
      seat: seats[0],
      advice: advice[0] < 0 ? undefined : advice[0],
      outcome: this.batch.running ? undefined : this.batch.firstEpisode.outcome(),
    };
    return { observation: observations.slice(), info };
  }
}
