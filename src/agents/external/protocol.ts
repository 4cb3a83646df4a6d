// The messages that an `exec:` program gets, and what it may answer. docs/agent-protocol.md describes them.
import type { Game, Outcome, SeatView, Setup } from '../../engine/game.js';
import { checkOptions, isObject } from '../../support/options.js';
import { quoted } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import type { Encoding } from '../encoding.js';
import { AgentFault } from '../fault.js';

const PROTOCOL_VERSION = 1;
const GAMES = { default: 1, min: 1, max: 1024, integer: true };

/** What a program may ask for in its answer to the hello. */
export interface Want {
  /** How many games may go on at once. */
  readonly games: number;
  /** The only fields of the view to send. */
  readonly view?: readonly string[];
  /** Whether each decision comes with its observation and mask. */
  readonly encoding?: boolean;
  readonly results?: boolean;
}

/** The position is left out: it holds every hand. */
export function hello(game: string, setup: Setup | undefined): object {
  return { type: 'hello', protocol: PROTOCOL_VERSION, game, settings: setup?.settings, board: setup?.board };
}

export function parseWant(line: string): Want {
  const want = (parseObject(line).want ?? {}) as Partial<Want>;
  checkOptions('"want"', want, {
    games: 'a number',
    view: 'an array',
    encoding: 'true or false',
    results: 'true or false',
  });
  return { ...want, games: readNumber(GAMES, want.games, 'the option games of "want"') };
}

export interface Decision {
  readonly type: 'decide';
  readonly episode: number;
  readonly seat: number;
  readonly first: boolean;
  readonly random: number;
  readonly view: object;
  readonly candidates: readonly unknown[];
  readonly observation?: readonly number[];
  readonly mask?: readonly number[];
}

export function decision(episode: number, first: boolean, view: SeatView, want: Want, encoding?: Encoding): Decision {
  const candidates = view.candidates();
  const random = view.random();
  const shown = want.view === undefined ? view : pick(view.toJSON(), want.view);
  const message = { type: 'decide', episode, seat: view.seat, first, random, view: shown, candidates } as const;
  if (encoding === undefined) return message;
  const observation = new Float32Array(encoding.observationNames.length);
  const mask = new Uint8Array(encoding.actionNames.length);
  encoding.observe(view, observation);
  encoding.mask(view, mask);
  return { ...message, observation: Array.from(observation), mask: Array.from(mask) };
}

function pick(whole: object, fields: readonly string[]): object {
  const part: Record<string, unknown> = {};
  for (const field of fields) part[field] = whole[field as keyof object];
  return part;
}

/** The outcome has the forfeits in it, so it is what `games.csv` gets. */
export function result(episode: number, seat: number, game: Game, { rounds, end, seats }: Outcome): object {
  const { won, rank, score, measures } = seats[seat];
  const win = won ? 1 / seats.filter((other) => other.won).length : 0;
  const named = Object.fromEntries(game.measures.map((name, at) => [name, measures[at]]));
  return { type: 'result', episode, seat, win, rank, score, rounds, end, measures: named };
}

export function parseObject(line: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line.trim());
    if (isObject(value)) return value;
  } catch {
    // Reported below, with the line.
  }
  throw new AgentFault('protocol', `it answered ${quoted(line)}, which is not a JSON object. Print to standard error`);
}

/** An action, or the number of one in the mask. Whether an action is legal is the game's to say. */
export interface Reply {
  readonly action?: unknown;
  readonly number?: number;
  readonly reason: string | undefined;
}

export function parseReply(line: string, { candidates, mask }: Decision): Reply {
  const answer = parseObject(line);
  const { action, choice } = answer;
  const number = mask && answer.number;
  const reason = typeof answer.reason === 'string' ? answer.reason : undefined;
  const refuse = (kind: 'protocol' | 'illegal', why: string): never => {
    throw new AgentFault(kind, `it answered ${quoted(line)}, ${why}`);
  };

  if ([action, choice, number].filter((given) => given !== undefined).length !== 1) {
    refuse('protocol', `which must have ${mask ? 'one of "number",' : 'either'} "choice" or "action"`);
  }
  if (choice !== undefined) {
    if (isIndex(choice, candidates)) return { action: candidates[choice], reason };
    refuse('illegal', `but the choices are 0 to ${candidates.length - 1}`);
  }
  if (mask === undefined || number === undefined) return { action, reason };
  return isIndex(number, mask) && mask[number] === 1 ? { number, reason } : refuse('illegal', 'which the mask forbids');
}

function isIndex(value: unknown, list: readonly unknown[]): value is number {
  return Number.isInteger(value) && (value as number) in list;
}
