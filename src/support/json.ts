import * as z from 'zod';
import { admits, type Parameters, type Values } from '../engine/parameters.js';
import { type Place, refuse } from './file-faults.js';
import { grouped, printable, quoted } from './text.js';
import { rangeOf } from './values.js';

/** Checks parsed JSON. The error gives the way from `name` to the first part that is wrong, and what that must be. */
export function checkJson<Value>(schema: z.ZodType<Value>, value: unknown, place: Place, name: string): Value {
  const result = schema.safeParse(value, { error: demandOf });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  refuse(place, 'badRow', `${printable(name + z.core.toDotPath(['_', ...path]).slice(1))} ${message}`);
}

const TYPES: Record<string, string> = {
  int: 'a whole number',
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
};

function demandOf(issue: z.core.$ZodRawIssue): string {
  const bound = (side: string, limit: number | bigint): string =>
    issue.origin === 'array' ? `must have a length of ${side} ${limit}` : `must be ${side} ${grouped(Number(limit))}`;
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES[issue.expected] ?? 'an object'}`;
    case 'too_small':
      return bound('at least', issue.minimum);
    case 'too_big':
      return bound('at most', issue.maximum);
    case 'invalid_value':
      return `must be one of ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `must not have the unknown key ${quoted(issue.keys[0])}`;
    default:
      return 'has the wrong form';
  }
}

/** A value that is left out has its default, so that files outlive the adding of a rule option. */
export function valuesSchema(declared: Parameters): z.ZodType<Values> {
  const fields = Object.entries(declared).map(([key, parameter]) => [
    key,
    z.custom((value) => admits(parameter, value), `must be ${rangeOf(parameter)}`).default(parameter.default),
  ]);
  return z.strictObject(Object.fromEntries(fields)) as z.ZodType<Values>;
}

/** The parts of a setup that every game has. */
export function setupSchema(declared: Parameters): z.ZodType<{ settings: Values; attended?: boolean }> {
  return z.object({ settings: valuesSchema(declared), attended: z.boolean().optional() });
}
