import { z } from 'zod';
import type { Kit, LoadKit } from '../../../agents/kit.js';
import { builtIn } from '../../../agents/roster.js';
import { type AgentSpec, looksLikeFile } from '../../../agents/spec.js';
import { InputError } from '../../../support/errors.js';
import { printable } from '../../../support/text.js';
import type { Job } from '../../plan/job.js';
import { TIMEOUT } from '../../plan/plan.js';
import { checkSetup } from '../../plan/setup.js';
import { agentSchema } from '../../store/manifest-schema.js';
import { MAX_BATCH } from '../batches.js';
import type { Order } from './messages.js';
import type { Shelf } from './shelf.js';

const index = z.int().min(0);

const orderSchema = z.object({
  ticket: index,
  first: index,
  count: z.int().min(1).max(MAX_BATCH),
  job: z.string(),
  gameHash: z.string().optional(),
});

/** Strict, so that a field that is added to `Job` and not here is missed at once. */
const jobSchema = z
  .strictObject({
    game: z.string(),
    seed: z.string(),
    setup: z.unknown(),
    agents: z.array(agentSchema),
    seatings: z.array(z.array(index)).min(1),
    timeout: z.int().min(TIMEOUT.min).max(TIMEOUT.max),
    cells: z.array(z.string()).optional(),
    record: z.boolean().optional(),
  })
  .refine(({ agents, seatings }) => seatings.flat().every((entrant) => entrant < agents.length), {
    path: ['seatings'],
    message: 'names an agent that is not there',
  })
  .refine(({ agents, cells = agents }) => cells.length === agents.length, {
    path: ['cells'],
    message: 'must be one for each agent',
  });

export function checkOrder(data: unknown): Order {
  return check(orderSchema, data);
}

/** The order's job as this machine may play it: checked, and with its own files in the place of any that it names. */
export async function admit({ job: text, gameHash }: Order, shelf: Shelf, loadKit: LoadKit): Promise<Job> {
  const job = check(jobSchema, parseJson(text));
  const game = looksLikeFile(job.game) ? shelf.file(job.game, gameHash) : job.game;
  const kit = await loadKit(game);
  const { min, max } = kit.game.players;
  const seats = job.seatings[0].length;
  if (seats < min || seats > max || job.seatings.some(({ length }) => length !== seats)) {
    throw malformed(`seatings: must all be of one size, from ${min} to ${max}`);
  }
  const setup = await checkSetup(kit, job.setup, 'the batch');
  return { ...job, game, setup, agents: job.agents.map((spec) => agentHere(kit, spec, shelf)) };
}

function agentHere(kit: Kit, spec: AgentSpec, shelf: Shelf): AgentSpec {
  if (spec.kind === 'exec') return shelf.program(spec);
  if (spec.kind === 'file') return { ...spec, source: shelf.file(spec.source, spec.hash), folder: undefined };
  const { revision } = builtIn(kit, spec.source);
  if (revision === spec.version) return spec;
  throw new InputError(`its built-in agent ${spec.source} is version ${revision}, and the run's is ${spec.version}`);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw malformed('job: is not JSON');
  }
}

function check<Value>(schema: z.ZodType<Value>, data: unknown): Value {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw malformed(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

function malformed(cause: string): InputError {
  return new InputError(`the batch is malformed: ${printable(cause)}`);
}
