// A weights file is JSON: the network's numbers, and the commands that made them.
import { refuse } from '../../../support/file-faults.js';
import { readPackageFile } from '../../../support/package.js';
import { grouped } from '../../../support/text.js';
import { WEIGHTS } from './network.js';

const KIND = 'nimonspoli weights';
/** It goes up whenever the features or the network's shape change. */
const FORMAT = 1;
const MAX_MEGABYTES = 1;
/** Healthy training stays far below this, and no score can overflow within it. */
export const MAX_WEIGHT = 100;

export interface Weights {
  readonly weights: Float32Array;
  /** How many games they have learned from. */
  readonly games: number;
  /** The commands that make them again, each going on from the last. */
  readonly commands: readonly string[];
}

let shipped: Weights | undefined;

export function shippedWeights(): Weights {
  const path = 'weights/champion.json';
  shipped ??= parseWeights(new TextDecoder().decode(readPackageFile(path)), path);
  return shipped;
}

export async function readWeights(path: string): Promise<Weights> {
  const { readText } = await import('../../../support/text-file.js');
  return parseWeights(readText(path, MAX_MEGABYTES), path);
}

export function isSound(weight: unknown): weight is number {
  return typeof weight === 'number' && Math.abs(weight) <= MAX_WEIGHT;
}

export function parseWeights(text: string, source: string): Weights {
  const damaged = (cause: string): never => refuse({ source }, 'badRow', `the weights file is damaged: ${cause}`);
  let data: Record<string, unknown> | null;
  try {
    data = JSON.parse(text);
  } catch {
    refuse({ source }, 'foreign', 'this is not a weights file, or it is damaged: it is not whole JSON');
  }
  if (data?.kind !== KIND)
    refuse({ source }, 'foreign', 'this is not a weights file. `train` writes one, weights.json');
  const { format, games, commands, weights } = data;
  if (typeof format === 'number' && format > FORMAT) {
    const cause = `the weights are in format ${format}, and this version reads up to ${FORMAT}. Update nimonspoli`;
    refuse({ source }, 'newerVersion', cause);
  }
  if (format !== FORMAT) damaged(`its format must be ${FORMAT}`);
  if (typeof games !== 'number' || !Number.isSafeInteger(games) || games < 0)
    return damaged('games must be a whole number');
  if (!Array.isArray(commands) || commands.some((command) => typeof command !== 'string')) {
    return damaged('commands must be a list of texts');
  }
  if (!Array.isArray(weights) || weights.length !== WEIGHTS) return damaged(`it must list ${grouped(WEIGHTS)} weights`);
  const bad = weights.findIndex((weight) => !isSound(weight));
  if (bad >= 0) damaged(`weights[${bad}] must be a number from -${MAX_WEIGHT} to ${MAX_WEIGHT}`);
  return { weights: Float32Array.from(weights), games, commands };
}

/** Nine digits give back every bit of a 32-bit number. */
export function formatWeights({ weights, games, commands }: Weights): string {
  const numbers = Array.from(weights, (weight) => Number(weight.toPrecision(9)));
  return `${JSON.stringify({ kind: KIND, format: FORMAT, games, commands, weights: numbers })}\n`;
}
