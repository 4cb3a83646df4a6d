import { parametersOf } from '../../agents/base.js';
import { builtIn, namesFiles, paramsFor } from '../../agents/roster.js';
import { type AgentSpec, parseAgent } from '../../agents/spec.js';
import type { Parameters } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { printable, quoted } from '../../support/text.js';
import type { Executor } from '../executors/executor.js';
import type { Stage } from '../plan/plan.js';

const MAX_AGENTS = 100;

/** The agents that a list of texts names. */
export interface Field {
  /** Each entrant once, checked, with a value for each of its parameters. */
  readonly agents: readonly AgentSpec[];
  /** What each entrant declares. */
  readonly parameters: readonly Parameters[];
  /** The entrant of each text. */
  readonly listed: readonly number[];
}

/** Finds and checks each agent. Users' files are loaded and their programs started, to see that they can be. */
export async function planField(executor: Executor, stage: Stage, texts: readonly string[]): Promise<Field> {
  if (texts.length > MAX_AGENTS) throw new InputError(`${texts.length} agents are too many; the most is ${MAX_AGENTS}`);
  const all = texts.map(parseAgent);
  const distinct = all.filter((spec, at) => all.findIndex(({ text }) => text === spec.text) === at);

  const entrants: Inspected[] = [];
  for (const { spec: found, parameters } of await inspect(executor, stage, distinct)) {
    const spec = { ...found, params: paramsFor(parameters, found) };
    const namesake = entrants.find((entrant) => entrant.spec.name === spec.name);
    if (namesake === undefined) entrants.push({ spec, parameters });
    else if (identityOf(namesake.spec) !== identityOf(spec)) {
      throw new InputError(`two different agents are both named ${quoted(spec.name)}`);
    }
  }
  return {
    agents: entrants.map(({ spec }) => spec),
    parameters: entrants.map(({ parameters }) => parameters),
    listed: all.map(({ name }) => entrants.findIndex(({ spec }) => spec.name === name)),
  };
}

function identityOf({ source, params }: AgentSpec): string {
  return JSON.stringify([source, params]);
}

/** What a user asks for in resuming the work in a folder. */
interface Resumption {
  readonly folder: string;
  /** How the options differ from the work's own. */
  readonly differences: readonly string[];
  /** The agents that are given now, and so may run. */
  readonly named: readonly string[] | undefined;
  /** How to give them. */
  readonly advice: string;
}

/** The agents of stored work, ready to go on. None is run unless all are unchanged and allowed. */
export async function reopenField(
  executor: Executor,
  stage: Stage,
  stored: readonly AgentSpec[],
  { folder, differences, named, advice }: Resumption,
): Promise<Omit<Field, 'listed'>> {
  const { locateAgent, howToAllow } = await import('../store/agents.js');
  const located = stored.map((spec) => locateAgent(stage.kit, spec, named));
  const changes = [...differences, ...located.flatMap(({ change }) => change ?? [])];
  if (changes.length > 0) throw cannotResume(folder, [...new Set(changes)]);
  const untrusted = located.flatMap(({ spec, allowed }) => (allowed ? [] : spec));
  if (untrusted.length > 0) throw cannotResume(folder, [howToAllow(untrusted, advice)]);
  const inspected = await inspect(
    executor,
    stage,
    located.map(({ spec }) => spec),
  );
  return { agents: inspected.map(({ spec }) => spec), parameters: inspected.map(({ parameters }) => parameters) };
}

export function cannotResume(folder: string, causes: readonly string[]): InputError {
  return new InputError([`cannot resume ${folder}:`, ...causes].map(printable).join('\n  '));
}

interface Inspected {
  /** With its version. */
  readonly spec: AgentSpec;
  readonly parameters: Parameters;
}

async function inspect(
  executor: Executor,
  { kit, base, signal }: Stage,
  specs: readonly AgentSpec[],
): Promise<Inspected[]> {
  const inspected: Inspected[] = [];
  for (const given of specs) {
    const Class = given.kind === 'builtIn' ? builtIn(kit, given.source) : undefined;
    const spec = Class ? { ...given, version: Class.revision } : given;
    const declared = Class && parametersOf(Class);
    if (declared && !namesFiles(declared, paramsFor(declared, spec))) {
      inspected.push({ spec, parameters: declared });
      continue;
    }
    const { filesOf, withFiles } = await import('../../agents/external/versions.js');
    const placed = { ...spec, folder: spec.folder ?? process.cwd() };
    const { files, parameters } = await executor.inspect(
      { ...base, agents: [placed], seatings: [], trial: [] },
      signal,
    );
    // Stored work keeps the version that it began with.
    inspected.push({ spec: placed.files ? placed : withFiles(placed, { ...files, ...filesOf(placed) }), parameters });
  }
  return inspected;
}
