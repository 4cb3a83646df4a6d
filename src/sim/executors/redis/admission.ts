// What a worker checks before it plays a job: that the job is well formed, and names only code that the worker allows.
import { type Dirent, readdirSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import * as z from 'zod';
import { commandOf } from '../../../agents/external/command.js';
import { BY_PARAMETER, changeIn, codeFilesOf, hashOfFile, nameOfKey } from '../../../agents/external/versions.js';
import type { Kit, LoadKit } from '../../../agents/kit.js';
import { builtIn } from '../../../agents/roster.js';
import { type AgentSpec, gameFileSpec, looksLikeFile, parseAgent } from '../../../agents/spec.js';
import { causeOf, InputError } from '../../../support/errors.js';
import { locatePath } from '../../../support/package.js';
import { grouped, printable, quoted, shellWord } from '../../../support/text.js';
import type { Job } from '../../plan/job.js';
import { checkSetup } from '../../plan/setup.js';
import { agentSchema, agentsSchema, checkSchema, timeoutSchema } from '../../store/manifest-schema.js';
import { MAX_BATCH } from '../executor.js';
import type { BatchRequest } from './messages.js';

const index = z.int().min(0);

const requestSchema = z.object({
  id: index,
  first: index,
  count: z.int().min(1).max(MAX_BATCH),
  job: z.string(),
});

/** Strict, so that a field that is added to `Job` and not here fails at once. */
const jobSchema = z
  .strictObject({
    game: z.string(),
    gameFile: agentSchema.optional(),
    seed: z.string(),
    setup: z.unknown(),
    agents: agentsSchema,
    seatings: z.array(z.array(index)).min(1),
    rotation: z.object({ ring: z.array(index).min(1), firsts: z.array(z.array(index)).min(1) }).optional(),
    figures: z.boolean().optional(),
    timeout: timeoutSchema,
    cells: z.array(z.string()).optional(),
    record: z.boolean().optional(),
    sampleEvery: z.int().min(1).optional(),
    trial: z.array(index).optional(),
  })
  .refine(
    ({ agents, seatings, rotation }) =>
      seatings
        .flat()
        .concat(rotation?.ring ?? [])
        .every((entrant) => entrant < agents.length),
    {
      path: ['seatings'],
      message: 'names an agent that is not there',
    },
  )
  .refine(({ agents, cells = agents }) => cells.length === agents.length, {
    path: ['cells'],
    message: 'must be one for each agent',
  });

export function checkRequest(data: unknown): BatchRequest {
  return checkSchema(requestSchema, data, malformed);
}

/** The request's job as this machine may play it: checked, and with its own files in the place of any that it names. */
export async function admit({ job: text }: BatchRequest, allowed: AllowedCode, loadKit: LoadKit): Promise<Job> {
  const job = checkSchema(jobSchema, parseJson(text), malformed);
  const gameFile = looksLikeFile(job.game) ? allowed.file(job.gameFile ?? gameFileSpec(job.game)) : undefined;
  const game = gameFile?.source ?? job.game;
  const kit = await loadKit(game);
  const { min, max } = kit.game.players;
  const seats = job.seatings[0].length;
  const tables = [...job.seatings, ...(job.rotation?.firsts ?? [])];
  if (seats < min || seats > max || tables.some(({ length }) => length !== seats)) {
    throw malformed(`seatings: must all be of one size, from ${min} to ${max}`);
  }
  const setup = await checkSetup(kit, job.setup, 'the batch');
  return { ...job, game, gameFile, setup, agents: job.agents.map((spec) => agentHere(kit, spec, allowed)) };
}

function agentHere(kit: Kit, sent: AgentSpec, allowed: AllowedCode): AgentSpec {
  if (sent.kind === 'exec') return allowed.program(sent);
  const spec = allowed.withData(sent);
  if (spec.kind === 'file') return allowed.file(spec);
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

function malformed(cause: string): InputError {
  return new InputError(`the batch is malformed: ${cause}`);
}

const MAX_ENTRIES = 10_000;

/** The users' code that a worker was started with. It runs no other, whatever a job names. */
export class AllowedCode {
  readonly #folder: string | undefined;
  readonly #programs: readonly AgentSpec[];

  constructor(folder: string | undefined, programs: readonly string[]) {
    const located = folder && locatePath(folder);
    this.#folder = located && resolve(located);
    this.#programs = programs.map(parseProgram);
    // It is read now, so that a wrong folder stops the worker at its start.
    if (located !== undefined) filesIn(located);
  }

  /** The worker's own copy of an agent's or a game's file, beside the same versions of all that it is made of. */
  file(spec: AgentSpec): AgentSpec {
    const copies = this.#copiesOf(spec.source, spec.hash).map((source) => ({ ...spec, source, folder: undefined }));
    const found = copies.find((copy) => changeIn(copy) === undefined);
    if (found === undefined) throw new InputError(`in its --agents-dir, ${changeIn(copies[0])}`);
    return found;
  }

  /** The agent with the worker's own copies of the data files that its parameters name. */
  withData(spec: AgentSpec): AgentSpec {
    const data = Object.entries(spec.files ?? {}).filter(([key]) => key.startsWith(BY_PARAMETER));
    const paths = data.map(([key, hash]) => [
      key.slice(BY_PARAMETER.length),
      this.#copiesOf(nameOfKey(spec, key), hash)[0],
    ]);
    return { ...spec, params: { ...spec.params, ...Object.fromEntries(paths) } };
  }

  /** The worker's own command of that text. Its files are looked for in the folder, then where the worker started. */
  program({ text, files }: AgentSpec): AgentSpec {
    const own = this.#programs.find((program) => program.text === text);
    if (own === undefined) throw new InputError(`it was not started with --agent ${shellWord(text)}`);
    const copies = [this.#folder ?? process.cwd(), process.cwd()].map((folder) => ({ ...own, folder, files }));
    // Only a trial can tell its data from its logs, so those are compared as it plays.
    const found = copies.find((copy) => changeIn(copy, codeFilesOf(copy)) === undefined);
    if (found === undefined) throw new InputError(`a file of ${quoted(text)} is missing, or differs from the run's`);
    return found;
  }

  /** The files with this hash, those whose paths are most alike first. Files may be added while the worker runs. */
  #copiesOf(source: string, hash: string | null | undefined): string[] {
    const name = basename(source);
    if (this.#folder === undefined) {
      throw new InputError(`it was started with no --agents-dir, so it has no ${printable(name)}`);
    }
    const files = filesIn(this.#folder).filter(
      (path) => extname(path) === extname(name) || looksLikeFile(basename(path)),
    );
    const copies = files.filter((path) => hashOfFile(path) === hash);
    if (copies.length > 0) return copies.sort((a, b) => commonEnd(b, source) - commonEnd(a, source));
    const cause = files.some((path) => basename(path) === name) ? "differs from the run's" : 'is missing';
    throw new InputError(`in its --agents-dir, ${printable(name)} ${cause}`);
  }
}

/** How many names two paths have in common at their ends. */
function commonEnd(...paths: [string, string]): number {
  const [a, b] = paths.map((path) => path.split(/[/\\]/).reverse());
  const first = a.findIndex((name, at) => name !== b[at]);
  return first < 0 ? a.length : first;
}

function parseProgram(text: string): AgentSpec {
  const spec = parseAgent(text);
  if (spec.kind !== 'exec') {
    throw new InputError(`a worker's --agent must begin with exec:, not ${quoted(text)}. Files go in --agents-dir`);
  }
  commandOf(spec);
  return spec;
}

/** Shallowest first. Hidden folders, links to folders and `node_modules` are passed over. */
function filesIn(root: string): string[] {
  const problem = (cause: string): InputError => new InputError(`cannot use --agents-dir ${printable(root)}: ${cause}`);
  const folders = [root];
  const files: string[] = [];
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
      else files.push(join(folder, entry.name));
    }
  }
  return files;
}
