import type { FaultKind } from '../../agents/fault.js';
import { type AgentSpec, looksLikeFile } from '../../agents/spec.js';
import type { Game, Setup } from '../../engine/game.js';
import type { Schedule, Seating } from './schedule.js';

/** An endless schedule of games, and all that a worker needs to play any of them. It is plain JSON. */
export interface Job {
  /** A built-in game's name, or the path of a user's. */
  readonly game: string;
  readonly seed: string;
  readonly setup: Setup;
  /** The entrants. */
  readonly agents: readonly AgentSpec[];
  readonly seatings: readonly Seating[];
  /** Milliseconds that a user's agent may take over one decision. */
  readonly timeout: number;
  /** The entrants' names as cells of a CSV file. With them, workers return the rows of `games.csv`. */
  readonly cells?: readonly string[];
  /** Whether workers return each game's actions. */
  readonly record?: boolean;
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
}

export function scheduleOf({ agents, seatings }: Job): Schedule {
  return { names: agents.map(({ name }) => name), seatings };
}

export function seatingOf({ seatings }: Job, game: number): Seating {
  return seatings[game % seatings.length];
}

export function blockOf({ seatings }: Job, game: number): number {
  return Math.floor(game / seatings.length);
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
