// A training's folder. `training.json` holds all that is needed to go on, and the other files are made from it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { WEIGHTS } from '../../../agents/nimonspoli/champion/network.js';
import { formatWeights, MAX_WEIGHT, type Weights } from '../../../agents/nimonspoli/champion/weights.js';
import { writeCsv, writeResult } from '../../../sim/store/disk.js';
import { InputError } from '../../../support/errors.js';
import { refuse } from '../../../support/file-faults.js';
import { checkJson } from '../../../support/json.js';
import { VERSION } from '../../../support/package.js';
import { printable } from '../../../support/text.js';
import { readText } from '../../../support/text-file.js';
import { type CurvePoint, curveOf, drawCurve } from './curve.js';
import { type Design, designSchema } from './design.js';
import { GENERATION, type Progress } from './trainer.js';

const STATE = 'training.json';
export const WEIGHTS_FILE = 'weights.json';
/** It goes up whenever training would go on differently from the same state. */
const FORMAT = 1;
const MAX_MEGABYTES = 50;

export interface Saved {
  readonly design: Design;
  /** How many games were asked for, to learn from and to measure by. */
  readonly games: number;
  readonly measure: number;
  readonly progress: Progress;
}

const floats = (number: z.ZodNumber) =>
  z
    .array(number)
    .length(WEIGHTS)
    .transform((numbers) => Float32Array.from(numbers));
const weights = floats(z.number().min(-MAX_WEIGHT).max(MAX_WEIGHT));
const count = z.int().min(0);

const schema = z.object({
  format: z.literal(FORMAT),
  design: designSchema,
  games: count,
  measure: count,
  progress: z.object({
    weights,
    average: weights,
    momentum: floats(z.number()),
    variance: floats(z.number().min(0)),
    past: z.array(weights),
    curve: z.array(
      z.object({
        games: count.multipleOf(GENERATION),
        generations: z.int().min(1),
        error: z.number(),
        measured: count,
        wins: z.number(),
        squares: z.number(),
      }),
    ),
  }),
});

export function holdsTraining(folder: string): boolean {
  return existsSync(join(folder, STATE));
}

export function readTraining(folder: string): Saved {
  if (!holdsTraining(folder))
    throw new InputError(`${printable(folder)} is not a training's folder: it has no ${STATE}`);
  const source = join(folder, STATE);
  const text = readText(source, MAX_MEGABYTES);
  let data: { format?: unknown } | null;
  try {
    data = JSON.parse(text);
  } catch {
    refuse({ source }, 'foreign', 'the file is damaged: it is not whole JSON');
  }
  if (typeof data?.format === 'number' && data.format > FORMAT) {
    refuse(
      { source },
      'newerVersion',
      `it is in format ${data.format}, and this version reads up to ${FORMAT}. Update nimonspoli`,
    );
  }
  return checkJson(schema, data, { source }, 'training');
}

/** Each file is replaced whole, so a kill at any moment leaves a folder that resumes. */
export async function writeTraining(folder: string, saved: Saved, weights: Weights): Promise<void> {
  const listed = (_: string, value: unknown): unknown => (value instanceof Float32Array ? Array.from(value) : value);
  writeResult(join(folder, STATE), `${JSON.stringify({ format: FORMAT, version: VERSION, ...saved }, listed)}\n`);
  writeResult(join(folder, WEIGHTS_FILE), formatWeights(weights));

  const curve = curveOf(saved.progress.curve);
  const cell = (value?: number): number | string => (value === undefined ? '' : Number(value.toFixed(5)));
  const rowOf = ({ games, winRate, low, high, error }: CurvePoint) => [games, ...[winRate, low, high, error].map(cell)];
  await writeCsv(join(folder, 'curve.csv'), {
    header: ['games', 'win_rate', 'low', 'high', 'error'],
    rows: curve.map(rowOf),
  });
  writeResult(join(folder, 'curve.svg'), drawCurve(curve, saved.design));
}
