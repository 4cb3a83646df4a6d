import type { Kit } from '../../agents/kit.js';
import { type AgentSpec, parseAgent } from '../../agents/spec.js';
import type { Setup } from '../../engine/game.js';
import type { Parameter, Value, Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { nearest, unknownName } from '../../support/nearest.js';
import { grouped, quoted, sameWord } from '../../support/text.js';
import { readKey, readValue } from '../../support/values.js';
import type { Field } from '../plan/plan.js';
import type { Inputs } from './design.js';
import type { ExperimentOptions } from './runner.js';

/** The values to try for each key: a setting, a rule option, `TILE.field`, `AGENT.parameter` or `config`. */
export type Variations = Readonly<Record<string, readonly Value[]>>;

type GridOptions = ExperimentOptions & { readonly vary: Variations };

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
  readonly parameter: Parameter;
  /** Whether the user has given it one value elsewhere. */
  readonly fixed: boolean;
}

const MAX_POINTS = 1000;
const CONFIG = 'config';

/** The board folders that are varied, if they are. */
export function boardsIn({ vary }: GridOptions): string[] | undefined {
  checkSize(vary);
  return Object.entries(vary)
    .find(([key]) => sameWord(key, CONFIG))?.[1]
    .map(String);
}

/** Checks each key and value, and gives every combination. The last key turns fastest. */
export function planGrid({ options, stage: { kit }, field, setups }: Inputs<GridOptions>): Point[] {
  const boards = boardsIn(options) ?? [];
  const axes = Object.entries(options.vary).map(([typed, given]) => {
    const variable = sameWord(typed, CONFIG)
      ? boardVariable(boards, options)
      : (agentVariable(field, typed) ?? settingVariable(kit, typed, options.set, field));
    const { label, parameter } = variable;
    if (variable.fixed) throw new InputError(`${label} is both set and varied. Leave one of them out`);
    const values = label === CONFIG ? boards : given.map((value) => readValue(parameter, value, `--vary ${label}`));
    const twice = repeated(values);
    if (twice !== undefined) throw new InputError(`--vary ${label} lists ${twice} twice`);
    return { ...variable, values };
  });
  const twice = repeated(axes.map(({ label }) => label));
  if (twice !== undefined) throw new InputError(`--vary names ${twice} twice`);

  const combinations = axes.reduce<Values[]>(
    (points, { label, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [label]: value }))),
    [{}],
  );
  return combinations.map((values) => {
    const changes = (owner: Variable['owner']): Values =>
      Object.fromEntries(axes.filter((axis) => axis.owner === owner).map(({ key, label }) => [key, values[label]]));
    const board = setups[Math.max(0, boards.indexOf(values[CONFIG] as string))];
    return {
      values,
      setup: { ...board, settings: { ...board.settings, ...changes('setup') } },
      agents: field.agents.map((spec, entrant) => ({ ...spec, params: { ...spec.params, ...changes(entrant) } })),
    };
  });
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

function boardVariable(choices: string[], { config }: GridOptions): Variable {
  const parameter = { default: choices[0], choices };
  return { label: CONFIG, owner: undefined, key: CONFIG, parameter, fixed: config !== undefined };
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

function settingVariable(kit: Kit, typed: string, set: Values = {}, field: Field): Variable {
  try {
    const key = readKey(kit.game.settings, typed, '--vary key');
    return { label: key, owner: 'setup', key, parameter: kit.game.settings[key], fixed: has(set, key) };
  } catch (error) {
    const labels = [CONFIG, ...agentVariables(field).map(({ label }) => label)];
    const ofAgent = field.agents.some(({ name }) => typed.startsWith(`${name}.`));
    throw ofAgent || nearest(typed, labels) !== undefined ? unknownName('--vary key', typed, labels) : error;
  }
}

function has(values: Values, key: string): boolean {
  return Object.keys(values).some((typed) => sameWord(typed, key));
}

function repeated<Item>(items: readonly Item[]): Item | undefined {
  return items.find((item, at) => items.indexOf(item) !== at);
}
