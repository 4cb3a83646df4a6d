// A study's folder holds what it was asked, what it found, and all its games as ordinary runs.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { AgentSpec } from '../../agents/spec.js';
import { InputError } from '../../support/errors.js';
import { VERSION } from '../../support/package.js';
import { printable } from '../../support/text.js';
import { readJson, writeJson } from './disk.js';
import { agentSchema, agentsSchema, checkSchema, timeoutSchema } from './manifest-schema.js';

const STUDY_FORMAT = 1;
const [PLAN, RESULT] = ['study.json', 'result.json'];
const MAX_MEGABYTES = 100;
export const RUNS = 'runs';

const KINDS = ['compare', 'sweep', 'tune', 'ablate', 'population'] as const;
export type StudyKind = (typeof KINDS)[number];

/** `study.json`: the options, and all that was read to make sense of them. */
export interface StudyManifest {
  readonly kind: StudyKind;
  /** Those that decide the result, with the seed and the defaults filled in. */
  readonly options: Readonly<Record<string, unknown>>;
  readonly game: string;
  /** The version of a user's game. */
  readonly gameFile?: AgentSpec;
  readonly seed: string;
  readonly timeout: number;
  readonly agents: readonly AgentSpec[];
  /** The entrant of each agent as it was listed. */
  readonly listed: readonly number[];
  /** One for each board. */
  readonly setups: readonly unknown[];
}

const schema = z
  .object({
    format: z.literal(STUDY_FORMAT),
    kind: z.enum(KINDS),
    options: z.record(z.string(), z.unknown()),
    game: z.string(),
    gameFile: agentSchema.optional(),
    seed: z.string(),
    timeout: timeoutSchema,
    agents: agentsSchema.min(1),
    listed: z.array(z.int().min(0)).min(1),
    setups: z.array(z.unknown()).min(1),
  })
  .refine(({ agents, listed }) => listed.every((entrant) => entrant < agents.length), {
    path: ['listed'],
    message: 'names an agent that is not there',
  });

/** A study's folder, opened. That runs none of its code. */
export interface StoredStudy {
  readonly folder: string;
  readonly manifest: StudyManifest;
  /** What `--json` printed. There is none if the study was killed in its first run. */
  readonly result?: unknown;
  /** Those that have begun, by name. */
  readonly runs: readonly { readonly name: string; readonly folder: string }[];
}

export function isStudy(folder: string): boolean {
  return existsSync(join(folder, PLAN));
}

export function writeStudy(folder: string, manifest: StudyManifest): void {
  writeJson(join(folder, PLAN), { format: STUDY_FORMAT, version: VERSION, ...manifest });
}

export function writeStudyResult(folder: string, result: object): void {
  writeJson(join(folder, RESULT), result);
}

export function openStudy(folder: string): StoredStudy {
  const [manifest, result, runs] = [readStudy(folder), join(folder, RESULT), join(folder, RUNS)];
  return {
    folder,
    manifest,
    result: existsSync(result) ? readJson(result, MAX_MEGABYTES) : undefined,
    runs: (existsSync(runs) ? readdirSync(runs).sort() : [])
      .map((name) => ({ name, folder: join(runs, name) }))
      .filter((run) => existsSync(join(run.folder, 'run.json'))),
  };
}

export function readStudy(folder: string): StudyManifest {
  const path = join(folder, PLAN);
  if (!isStudy(folder)) throw new InputError(`${printable(folder)} is not a study's folder: it has no ${PLAN}`);
  const problem = (cause: string): InputError => new InputError(`${printable(path)} is damaged: ${cause}`);
  return checkSchema(schema, readJson(path, MAX_MEGABYTES, STUDY_FORMAT), problem);
}
