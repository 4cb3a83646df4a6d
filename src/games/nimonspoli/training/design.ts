// The options of `train`, and the part of them that decides the weights.
import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { readWeights, shippedWeights, type Weights } from '../../../agents/nimonspoli/champion/weights.js';
import { kit } from '../../../agents/nimonspoli/kit.js';
import { loadEntrant } from '../../../agents/roster.js';
import { parseAgent } from '../../../agents/spec.js';
import type { NumberParameter, Values } from '../../../engine/parameters.js';
import type { Progress } from '../../../sim/experiments/runner.js';
import { InputError } from '../../../support/errors.js';
import { quoted, shellWord } from '../../../support/text.js';
import { drawSeed, readNumber } from '../../../support/values.js';
import { readBoard } from '../files/board-folder.js';
import type { CurvePoint } from './curve.js';
import type { Course } from './tasks.js';

export interface TrainOptions {
  /** The folder for the weights, the curve, and all that is needed to go on. */
  readonly out: string;
  readonly resume?: boolean;
  readonly config?: string;
  readonly set?: Values;
  readonly players?: number;
  /** Plays about half of the games on other boards, under other rules and at smaller tables. */
  readonly varied?: boolean;
  /** A built-in agent to train against alone, in place of the league. */
  readonly against?: string;
  /** A weights file to start from, or `champion` for the weights that ship. */
  readonly from?: string;
  /** Rounded up to whole generations. */
  readonly games?: number;
  /** The games of the final measurement. With 0 there is none. */
  readonly measure?: number;
  readonly rate?: number;
  readonly seed?: number | string;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  onProgress?(progress: Progress): void;
  /** Is told of each new point of the curve. */
  onPoint?(point: CurvePoint): void;
  onWarning?(text: string): void;
}

export const GAMES: NumberParameter = { default: 20_000, min: 1, max: 100_000_000, integer: true };
export const MEASURE: NumberParameter = { default: 2000, min: 0, max: 10_000_000, integer: true };
export const RATE: NumberParameter = { default: 0.002, min: 0, max: 1000 };
export const PLAYERS: NumberParameter = { default: 4, min: 2, max: 4, integer: true };

/** A generation's games are held in memory, and the network tells far fewer rounds than this apart. */
const MAX_ROUNDS = 200;

export const designSchema = z.object({
  seed: z.string(),
  config: z.string().optional(),
  set: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  players: z.int().min(PLAYERS.min).max(PLAYERS.max),
  varied: z.boolean(),
  against: z.string().optional(),
  from: z.string().optional(),
  rate: z.number().min(RATE.min).max(RATE.max),
  /** What the starting weights had learned from. */
  earlier: z.object({ games: z.int().min(0), commands: z.array(z.string()) }),
  /** A hash of the board and the opponent, which are read again when the training goes on. */
  inputs: z.string(),
});

export type Design = z.infer<typeof designSchema>;

/** The command makes a folder itself, if it is given none. */
export type Given = Partial<TrainOptions>;

type Choices = Omit<Design, 'earlier' | 'inputs'>;

export interface Prepared {
  readonly design: Design;
  readonly course: Course;
  readonly start?: Float32Array;
}

export async function prepareNew(options: Given): Promise<Prepared> {
  const { config, set = {}, varied = false, against, from } = options;
  const seed = String(options.seed ?? drawSeed());
  const players = readNumber(PLAYERS, options.players, 'players');
  const choices = { seed, config, set, players, varied, against, from, rate: readNumber(RATE, options.rate, 'rate') };
  const given = from === undefined ? undefined : from === 'champion' ? shippedWeights() : await readWeights(from);
  const earlier = { games: given?.games ?? 0, commands: [...(given?.commands ?? [])] };
  const { course, inputs } = await readInputs(choices, options);
  return { design: { ...choices, earlier, inputs }, course, start: given?.weights };
}

/** An option that is given again must be as it was. */
export async function prepareResumed(design: Design, options: Given): Promise<Prepared> {
  const given = { ...options, seed: options.seed?.toString() };
  for (const key of ['seed', 'config', 'set', 'players', 'varied', 'against', 'from', 'rate'] as const) {
    if (given[key] === undefined || isDeepStrictEqual(given[key], design[key])) continue;
    throw new InputError(`--${key} is not as it was when this training began. Leave it out, or start anew with --from`);
  }
  const { course, inputs } = await readInputs(design, options);
  if (inputs !== design.inputs) {
    throw new InputError('the board or the opponent has changed since this training began. Start anew with --from');
  }
  return { design, course };
}

async function readInputs(choices: Choices, { onWarning }: Given): Promise<{ course: Course; inputs: string }> {
  const { seed, config, set, players, varied, against } = choices;
  const { warnings, ...setup } = readBoard(config, set);
  for (const warning of warnings) onWarning?.(warning);
  const { MAX_TURN, roundCap } = setup.settings;
  if ((MAX_TURN >= 1 ? MAX_TURN : roundCap) > MAX_ROUNDS) {
    throw new InputError(
      `train plays at most ${MAX_ROUNDS} rounds a game, and that serves for longer ones too. Add --set MAX_TURN=${MAX_ROUNDS}`,
    );
  }
  const opponent = against === undefined ? undefined : await describeOpponent(against);
  const inputs = createHash('sha256')
    .update(JSON.stringify([setup, opponent]))
    .digest('hex');
  return { course: { seed, setup, players, varied, against }, inputs };
}

/** Checks the opponent, and gives all that its play depends on besides its text. */
async function describeOpponent(text: string): Promise<unknown> {
  const { kind, source, params } = parseAgent(text);
  if (kind !== 'builtIn') {
    throw new InputError(`--against takes a built-in agent, which can be seated anew in mid-game, not ${quoted(text)}`);
  }
  await loadEntrant(kit, text);
  return [kit.agents[source].revision, params.weights && (await readWeights(String(params.weights))).weights];
}

/** The agent by which the curve and the final measurement judge the learner. */
export function yardstickOf({ against }: Design): string {
  return against ?? 'expert';
}

/** The weights after so many games, with the commands that make them again. */
export function weightsOf(design: Design, weights: Float32Array, games: number): Weights {
  const { seed, config, set, players, varied, against, from, rate, earlier } = design;
  const flag = (name: string, value: unknown, usual?: unknown): string[] =>
    value === usual ? [] : [`--${name}`, shellWord(String(value))];
  const words = [
    'nimonspoli train',
    ...flag('config', config),
    ...Object.entries(set).flatMap(([key, value]) => flag('set', `${key}=${value}`)),
    ...flag('players', players, PLAYERS.default),
    ...(varied ? ['--varied'] : []),
    ...flag('against', against),
    ...flag('from', from),
    ...flag('rate', rate, RATE.default),
    ...flag('games', games),
    ...flag('seed', seed),
  ];
  return { weights, games: earlier.games + games, commands: [...earlier.commands, words.join(' ')] };
}
