import { type AgentSpec, parseAgent } from '../../agents/spec.js';
import type { Setup } from '../../engine/game.js';
import type { Parameter, Value, Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { nearest, unknownName } from '../../support/nearest.js';
import { grouped, quoted, sameWord } from '../../support/text.js';
import { readValue, repeated } from '../../support/values.js';
import { readSetup, settingOf } from '../plan/setup.js';
import type { Inputs } from './design.js';
import type { Field } from './field.js';
import type { ExperimentOptions } from './runner.js';

/** The values to try for each key: a setting, a rule option, `TILE.field`, `AGENT.parameter` or `config`. */
export type Variations = Readonly<Record<string, readonly Value[]>>;

type GridOptions = ExperimentOptions & { readonly vary: Variations };
type GridInputs = Pick<Inputs<GridOptions>, 'options' | 'stage' | 'field'>;

/** One combination of the values, and what is played there. */
export interface Point {
  /** By the keys as the results name them. */
  readonly values: Values;
  readonly setup: Setup;
  readonly agents: readonly AgentSpec[];
}

/** Something that a sweep can change. */
interface Variable {
  /** As the results name it. */
  readonly label: string;
  /** Whose it is: an entrant's, the setup's, or neither, for the choice of a board. */
  readonly owner: number | 'setup' | undefined;
  readonly key: string;
  /** A board is any folder, and so has none. */
  readonly parameter?: Parameter;
  /** Whether the user has given it one value elsewhere. */
  readonly fixed: boolean;
}

const MAX_POINTS = 1000;
const CONFIG = 'config';

/** The board that the keys are looked up on. */
export function firstBoard({ vary, config }: GridOptions): string | undefined {
  checkSize(vary);
  const boards = Object.entries(vary).find(([key]) => sameWord(key, CONFIG))?.[1];
  return boards === undefined ? config : String(boards[0]);
}

/** Reads each setup of the grid just as `--config` and `--set` would, in the order in which the points first need it. */
export async function readGridSetups(inputs: GridInputs): Promise<Setup[]> {
  const { config, set, onWarning } = inputs.options;
  const setups: Setup[] = [];
  for (const point of await combinationsOf(inputs)) {
    if (point.setup < setups.length) continue;
    const board = (point.values[CONFIG] as string | undefined) ?? config;
    const { setup, warnings } = await readSetup(inputs.stage.kit, { config: board, set: { ...set, ...point.set } });
    setups.push(setup);
    for (const warning of warnings) onWarning?.(warning);
  }
  return setups;
}

export async function planGrid(inputs: Inputs<GridOptions>): Promise<Point[]> {
  return (await combinationsOf(inputs)).map((point) => ({ ...point, setup: inputs.setups[point.setup] }));
}

/** The last key turns fastest. Points that differ only in agents' parameters have the same number for their setup. */
async function combinationsOf(inputs: GridInputs): Promise<(Omit<Point, 'setup'> & { set: Values; setup: number })[]> {
  const axes = await axesOf(inputs);
  const combinations = axes.reduce<Values[]>(
    (points, { label, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [label]: value }))),
    [{}],
  );
  const setups: string[] = [];
  return combinations.map((values) => {
    const changes = (owner: Variable['owner']): Values =>
      Object.fromEntries(axes.filter((axis) => axis.owner === owner).map(({ key, label }) => [key, values[label]]));
    const agents = inputs.field.agents.map((spec, entrant) => ({
      ...spec,
      params: { ...spec.params, ...changes(entrant) },
    }));
    const set = changes('setup');
    const setup = JSON.stringify([values[CONFIG], set]);
    if (!setups.includes(setup)) setups.push(setup);
    return { values, agents, set, setup: setups.indexOf(setup) };
  });
}

/** Checks each key and value. */
async function axesOf(inputs: GridInputs): Promise<(Variable & { readonly values: readonly Value[] })[]> {
  const { options, field } = inputs;
  checkSize(options.vary);
  const axes = [];
  for (const [typed, given] of Object.entries(options.vary)) {
    const variable = sameWord(typed, CONFIG)
      ? { label: CONFIG, owner: undefined, key: CONFIG, fixed: options.config !== undefined }
      : (agentVariable(field, typed) ?? (await settingVariable(inputs, typed)));
    const { label, parameter, fixed }: Variable = variable;
    if (fixed) throw new InputError(`${label} is both set and varied. Leave one of them out`);
    const values = given.map((value) => (parameter ? readValue(parameter, value, `--vary ${label}`) : String(value)));
    const twice = repeated(values);
    if (twice !== undefined) throw new InputError(`--vary ${label} lists ${twice} twice`);
    axes.push({ ...variable, values });
  }
  const twice = repeated(axes.map(({ label }) => label));
  if (twice !== undefined) throw new InputError(`--vary names ${twice} twice`);
  return axes;
}

/** Refuses a grid that is empty, or too large to be meant. */
function checkSize(vary: Variations = {}): void {
  const entries = Object.entries(vary);
  if (entries.length === 0) throw new InputError('a sweep needs something to vary, such as --vary KEY=1,2,3');
  for (const [key, values] of entries) {
    if (!Array.isArray(values))
      throw new InputError('give vary an array of values for each key: { MAX_TURN: [15, 30] }');
    if (values.length === 0) throw new InputError(`--vary ${key} has no values`);
  }
  const lengths = entries.map(([, values]) => values.length);
  const size = lengths.reduce((product, length) => product * BigInt(length), 1n);
  if (size <= MAX_POINTS) return;
  const factors = lengths.length > 1 ? ` (${lengths.join(' × ')})` : '';
  const shown = size < Number.MAX_SAFE_INTEGER ? grouped(Number(size)) : size;
  throw new InputError(`the grid has ${shown} points${factors}; the most is ${grouped(MAX_POINTS)}`);
}

/** An agent is known by its name, or else by its built-in name or path. */
function agentVariables({ agents, parameters }: Field): (Variable & { readonly alias: string })[] {
  return agents.flatMap(({ name, text }, owner) => {
    const typed = parseAgent(text);
    return Object.entries(parameters[owner]).map(([key, parameter]) => {
      const [label, alias] = [name, typed.source].map((agent) => `${agent}.${key}`);
      return { label, alias, owner, key, parameter, fixed: has(typed.params, key) };
    });
  });
}

function agentVariable(field: Field, typed: string): Variable | undefined {
  const all = agentVariables(field);
  const exact = all.find(({ label }) => label === typed);
  const matches = all.filter(({ label, alias }) => sameWord(label, typed) || sameWord(alias, typed));
  if (exact !== undefined || matches.length < 2) return exact ?? matches.at(0);
  const labels = matches.map(({ label }) => label);
  throw new InputError(
    `--vary ${quoted(typed)} could mean ${labels.join(' or ')}. Give the agent a :name=, and use that`,
  );
}

async function settingVariable({ options, stage, field }: GridInputs, typed: string): Promise<Variable> {
  try {
    const { key, parameter } = await settingOf(stage.kit, stage.base.setup, typed, '--vary key');
    return { label: key, owner: 'setup', key, parameter, fixed: has(options.set ?? {}, key) };
  } catch (error) {
    const labels = [CONFIG, ...agentVariables(field).map(({ label }) => label)];
    const ofAgent = field.agents.some(({ name }) => typed.startsWith(`${name}.`));
    throw ofAgent || nearest(typed, labels) !== undefined ? unknownName('--vary key', typed, labels) : error;
  }
}

function has(values: Values, key: string): boolean {
  return Object.keys(values).some((typed) => sameWord(typed, key));
}
