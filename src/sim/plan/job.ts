import type { FaultKind } from '../../agents/fault.js';
import { type AgentSpec, type FileHashes, looksLikeFile } from '../../agents/spec.js';
import type { Game, Setup } from '../../engine/game.js';
import { rotatedSeating, type Schedule, type Seating, type Seatings } from './schedule.js';

/** An endless schedule of games, and all that a worker needs to play any of them. It is plain JSON. */
export interface Job extends Seatings {
  /** A built-in game's name, or the path of a user's. */
  readonly game: string;
  /** The version of a user's game. */
  readonly gameFile?: AgentSpec;
  readonly seed: string;
  readonly setup: Setup;
  /** The entrants. */
  readonly agents: readonly AgentSpec[];
  /** Milliseconds that a user's agent may take over one decision. */
  readonly timeout: number;
  /** The entrants' names as cells of a CSV file. With them, workers return the rows of `games.csv`. */
  readonly cells?: readonly string[];
  /** Whether workers return each game's actions. */
  readonly record?: boolean;
  /** Whether the game is played `withFigures`. */
  readonly figures?: boolean;
  /** Workers return how they played one game in so many, so that it can be checked. */
  readonly sampleEvery?: number;
  /** For a trial, which plays chosen games on agents that are loaded for it alone: the block of each of its seatings. */
  readonly trial?: readonly number[];
}

/** Consecutive games of a job. Here, as everywhere but in files and messages, games and seats count from 0. */
export interface Batch {
  readonly first: number;
  readonly count: number;
}

export interface Fault {
  readonly game: number;
  readonly seat: number;
  /** How many actions the game had seen. */
  readonly step: number;
  readonly kind: FaultKind;
  readonly message: string;
  /** The agent's own frames, where it threw. */
  readonly stack?: string;
}

/** What came of a batch. It may hold only the first few of the games asked for, but at least one. */
export interface Played extends Batch {
  /** The numbers of a `Results`. */
  readonly numbers: Float64Array;
  /** Ready to append to `games.csv`; empty unless the job has `cells`. */
  readonly rows: Uint8Array;
  /** In order of game. */
  readonly faults: readonly Fault[];
  /** A line for each game; empty unless the job has `record`. */
  readonly actions: string;
  /** How long the games took to play, waiting aside. */
  readonly millis: number;
  /** How many games the agents can play side by side. A smaller batch leaves them waiting. */
  readonly atOnce: number;
  /** For each of the job's parts that is made of files, those that the thread has read. */
  readonly files: readonly (FileHashes | null)[];
  readonly samples: readonly Playing[];
}

/** How one game went. */
export interface Playing {
  readonly game: number;
  /** Each accepted action and each fault, as text that starts with its seat. */
  readonly moves: readonly string[];
  /** The numbers of its `Results`. */
  readonly result: readonly number[];
}

/** The job's agents, and then a user's game. */
export function partsOf({ agents, gameFile }: Pick<Job, 'agents' | 'gameFile'>): readonly AgentSpec[] {
  return gameFile === undefined ? agents : [...agents, gameFile];
}

/** Whether the fault cost a thread. Its game took far longer than was measured, and may go otherwise next time. */
export function isSlow({ kind }: Fault): boolean {
  return kind === 'timeout' || kind === 'memory';
}

export function scheduleOf({ agents, seatings, rotation }: Job): Schedule {
  return { names: agents.map(({ name }) => name), seatings, rotation };
}

export function seatingOf({ seatings, rotation }: Seatings, game: number): Seating {
  return rotation === undefined ? seatings[game % seatings.length] : rotatedSeating(rotation, game);
}

/** The seatings of all games, until they begin again. */
export function cycleOf(schedule: Seatings): Seating[] {
  const length = schedule.seatings.length * (schedule.rotation?.firsts.length ?? 1);
  return Array.from({ length }, (_, game) => seatingOf(schedule, game));
}

export function blockOf({ seatings, trial }: Job, game: number): number {
  return trial?.[game] ?? Math.floor(game / seatings.length);
}

export function agentAt(job: Job, game: number, seat: number): AgentSpec {
  return job.agents[seatingOf(job, game)[seat]];
}

export interface ResultShape {
  readonly seats: number;
  /** How many measures the game gives for each seat. */
  readonly measures: number;
}

export function shapeOf({ seatings }: Job, { measures }: Game): ResultShape {
  return { seats: seatings[0].length, measures: measures.length };
}

export function hasUsersCode({ game, agents }: Pick<Job, 'game' | 'agents'>): boolean {
  return looksLikeFile(game) || agents.some(({ kind }) => kind !== 'builtIn');
}

const texts = new WeakMap<Job, string>();

/** The job as JSON, made once however many batches carry it. */
export function textOf(job: Job): string {
  const text = texts.get(job) ?? JSON.stringify(job);
  texts.set(job, text);
  return text;
}
