import type { BaseAgent } from '../../agents/base.js';
import { type Encoding, encodingOf } from '../../agents/encoding.js';
import type { Entrant } from '../../agents/entrant.js';
import type { LoadKit } from '../../agents/kit.js';
import { loadEntrant } from '../../agents/roster.js';
import { isModel, parseAgent } from '../../agents/spec.js';
import type { Game, Setup, Start } from '../../engine/game.js';
import type { Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { plural } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { readSetup } from '../plan/setup.js';

/** An agent's text, as on the command line, or its class. */
type AgentChoice = string | (new () => Pick<BaseAgent<unknown, never>, 'decide'>);

export interface EnvironmentOptions {
  /** A built-in game's name, or the path of a game's file. */
  readonly game?: string;
  /** The agents in the seats that do not learn, in turn order. By default they fill the table. */
  readonly opponents?: readonly AgentChoice[];
  /** How many seats learn, or `'all'` for every seat that the named opponents leave. The default is 1. */
  readonly learners?: number | 'all';
  /** The learner's seat, from 0, or each learner's. By default they are drawn for each episode. */
  readonly seat?: number | readonly number[];
  /** An agent that says what it would do at each of the learners' decisions. */
  readonly adviser?: AgentChoice;
  /** A board folder. */
  readonly config?: string;
  /** Settings and rule options, such as `{ MAX_TURN: 30 }`. */
  readonly set?: Values;
  readonly onWarning?: (warning: string) => void;
}

/** The options once they are checked. With no class among its agents, it can be sent to another thread. */
export interface Task {
  readonly game: string | undefined;
  readonly setup: Setup;
  readonly opponents: readonly AgentChoice[];
  readonly adviser: AgentChoice | undefined;
  /** Each list of seats that the learners may be given. */
  readonly seatings: readonly (readonly number[])[];
}

/** A task with its code loaded: all that an episode is made from. */
export interface LoadedTask {
  readonly game: Game;
  readonly players: number;
  readonly seatings: Task['seatings'];
  readonly encoding: Encoding;
  readonly start: Start;
  readonly opponents: readonly Entrant[];
  readonly adviser: Entrant | undefined;
}

export async function readTask(loadKit: LoadKit, options: EnvironmentOptions): Promise<Task> {
  const { game, adviser, onWarning } = options;
  const kit = await loadKit(game);
  const { opponent = kit.standIn } = encodingOf(kit);
  const { min, max } = kit.game.players;
  const seats = options.seat === undefined ? undefined : [options.seat].flat();
  const asked =
    options.learners === 'all'
      ? (seats?.length ?? Math.max(1, max - (options.opponents?.length ?? 0)))
      : options.learners;
  const learners = readNumber({ default: seats?.length ?? 1, min: 1, max, integer: true }, asked, 'learners');
  const { opponents = Array<string>(max - learners).fill(opponent) } = options;
  const players = learners + opponents.length;
  if (players < min || players > max) throw tableError(kit.game, learners);
  const { setup, warnings } = await readSetup(kit, options);
  for (const warning of warnings) onWarning?.(warning);
  const seatings = seats === undefined ? choices(players, learners) : [checkSeats(seats, players, learners)];
  return { game, setup, opponents, adviser, seatings };
}

function tableError({ name, players: { min, max } }: Game, learners: number): InputError {
  const [least, most] = [Math.max(0, min - learners), max - learners];
  const count = least === most ? plural(most, 'agent') : `${least} to ${most} agents`;
  return new InputError(`opponents must be a list of ${count}, for ${name} with ${plural(learners, 'learner')}`);
}

function checkSeats(given: readonly number[], players: number, learners: number): number[] {
  const seats = given.map((seat) =>
    readNumber({ default: NaN, min: 0, max: players - 1, integer: true }, seat, 'seat'),
  );
  if (seats.length === learners && new Set(seats).size === learners) return seats;
  throw new InputError(`seat must give ${plural(learners, 'different seat')}, one for each learner`);
}

/** Every way to choose `count` of the seats. */
function choices(players: number, count: number): number[][] {
  if (count === 0) return [[]];
  if (count > players) return [];
  return [...choices(players - 1, count), ...choices(players - 1, count - 1).map((seats) => [...seats, players - 1])];
}

export async function loadTask(
  loadKit: LoadKit,
  { game, setup, opponents, adviser, seatings }: Task,
): Promise<LoadedTask> {
  const kit = await loadKit(game);

  async function load(agent: AgentChoice): Promise<Entrant> {
    if (typeof agent === 'function')
      return { name: agent.name, listens: 'onEvent' in agent.prototype, create: () => new agent() } as Entrant;
    if (typeof agent !== 'string') throw new InputError("an opponent or adviser is an agent's text or class");
    const spec = parseAgent(agent);
    if (spec.kind === 'exec' || isModel(spec.source)) {
      const what = spec.kind === 'exec' ? 'a program' : 'an ONNX model';
      throw new InputError(
        `${what} cannot play in an environment, since a step does not wait. Let its seat learn, and choose its actions yourself`,
      );
    }
    return loadEntrant(kit, spec);
  }

  // One by one, so that each module draws from its own stream as it loads.
  const loaded: Entrant[] = [];
  for (const opponent of opponents) loaded.push(await load(opponent));
  return {
    game: kit.game,
    players: seatings[0].length + opponents.length,
    seatings,
    encoding: encodingOf(kit),
    start: kit.game.prepare(setup),
    opponents: loaded,
    adviser: adviser === undefined ? undefined : await load(adviser),
  };
}
