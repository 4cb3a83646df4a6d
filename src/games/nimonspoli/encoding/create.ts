import type { Kit } from '../../../agents/kit.js';
import { kit } from '../../../agents/nimonspoli/kit.js';
import { loadEntrant } from '../../../agents/roster.js';
import { parseAgent } from '../../../agents/spec.js';
import type { Values } from '../../../engine/parameters.js';
import { readSetup } from '../../../sim/plan/setup.js';
import { InputError } from '../../../support/errors.js';
import { readValue } from '../../../support/values.js';
import { Environment, type Opponent } from './environment.js';

export interface EnvironmentOptions {
  /** One to three, in turn order: each a text as on the command line, or a class. The default is three `greedy`. */
  readonly opponents?: readonly (string | (new () => ReturnType<Opponent['create']>))[];
  /** The learner's seat, from 0. By default it is drawn for each episode. */
  readonly seat?: number;
  /** A board folder. */
  readonly config?: string;
  /** Settings and rule options, such as `{ MAX_TURN: 30 }`. */
  readonly set?: Values;
}

type Named = NonNullable<EnvironmentOptions['opponents']>[number];

export async function openEnvironment(registered: Kit, options: EnvironmentOptions): Promise<Environment> {
  const { opponents = ['greedy', 'greedy', 'greedy'], seat, config, set } = options;
  const { min, max } = kit.game.players;
  if (!Array.isArray(opponents) || opponents.length < min - 1 || opponents.length > max - 1) {
    throw new InputError(`opponents must be a list of ${min - 1} to ${max - 1} agents`);
  }
  const seats = { default: 0, min: 0, max: opponents.length, integer: true };
  const place = seat === undefined ? undefined : (readValue(seats, seat, 'seat') as number);
  const { setup } = await readSetup(registered, { config, set });
  return new Environment(kit.game.prepare(setup), await Promise.all(opponents.map(loadOpponent)), place);
}

async function loadOpponent(agent: Named): Promise<Opponent> {
  if (typeof agent === 'function') return { name: agent.name, create: () => new agent() };
  if (typeof agent !== 'string') throw new InputError("an opponent is an agent's text or class");
  const spec = parseAgent(agent);
  if (spec.kind === 'exec') throw new InputError('a program cannot be an opponent, since step() does not wait');
  return (await loadEntrant(kit, spec)) as Opponent;
}
