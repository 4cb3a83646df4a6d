// The parameters that `tune` searches, and the scale on which it moves through each.
import {
  isChoiceParameter,
  isFileParameter,
  isNumberParameter,
  type NumberParameter,
  type Parameter,
  type Parameters,
  type Value,
} from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { printable, quoted } from '../../support/text.js';
import { readKey, readValue, repeated, splitPair } from '../../support/values.js';

/** The parameters to search: those that `vary` names, as `KEY` or `KEY=LOW..HIGH`, or else all that are declared. */
export function planSpace(agent: string, declared: Parameters, vary: readonly string[] = []): Parameters {
  const name = printable(agent);
  if (Object.keys(declared).length === 0) throw new InputError(`${name} declares no parameters, so it cannot be tuned`);
  const chosen = vary.length === 0 ? Object.entries(declared) : vary.map((text) => narrowed(name, declared, text));
  const twice = repeated(chosen.map(([key]) => key));
  if (twice !== undefined) throw new InputError(`--vary names ${twice} twice`);
  const free = chosen.filter(([, parameter]) => canVary(parameter));
  if (free.length === 0) throw new InputError(`the parameters of ${name} allow one value each, so it cannot be tuned`);
  return Object.fromEntries(free);
}

function narrowed(agent: string, declared: Parameters, text: string): [string, Parameter] {
  const [typed, range] = text.includes('=') ? splitPair(text, '--vary') : [text.trim()];
  const key = readKey(declared, typed, `parameter of ${agent}`);
  const parameter = declared[key];
  if (range === undefined) return [key, parameter];
  if (!isNumberParameter(parameter)) throw new InputError(`${key} is not a number, so --vary takes no range for it`);
  const bounds = range.split('..');
  if (bounds.length !== 2) throw new InputError(`--vary takes KEY or KEY=LOW..HIGH, not ${quoted(text)}`);
  const [min, max] = bounds.map((bound) => readValue(parameter, bound, `--vary ${key}`) as number);
  if (min >= max) throw new InputError(`--vary ${key} must go from a lower number to a higher, not ${min}..${max}`);
  return [key, { ...parameter, min, max }];
}

function canVary(parameter: Parameter): boolean {
  if (isFileParameter(parameter)) return false;
  if (isChoiceParameter(parameter)) return parameter.choices.length > 1;
  return !isNumberParameter(parameter) || parameter.min < parameter.max;
}

/** Lays a parameter's values out from 0 to 1, so that a search can treat all parameters alike. */
export interface Scale {
  /** Whether values that are near each other on the scale are alike. */
  readonly ordered: boolean;
  valueAt(place: number): Value;
  placeOf(value: Value): number;
}

/** Values are rounded to about this share of the scale's unit: finer than games could tell apart, and short to read. */
const GRAIN = 0.001;

export function scaleOf(parameter: Parameter): Scale {
  if (isNumberParameter(parameter)) return numberScale(parameter);
  const choices: readonly Value[] = isChoiceParameter(parameter) ? parameter.choices : [false, true];
  return {
    ordered: false,
    valueAt: (place) => choices[Math.min(Math.floor(place * choices.length), choices.length - 1)],
    placeOf: (value) => (choices.indexOf(value) + 0.5) / choices.length,
  };
}

/** Ranges are often declared far wider than is sensible, so the scale is even near the default and logarithmic beyond. */
function numberScale({ default: usual, min, max, integer }: NumberParameter): Scale {
  const clamp = (value: number): number => Math.max(min, Math.min(value, max));
  const centre = clamp(usual);
  const unit = Math.max(Math.abs(centre) || (max - min) / 20, integer ? 1 : 0, (max - min) / 1e6);
  const decimals = integer ? 0 : Math.min(Math.ceil(-Math.log10(GRAIN * Math.min(unit, max - min, 100))), 100);
  const stretch = (value: number): number => Math.asinh((value - centre) / unit);
  // Half a step more at each end gives a whole number's least and greatest values their fair share.
  const [from, to] = [stretch(integer ? min - 0.5 : min), stretch(integer ? max + 0.5 : max)];
  return {
    ordered: true,
    valueAt(place) {
      const value = centre + unit * Math.sinh(from + place * (to - from));
      return clamp(Number(value.toFixed(decimals))) + 0;
    },
    placeOf: (value) => (stretch(clamp(value as number)) - from) / (to - from),
  };
}
