import { isChoiceParameter, isNumberParameter, type Parameter, type Parameters } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { printable, quoted } from '../../support/text.js';
import { readKey, readValue, splitPair } from '../../support/values.js';

/** The parameters to search: those that `vary` names, as `KEY` or `KEY=LOW..HIGH`, or else all that are declared. */
export function planSpace(agent: string, declared: Parameters, vary: readonly string[] = []): Parameters {
  const name = printable(agent);
  if (Object.keys(declared).length === 0) throw new InputError(`${name} declares no parameters, so it cannot be tuned`);
  const chosen = vary.length === 0 ? Object.entries(declared) : vary.map((text) => narrowed(name, declared, text));
  const twice = chosen.find(([key], at) => chosen.findIndex(([other]) => other === key) !== at);
  if (twice !== undefined) throw new InputError(`--vary names ${twice[0]} twice`);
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
  if (isChoiceParameter(parameter)) return parameter.choices.length > 1;
  return !isNumberParameter(parameter) || parameter.min < parameter.max;
}
