import type { Outcome, SeatView, Setup } from '../engine/game.js';
import { defaultsOf, isFileParameter, type Parameters, type Values } from '../engine/parameters.js';
import { InputError } from '../support/errors.js';
import { unknownName } from '../support/nearest.js';
import { quoted } from '../support/text.js';
import { readValues } from '../support/values.js';
import { type AgentClass, BaseAgent, createAgent, parametersOf } from './base.js';
import type { Loaded } from './external/modules.js';
import type { Monitor } from './external/monitor.js';
import type { Kit } from './kit.js';
import { type AgentSpec, type FileHashes, parseAgent } from './spec.js';

export { splitAgents } from './spec.js';

export type AnyAgent = BaseAgent<unknown, SeatView, unknown>;

/** An agent that has been found and checked, and can take seats. */
export interface Entrant {
  readonly name: string;
  readonly parameters: Parameters;
  /** Whether its agents have an `onEvent`. That must be known before a match starts, and so before any is made. */
  readonly listens?: boolean;
  /** For a user's JavaScript, whose agents must be made and asked through it. */
  readonly monitor?: Monitor;
  /** The hash of each file that it has been made of so far. One that is all built in has none. */
  files?(): FileHashes;
  /** A new agent, for one seat of one game. */
  create(): AnyAgent;
  /** To be awaited before each game, where there is one: it restarts a program that has died. */
  revive?(): Promise<void>;
  /** What only an `exec:` program has. */
  readonly program?: {
    gamesAtOnce(): number;
    failed(): boolean;
    /** With a `timeout`, the program fails if it takes more milliseconds than that over a decision. */
    enter(timeout: number | undefined): GameEntry;
  };
  /** A program has ended by the time that the promise settles. */
  close(): void | Promise<void>;
}

/** A program's part in one game. */
export interface GameEntry {
  create(): AnyAgent;
  /** Gives the game's result to each seat that has asked for results. */
  tell(outcome: Outcome): Promise<void>;
}

export interface LoadOptions {
  /** What a program is told of the board and settings. */
  readonly setup?: Setup;
  /** The run's limit on a decision, in milliseconds. */
  readonly timeout?: number;
  /** Whether it is loaded only to be checked, in a few games at most. */
  readonly trial?: boolean;
  /** The versions of files that are loaded already. It is added to. Without it, a file is read anew. */
  readonly loaded?: Map<string, Loaded>;
  /** The run's entrants so far, which a mix is made of. */
  readonly entrants?: readonly Entrant[];
}

/** Finds the agent that a text names: built in, in a user's file, or a program. */
export async function loadEntrant(kit: Kit, agent: string | AgentSpec, options: LoadOptions = {}): Promise<Entrant> {
  const spec = typeof agent === 'string' ? parseAgent(agent) : agent;
  if (spec.mix !== undefined) return mixOf(kit, spec.name, spec.mix, options.entrants ?? []);
  if (spec.kind === 'exec') return (await import('./external/exec.js')).loadProgram(kit, spec, options);
  const bases = { BaseAgent, ...kit.classes };
  const { Class: Declared, monitor } =
    spec.kind === 'file'
      ? await (await import('./external/file.js')).loadAgentFile(kit, spec, bases, options.loaded)
      : { Class: builtIn(kit, spec.source), monitor: kit.monitor };
  const parameters = parametersOf(Declared);
  const given = paramsFor(parameters, spec);
  const { params, files: data } = namesFiles(parameters, given)
    ? (await import('./external/versions.js')).parameterFiles({ ...spec, params: given }, parameters)
    : { params: given, files: undefined };
  const Class = (await Declared.load?.(params)) ?? Declared;
  const listens = Class.prototype.onEvent !== undefined;
  if (listens && kit.game.publicEvent === undefined) {
    throw new InputError(`${quoted(spec.name)} has an onEvent, but the game ${kit.game.name} has no publicEvent`);
  }
  const files = spec.kind === 'file' ? () => ({ ...monitor?.files(), ...data }) : data && (() => data);
  return { name: spec.name, parameters, listens, monitor, files, create: () => createAgent(Class, params), close() {} };
}

/** Its parts are entrants too, so it is they that are revived, closed and checked for changes. */
function mixOf(
  { game, decisions }: Kit,
  name: string,
  mix: Required<AgentSpec>['mix'],
  entrants: readonly Entrant[],
): Entrant {
  if (!decisions?.names.includes(mix.decision))
    throw unknownName(`decision of ${game.name}`, mix.decision, decisions?.names ?? []);
  const [main, other] = mix.parts.map((part) => entrants[part]);
  return {
    name,
    parameters: {},
    listens: main.listens || other.listens,
    monitor: main.monitor ?? other.monitor,
    create() {
      const [own, handed] = [main.create(), other.create()];
      return decisions.mix((decision) => (decision === mix.decision ? handed : own));
    },
    close() {},
  };
}

/** Whether any of these values is the path of a data file. */
export function namesFiles(parameters: Parameters, params: Values): boolean {
  return Object.entries(parameters).some(([key, parameter]) => isFileParameter(parameter) && params[key] !== '');
}

export function builtIn({ agents, game }: Kit, name: string): AgentClass {
  if (!Object.hasOwn(agents, name)) throw unknownName(`agent of ${game.name}`, name, Object.keys(agents));
  return agents[name];
}

/** Frozen, since every game's agent gets the same object. */
export function paramsFor(declared: Parameters, { source, params }: AgentSpec): Values {
  return Object.freeze({ ...defaultsOf(declared), ...readValues(declared, params, `parameter of ${source}`) });
}
