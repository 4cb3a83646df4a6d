import { type Dirent, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { z } from 'zod';
import { commandOf, hashOf, readSource, relocate } from '../../../agents/external/locate.js';
import type { Kit, LoadKit } from '../../../agents/kit.js';
import { builtIn } from '../../../agents/roster.js';
import { type AgentSpec, looksLikeFile, parseAgent } from '../../../agents/spec.js';
import { causeOf, InputError } from '../../../support/errors.js';
import { grouped, printable, quoted, shellWord } from '../../../support/text.js';
import type { Job } from '../../plan/job.js';
import { TIMEOUT } from '../../plan/plan.js';
import { checkSetup } from '../../plan/setup.js';
import { agentSchema } from '../../store/manifest-schema.js';
import { MAX_BATCH } from '../batches.js';
import type { BatchRequest } from './messages.js';

const index = z.int().min(0);

const requestSchema = z.object({
  id: index,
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

export function checkRequest(data: unknown): BatchRequest {
  return check(requestSchema, data);
}

/** The request's job as this machine may play it: checked, and with its own files in the place of any that it names. */
export async function admit(
  { job: text, gameHash }: BatchRequest,
  allowed: AllowedCode,
  loadKit: LoadKit,
): Promise<Job> {
  const job = check(jobSchema, parseJson(text));
  const game = looksLikeFile(job.game) ? allowed.file(job.game, gameHash) : job.game;
  const kit = await loadKit(game);
  const { min, max } = kit.game.players;
  const seats = job.seatings[0].length;
  if (seats < min || seats > max || job.seatings.some(({ length }) => length !== seats)) {
    throw malformed(`seatings: must all be of one size, from ${min} to ${max}`);
  }
  const setup = await checkSetup(kit, job.setup, 'the batch');
  return { ...job, game, setup, agents: job.agents.map((spec) => agentHere(kit, spec, allowed)) };
}

function agentHere(kit: Kit, spec: AgentSpec, allowed: AllowedCode): AgentSpec {
  if (spec.kind === 'exec') return allowed.program(spec);
  if (spec.kind === 'file') return { ...spec, source: allowed.file(spec.source, spec.hash), folder: undefined };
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

const MAX_ENTRIES = 10_000;

/** The users' code that a worker was started with. It runs no other, whatever a job names. */
export class AllowedCode {
  readonly #folder: string | undefined;
  readonly #programs: readonly AgentSpec[];
  /** Where each hash was last found. */
  readonly #paths = new Map<string, string>();

  constructor(folder: string | undefined, programs: readonly string[]) {
    this.#folder = folder && resolve(folder);
    this.#programs = programs.map(parseProgram);
    // Now, so that a wrong folder stops the worker at its start.
    if (folder !== undefined) scriptsIn(folder);
  }

  /** The path of the file with this hash. The folder is read afresh, so files may be added while the worker runs. */
  file(source: string, hash = ''): string {
    const name = basename(source);
    if (this.#folder === undefined) {
      throw new InputError(`it was started with no --agents-dir, so it has no ${printable(name)}`);
    }
    const known = this.#paths.get(hash);
    if (known !== undefined && hasHash(known, hash)) return known;
    const scripts = scriptsIn(this.#folder);
    const namesakes = scripts.filter((path) => basename(path) === name);
    const found = [...namesakes, ...scripts].find((path) => hasHash(path, hash));
    if (found === undefined) {
      const cause = namesakes.length > 0 ? "differs from the run's" : 'is missing';
      throw new InputError(`in its --agents-dir, ${printable(name)} ${cause}`);
    }
    this.#paths.set(hash, found);
    return found;
  }

  /** The worker's own command of that text. Its files are looked for in the folder, then where the worker started. */
  program({ text, hash }: AgentSpec): AgentSpec {
    const own = this.#programs.find((program) => program.text === text);
    if (own === undefined) throw new InputError(`it was not started with --agent ${shellWord(text)}`);
    const found = relocate({ ...own, folder: this.#folder ?? process.cwd(), hash });
    if (found.hash !== hash) throw new InputError(`a file of ${quoted(text)} is missing, or differs from the run's`);
    return found;
  }
}

function parseProgram(text: string): AgentSpec {
  const spec = parseAgent(text);
  if (spec.kind !== 'exec') {
    throw new InputError(`a worker's --agent must begin with exec:, not ${quoted(text)}. Files go in --agents-dir`);
  }
  commandOf(spec);
  return spec;
}

function hasHash(path: string, hash: string): boolean {
  try {
    return hashOf(readSource(path, path)) === hash;
  } catch {
    return false;
  }
}

/** Shallowest first. Hidden folders, links to folders and `node_modules` are passed over. */
function scriptsIn(root: string): string[] {
  const problem = (cause: string): InputError => new InputError(`cannot use --agents-dir ${printable(root)}: ${cause}`);
  const folders = [root];
  const scripts: string[] = [];
  let count = 0;
  for (const folder of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      if (folder === root) throw problem(causeOf(error));
    }
    count += entries.length;
    if (count > MAX_ENTRIES) throw problem(`it holds over ${grouped(MAX_ENTRIES)} files`);
    for (const entry of entries) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
      else if (looksLikeFile(entry.name)) scripts.push(join(folder, entry.name));
    }
  }
  return scripts;
}
