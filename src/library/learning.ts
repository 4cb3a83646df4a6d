import type { EnvironmentOptions } from '../learning/create.js';
import type { Environment } from '../learning/environment.js';

export { ACTION_NAMES, legalActions } from '../learning/actions.js';
export type { ResetResult, StepInfo, StepResult } from '../learning/environment.js';
export { OBSERVATION_NAMES, observe } from '../learning/observation.js';
export type { Environment, EnvironmentOptions };

/** Loads the board and the opponents. After that the environment never waits. */
export async function createEnvironment(options: EnvironmentOptions = {}): Promise<Environment> {
  const { openEnvironment } = await import('../learning/create.js');
  return openEnvironment(options);
}
