import { InputError } from './errors.js';
import { unknownName } from './nearest.js';

/** What an option can take. Each key is also how an error describes it. */
const KINDS = {
  'a string': (value: unknown) => typeof value === 'string',
  'a number': (value: unknown) => typeof value === 'number',
  'a number or a string': (value: unknown) => typeof value === 'number' || typeof value === 'string',
  'true or false': (value: unknown) => typeof value === 'boolean',
  'an array': Array.isArray,
  'an array of strings': (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === 'string'),
  'an object': isObject,
  'a function': (value: unknown) => typeof value === 'function',
  anything: () => true,
};

/** What each of a function's options takes. The type checker finds an option that is left out. */
export type OptionKinds<Options> = Readonly<Record<keyof Options, keyof typeof KINDS>>;

/** Words that people reach for, and the options that they may mean. */
const SYNONYMS = new Map([
  ['settings', ['set']],
  ['rules', ['set', 'settings']],
  ['set', ['settings']],
  ['board', ['config']],
  ['opponents', ['against', 'agents']],
  ['against', ['opponents', 'agents']],
  ['games', ['maxGames']],
  ['threads', ['workers']],
]);

/** Refuses an option that a function of the library does not have, or one of the wrong type. */
export function checkOptions<Options extends object>(
  functionName: string,
  options: Options,
  kinds: OptionKinds<NoInfer<Options>>,
): void {
  if (!isObject(options)) throw new InputError(`${functionName} takes its options as an object`);
  const names = Object.keys(kinds);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) {
      const synonym = SYNONYMS.get(name)?.find((meant) => names.includes(meant));
      throw unknownName(`option of ${functionName}`, name, names, synonym);
    }
    const kind = kinds[name as keyof Options];
    if (value !== undefined && !KINDS[kind](value)) {
      throw new InputError(`the option ${name} of ${functionName} must be ${kind}`);
    }
  }
}

/** Whether it is an object with fields: not `null`, and not an array. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
