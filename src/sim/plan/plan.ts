import { resolve } from 'node:path';
import type { Kit, LoadKit } from '../../agents/kit.js';
import { builtIn, paramsFor } from '../../agents/roster.js';
import { type AgentSpec, looksLikeFile, parseAgent } from '../../agents/spec.js';
import type { Game } from '../../engine/game.js';
import type { NumberParameter, Parameters, Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { drawSeed } from '../../support/seed.js';
import { grouped, isPrintable, plural, quoted } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import type { Job } from './job.js';
import { allSeatings, MAX_BLOCK, type Seating } from './schedule.js';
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
const MAX_AGENTS = 100;
const MAX_SEED = 1000;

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
  return { kit, signal, base: { game, setup, seed: readSeed(options.seed), timeout } };
}

/** A user's game is known by its whole path, so that its runs can be opened from any folder. */
export function gameOf(game: string): string {
  return looksLikeFile(game) ? resolve(game) : game;
}

function readSeed(given: string | number = drawSeed()): string {
  const seed = String(given);
  if (seed !== '' && seed.length <= MAX_SEED && isPrintable(seed)) return seed;
  throw new InputError(`the seed must be 1 to ${MAX_SEED} printable characters, not ${quoted(seed)}`);
}

/** The agents that a list of texts names. */
export interface Field {
  /** Each entrant once, checked, with a value for each of its parameters. */
  readonly agents: readonly AgentSpec[];
  /** What each entrant declares. */
  readonly parameters: readonly Parameters[];
  /** The entrant of each text. */
  readonly listed: readonly number[];
}

/** Finds and checks each agent. Users' files are loaded and their programs started, to see that they can be. */
export async function planField(stage: Stage, texts: readonly string[]): Promise<Field> {
  if (!Array.isArray(texts) || texts.some((text) => typeof text !== 'string')) {
    throw new InputError(
      "give each agent as a name or a file's path, and several as an array: ['./mine.ts', 'greedy']",
    );
  }
  if (texts.length > MAX_AGENTS) throw new InputError(`${texts.length} agents are too many; the most is ${MAX_AGENTS}`);
  const all = texts.map(parseAgent);
  const distinct = all.filter((spec, at) => all.findIndex(({ text }) => text === spec.text) === at);
  const found = await findAgents(stage, distinct);

  const entrants: Found[] = [];
  for (const agent of found) {
    const namesake = entrants.find(({ spec }) => spec.name === agent.spec.name);
    if (namesake === undefined) entrants.push(agent);
    else if (identityOf(namesake.spec) !== identityOf(agent.spec)) {
      throw new InputError(`two different agents are both named ${quoted(agent.spec.name)}`);
    }
  }
  return {
    agents: entrants.map(({ spec }) => spec),
    parameters: entrants.map(({ parameters }) => parameters),
    listed: all.map(({ name }) => entrants.findIndex(({ spec }) => spec.name === name)),
  };
}

function identityOf({ source, params }: AgentSpec): string {
  return JSON.stringify([source, params]);
}

interface Found {
  readonly spec: AgentSpec;
  readonly parameters: Parameters;
}

async function findAgents({ kit, base, signal }: Stage, specs: readonly AgentSpec[]): Promise<Found[]> {
  const complete = (spec: AgentSpec, parameters: Parameters): Found => ({
    spec: { ...spec, params: paramsFor(parameters, spec) },
    parameters,
  });
  const found = specs.map((spec) => {
    if (spec.kind !== 'builtIn') return undefined;
    const { revision, parameters } = builtIn(kit, spec.source);
    return complete({ ...spec, version: revision }, parameters);
  });
  if (found.every((agent) => agent !== undefined)) return found;

  const { locate } = await import('../../agents/external/locate.js');
  const { inspectAgents } = await import('../executors/threads/inspect.js');
  const users = specs.filter(({ kind }) => kind !== 'builtIn').map((spec) => locate(spec, process.cwd()));
  const declared = await inspectAgents(base, users, signal);
  const inspected = users.map((spec, at) => complete(spec, declared[at]));
  return found.map((agent) => agent ?? (inspected.shift() as Found));
}

/** The games of a block. By default a table seats all the listed agents, up to the game's most. */
export function planSeatings(game: Game, listed: readonly number[], players?: number, fixedSeats = false): Seating[] {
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
  const seatings = fixedSeats ? [listed] : allSeatings(listed, seats);
  if (seatings !== undefined) return seatings;
  throw new InputError(
    `${listed.length} agents at tables of ${seats} make a block of over ${grouped(MAX_BLOCK)} games. List fewer, or lower --players`,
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
