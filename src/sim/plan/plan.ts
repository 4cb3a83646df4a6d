import { resolve } from 'node:path';
import type { Kit, LoadKit } from '../../agents/kit.js';
import { type AgentSpec, gameFileSpec, looksLikeFile } from '../../agents/spec.js';
import type { Game } from '../../engine/game.js';
import type { NumberParameter, Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { locatePath } from '../../support/package.js';
import { grouped, isPrintable, plural, quoted } from '../../support/text.js';
import { drawSeed, readNumber } from '../../support/values.js';
import type { Job } from './job.js';
import { allSeatings, drawRotation, MAX_BLOCK, rotatedSeating, type Seatings } from './schedule.js';
import { readSetup } from './setup.js';

/** What every kind of run can be told. */
export interface RunOptions {
  /** A built-in game, or the path of a file that exports a kit. The default is Nimonspoli. */
  readonly game?: string;
  /** A board folder. */
  readonly config?: string;
  /** Settings and rule options. */
  readonly set?: Values;
  /** Drawn if left out. */
  readonly seed?: string | number;
  /** Milliseconds that a user's agent may take over one decision. */
  readonly timeout?: number;
  readonly onWarning?: (text: string) => void;
  readonly signal?: AbortSignal;
}

export const TIMEOUT: NumberParameter = { default: 10_000, min: 1, max: 86_400_000, integer: true };
export const GAMES: NumberParameter = { default: 10_000, min: 1, max: 1_000_000_000, integer: true };
const MAX_SEED = 1000;
/** As many as one table of four has. A field with more rotates, since longer blocks would leave a run too few deals. */
const FEW_SEATINGS = 24;

/** A job with no agents yet, and its game. */
export interface Stage {
  readonly kit: Kit;
  readonly base: Omit<Job, 'agents' | 'seatings'>;
  /** Cuts short the loading of agents. */
  readonly signal?: AbortSignal;
}

export async function planStage(loadKit: LoadKit, options: RunOptions): Promise<Stage> {
  const { config, set, signal } = options;
  const kit = await loadKit(options.game);
  const game = gameOf(options.game ?? kit.game.name);
  const { setup, warnings } = await readSetup(kit, { config, set });
  for (const warning of warnings) options.onWarning?.(warning);
  const timeout = readNumber(TIMEOUT, options.timeout, 'timeout');
  return {
    kit,
    signal,
    base: { game, gameFile: await gameFileOf(game, kit), setup, seed: readSeed(options.seed), timeout },
  };
}

/** A user's game is known by its whole path, so that its runs can be opened from any folder. */
export function gameOf(game: string): string {
  return looksLikeFile(game) ? resolve(locatePath(game)) : game;
}

/** The version of a user's game, as it was loaded. */
export async function gameFileOf(game: string, { monitor }: Kit): Promise<AgentSpec | undefined> {
  return monitor && (await import('../../agents/external/versions.js')).withFiles(gameFileSpec(game), monitor.files());
}

function readSeed(given: string | number = drawSeed()): string {
  const seed = String(given);
  if (seed !== '' && seed.length <= MAX_SEED && isPrintable(seed)) return seed;
  throw new InputError(`the seed must be 1 to ${MAX_SEED} printable characters, not ${quoted(seed)}`);
}

/** How a run seats its agents. */
export interface Tables {
  /** The entrant of each agent as it was listed. */
  readonly listed: readonly number[];
  readonly players: number;
  readonly fixedSeats: boolean;
  /** Whether each block has tables of its own, as a large field's do. Otherwise it has every seating. */
  readonly rotates?: boolean;
}

/** By default a table seats all the listed agents, up to the game's most. */
export function planTables(game: Game, listed: readonly number[], players?: number, fixedSeats = false): Tables {
  const seats = players ?? (fixedSeats ? listed.length : Math.min(listed.length, game.players.max));
  checkTable(game, seats, players === undefined ? '--agents lists' : '--players is');
  if (seats > listed.length) {
    throw new InputError(
      `--players is ${seats}, but --agents lists ${listed.length}. List an agent twice for two seats`,
    );
  }
  if (fixedSeats && seats < listed.length) {
    throw new InputError(`--fixed-seats seats all ${listed.length} agents as listed, but --players is ${seats}`);
  }
  const rotates = seats > 1 && seats < listed.length && allSeatings(listed, seats, FEW_SEATINGS) === undefined;
  return { listed, players: seats, fixedSeats, ...(rotates && { rotates }) };
}

/** How many games a block has. That does not depend on the seed. */
export function blockSize(tables: Tables): number {
  return tables.rotates ? tables.listed.length : seatingsOf(tables, '').seatings.length;
}

export function seatingsOf({ listed, players, fixedSeats, rotates }: Tables, seed: string): Seatings {
  if (rotates) {
    const rotation = drawRotation(listed, players, seed);
    return { seatings: listed.map((_, game) => rotatedSeating(rotation, game)), rotation };
  }
  const seatings = fixedSeats ? [listed] : allSeatings(listed, players);
  if (seatings !== undefined) return { seatings };
  throw new InputError(
    `${listed.length} agents at tables of ${players} make a block of over ${grouped(MAX_BLOCK)} games`,
  );
}

/** `source` is how the error names where the number came from. */
export function checkTable({ name, players: { min, max } }: Game, seats: number, source: string): void {
  if (Number.isInteger(seats) && seats >= min && seats <= max) return;
  const range = min === max ? plural(min, 'player') : `${min} to ${max} players`;
  throw new InputError(`${name} takes ${range}, but ${source} ${seats}`);
}

/** How many games to play. A user who asked for a number is told if it was rounded up. */
export function inWholeBlocks(
  { games, onWarning }: RunOptions & { readonly games?: number },
  block: number,
  otherwise = GAMES.default,
): number {
  const asked = games === undefined ? otherwise : readNumber(GAMES, games, 'games');
  const blocks = Math.ceil(asked / block);
  const whole = blocks * block;
  if (games !== undefined && whole !== asked) {
    onWarning?.(`${plural(asked, 'game')} rounded up to ${grouped(whole)}: ${plural(blocks, 'block')} of ${block}`);
  }
  return whole;
}
