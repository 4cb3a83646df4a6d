import { defaultsOf, isFileParameter, type Parameters, type Values } from '../engine/parameters.js';
import { InputError } from '../support/errors.js';
import { unknownName } from '../support/nearest.js';
import { quoted } from '../support/text.js';
import { readValues } from '../support/values.js';
import { type AgentClass, BaseAgent, createAgent, parametersOf } from './base.js';
import type { Entrant, LoadOptions } from './entrant.js';
import type { Kit } from './kit.js';
import { type AgentSpec, parseAgent } from './spec.js';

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
