import { parseAgent } from '../../agents/spec.js';
import type { Game } from '../../engine/game.js';
import type { Parameter, Value, Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { unknownName } from '../../support/nearest.js';
import { grouped, quoted, sameWord } from '../../support/text.js';
import { readValue } from '../../support/values.js';
import type { Job } from '../plan/job.js';
import type { Field } from '../plan/plan.js';

/** The values to try for each key: a setting, a rule option, or `AGENT.parameter`. */
export type Variations = Readonly<Record<string, readonly Value[]>>;

/** Something that a sweep can change. */
interface Knob {
  /** As the results name it. */
  readonly label: string;
  /** Other names that a user may give it. */
  readonly alias?: string;
  /** Whose parameter it is, unless it is a setting. */
  readonly entrant?: number;
  readonly key: string;
  readonly parameter: Parameter;
  /** Whether the user has given it one value elsewhere. */
  readonly fixed: boolean;
}

export interface Axis extends Knob {
  readonly values: readonly Value[];
}

const MAX_POINTS = 1000;

/** How many points the grid has. It refuses one that is too large to be meant. */
export function gridSize(vary: Variations): number {
  if (!Object.values(vary).every(Array.isArray)) {
    throw new InputError('give vary an array of values for each key: { MAX_TURN: [15, 30] }');
  }
  const lengths = Object.values(vary).map((values) => values.length);
  if (lengths.length === 0) throw new InputError('a sweep needs something to vary, such as --vary KEY=1,2,3');
  const size = lengths.reduce((product, length) => product * BigInt(length), 1n);
  if (size <= MAX_POINTS) return Number(size);
  const factors = lengths.length > 1 ? ` (${lengths.join(' × ')})` : '';
  const shown = size < Number.MAX_SAFE_INTEGER ? grouped(Number(size)) : size;
  throw new InputError(`the grid has ${shown} points${factors}; the most is ${grouped(MAX_POINTS)}`);
}

/** Checks each key and value. `set` is what `--set` has fixed. */
export function planAxes(vary: Variations, game: Game, field: Field, set: Values = {}): Axis[] {
  const knobs = [...settingKnobs(game, set), ...agentKnobs(field)];
  const axes = Object.entries(vary).map(([typed, given]) => {
    const knob = findKnob(knobs, typed);
    if (knob.fixed) throw new InputError(`${knob.label} is both set and varied. Leave one of them out`);
    if (given.length === 0) throw new InputError(`--vary ${knob.label} has no values`);
    const values = given.map((value) => readValue(knob.parameter, value, `--vary ${knob.label}`));
    const twice = repeated(values);
    if (twice !== undefined) throw new InputError(`--vary ${knob.label} lists ${twice} twice`);
    return { ...knob, values };
  });
  const twice = repeated(axes.map(({ label }) => label));
  if (twice !== undefined) throw new InputError(`--vary names ${twice} twice`);
  return axes;
}

/** Every combination, by the axes' labels. The last axis turns fastest. */
export function pointsOf(axes: readonly Axis[]): Values[] {
  return axes.reduce<Values[]>(
    (points, { label, values }) => points.flatMap((point) => values.map((value) => ({ ...point, [label]: value }))),
    [{}],
  );
}

/** The job as it is at one point. Its seed stays, so every point meets the same luck. */
export function jobAt(job: Job, axes: readonly Axis[], point: Values): Job {
  const changes = (entrant?: number): Values =>
    Object.fromEntries(axes.filter((axis) => axis.entrant === entrant).map(({ key, label }) => [key, point[label]]));
  return {
    ...job,
    setup: { ...job.setup, settings: { ...job.setup.settings, ...changes() } },
    agents: job.agents.map((spec, entrant) => ({ ...spec, params: { ...spec.params, ...changes(entrant) } })),
  };
}

function settingKnobs({ settings }: Game, set: Values): Knob[] {
  return Object.entries(settings).map(([key, parameter]) => ({ label: key, key, parameter, fixed: has(set, key) }));
}

function agentKnobs({ agents, parameters }: Field): Knob[] {
  return agents.flatMap(({ name, text }, entrant) => {
    const typed = parseAgent(text);
    return Object.entries(parameters[entrant]).map(([key, parameter]) => {
      const [label, alias] = [name, typed.source].map((agent) => `${agent}.${key}`);
      return { label, alias, entrant, key, parameter, fixed: has(typed.params, key) };
    });
  });
}

function findKnob(knobs: readonly Knob[], typed: string): Knob {
  const exact = knobs.find(({ label }) => label === typed);
  if (exact !== undefined) return exact;
  const matches = knobs.filter(({ label, alias = label }) => sameWord(label, typed) || sameWord(alias, typed));
  if (matches.length === 1) return matches[0];
  const labels = (some: readonly Knob[]): string[] => some.map(({ label }) => label);
  if (matches.length === 0) throw unknownName('--vary key', typed, labels(knobs));
  throw new InputError(
    `--vary ${quoted(typed)} could mean ${labels(matches).join(' or ')}. Give the agent a :name=, and use that`,
  );
}

function has(values: Values, key: string): boolean {
  return Object.keys(values).some((typed) => sameWord(typed, key));
}

function repeated<Item>(items: readonly Item[]): Item | undefined {
  return items.find((item, at) => items.indexOf(item) !== at);
}
