// The schema of `run.json`, and the parts that a study's file and a Redis job share with it. It is apart from
// manifest.ts so that a new run need not load zod.
import * as z from 'zod';
import { InputError } from '../../support/errors.js';
import { isPrintable, printable } from '../../support/text.js';
import { TIMEOUT } from '../plan/plan.js';
import { MAX_BLOCK } from '../plan/schedule.js';
import type { Manifest } from './manifest.js';

const text = z.string().min(1).refine(isPrintable, 'holds a control character');
const values = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]));

export const agentSchema = z.object({
  text,
  name: text,
  kind: z.enum(['builtIn', 'file', 'exec']),
  source: text,
  params: values,
  version: z.int().optional(),
  folder: z.string().optional(),
  hash: z.string().optional(),
  files: z.record(z.string(), z.string().nullable()).optional(),
  mix: z.object({ parts: z.tuple([z.int().min(0), z.int().min(0)]), decision: text }).optional(),
});

export const agentsSchema = z
  .array(agentSchema)
  .refine(
    (agents) => agents.every(({ mix }, at) => mix?.parts.every((part) => part < at && !agents[part]?.mix) ?? true),
    'mixes an agent that is not there',
  );

export const timeoutSchema = z.int().min(TIMEOUT.min).max(TIMEOUT.max);

const schema = z
  .object({
    format: z.literal([1, 2]),
    version: text,
    game: text,
    gameFile: agentSchema.optional(),
    outline: z
      .object({
        name: text,
        players: z.object({ min: z.int().min(1), max: z.int().max(4) }),
        endings: z.array(text),
        measures: z.array(text),
      })
      .optional(),
    seed: text,
    games: z.int().min(1),
    players: z.int(),
    fixedSeats: z.boolean(),
    rotates: z.boolean().optional(),
    figures: z.boolean().optional(),
    timeout: timeoutSchema,
    record: z.boolean(),
    repeatable: z.boolean().optional(),
    unrepeatable: z.array(text).optional(),
    recordedFrom: z.int().min(0).optional(),
    agents: agentsSchema.min(1),
    listed: z.array(z.int().min(0)).max(100),
    seatings: z
      .array(z.array(z.int().min(0)))
      .min(1)
      .max(MAX_BLOCK)
      .optional(),
    settings: values,
    board: z.unknown().optional(),
    position: z.unknown().optional(),
    seatNames: z.array(z.string()).optional(),
    written: z.object({ games: z.int().min(0), sha256: z.string() }).optional(),
  })
  .refine(({ agents, listed }) => listed.every((entrant) => entrant < agents.length), {
    path: ['listed'],
    message: 'names an agent that is not there',
  })
  .refine(
    ({ agents, players, seatings = [] }) =>
      seatings.every((seats) => seats.length === players && seats.every((entrant) => entrant < agents.length)),
    {
      path: ['seatings'],
      message: 'does not fit the agents and the table',
    },
  );

export function checkManifest(data: unknown, path: string): Manifest {
  const problem = (cause: string): InputError => new InputError(`${path} is not a run's, or is damaged: ${cause}`);
  // The keys keep the file's own order, so that a resumed run ends with the same `run.json` as an unbroken one.
  return { ...(data as object), ...checkSchema(schema, data, problem) };
}

/** The data, if it fits. Otherwise it throws what `problem` makes of the first field that does not. */
export function checkSchema<Value>(schema: z.ZodType<Value>, data: unknown, problem: (cause: string) => Error): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw problem(printable(path.length > 0 ? `${path.join('.')}: ${message}` : message));
}
