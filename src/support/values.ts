import {
  admits,
  isChoiceParameter,
  isFileParameter,
  isNumberParameter,
  type NumberParameter,
  type Parameter,
  type Parameters,
  type Value,
  type Values,
} from '../engine/parameters.js';
import { InputError } from './errors.js';
import { unknownName } from './nearest.js';
import { grouped, quoted, sameWord } from './text.js';

const NUMBER = /^[+-]?(\d+(_\d+)*(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const SWITCHES = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

/** What a parameter takes, as a phrase: "a whole number from 0 to 100". */
export function rangeOf(parameter: Parameter): string {
  if (isFileParameter(parameter)) return "a file's path";
  if (isChoiceParameter(parameter)) return `one of ${parameter.choices.join(', ')}`;
  if (!isNumberParameter(parameter)) return 'true or false';
  return `a ${parameter.integer ? 'whole ' : ''}number from ${grouped(parameter.min)} to ${grouped(parameter.max)}`;
}

/** A checked value, from a typed one or from text as a user types it. `label` names it in the error. */
export function readValue(parameter: Parameter, given: Value, label: string): Value {
  const value = typeof given === 'string' ? fromText(parameter, given.trim()) : given;
  if (admits(parameter, value)) return value;
  throw new InputError(`${label} must be ${rangeOf(parameter)}, not ${quoted(String(given))}`);
}

function fromText(parameter: Parameter, text: string): Value | undefined {
  if (isFileParameter(parameter)) return text;
  if (isChoiceParameter(parameter)) return parameter.choices.find((choice) => sameWord(choice, text));
  if (!isNumberParameter(parameter)) return SWITCHES.get(text.toLowerCase());
  // Adding 0 turns -0 into 0.
  return NUMBER.test(text) ? Number(text.replaceAll('_', '')) + 0 : undefined;
}

/** An option's checked value, or its default. */
export function readNumber(parameter: NumberParameter, given: number | undefined, label: string): number {
  return readValue(parameter, given ?? parameter.default, label) as number;
}

/** A setting under its own spelling, and what it takes. */
export interface Setting {
  readonly key: string;
  readonly parameter: Parameter;
}

/** The declared key that a typed one means. Letter case is ignored. */
export function readKey(declared: object, typed: string, what: string): string {
  const keys = Object.keys(declared);
  const key = keys.includes(typed) ? typed : keys.find((known) => sameWord(known, typed));
  if (key === undefined) throw unknownName(what, typed, keys);
  return key;
}

/** Checks each given value against its declaration. `what` is a phrase such as "setting" or "parameter of search". */
export function readValues(declared: Parameters, given: Values, what: string): Values {
  const entries = Object.entries(given).map(([typed, value]) => {
    const key = readKey(declared, typed, what);
    return [key, readValue(declared[key], value, `${key} (a ${what})`)];
  });
  return Object.fromEntries(entries);
}

/** Splits `KEY=VALUE` at its first `=`. */
export function splitPair(text: string, label: string): [string, string] {
  const at = text.indexOf('=');
  if (at < 1) throw new InputError(`${label} takes KEY=VALUE, not ${quoted(text)}`);
  return [text.slice(0, at).trim(), text.slice(at + 1)];
}

/** The first item that a list has twice, if any. */
export function repeated<Item>(items: readonly Item[]): Item | undefined {
  return items.find((item, at) => items.indexOf(item) !== at);
}

/** A seed for a user who gave none: short enough to type again. */
export function drawSeed(): string {
  return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}
