import { Failure, InputError, messageOf } from '../../../support/errors.js';
import { type Job, seatingOf } from '../../plan/job.js';
import type { Heartbeat } from '../../play/heartbeat.js';

/** What a thread can be asked to do, by name. A task's input and output are copied between threads. */
export type TaskTable = Record<string, (input: never, heartbeat: Heartbeat) => unknown>;

export interface TaskOptions {
  /** Without limits, the task is trusted to end. */
  readonly limits?: Limits;
  /** Rejects the call at once, and sets `cancelled` in the task's heartbeat. */
  readonly signal?: AbortSignal;
}

/** Worker threads that run the tasks of one entry file. A thread that hangs or dies is replaced. */
export interface Pool<Tasks extends TaskTable> {
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    options?: TaskOptions,
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
  close(): Promise<void>;
}

export interface PoolOptions {
  readonly threads: number;
  /** How many threads start at once. The rest start if there is still work for them a moment later. */
  readonly first?: number;
  /** Puts the threads in a child process. Users' code needs that, since it can block a thread for good or end Node. */
  readonly isolated?: boolean;
  /** A file descriptor to which each task writes every place that it reaches. */
  readonly trace?: number;
}

/** How many milliseconds a task may stay where its heartbeat shows it. */
export interface Limits {
  readonly loading: number;
  readonly decision: number;
  /** Which seats are timed, in the task's first game, its second, and so on. The list repeats. */
  readonly timed: readonly (readonly boolean[])[];
}

/** How long one agent may take to load. It is longer than a program has for the hello, so a silent one is blamed. */
export function loadingMillis(timeout: number): number {
  return Math.max(timeout + 5000, 15_000);
}

/** The limits on a job's `count` games from `first` on. Built-in agents are not timed. */
export function limitsOf(job: Job, first: number, count: number): Limits | undefined {
  const { agents, seatings, rotation, timeout } = job;
  const timed = agents.map(({ kind }) => kind !== 'builtIn');
  const users = timed.filter(Boolean).length;
  if (users === 0) return undefined;
  return {
    loading: loadingMillis(timeout) * users,
    decision: timeout,
    timed: Array.from({ length: rotation ? count : Math.min(count, seatings.length) }, (_, game) =>
      seatingOf(job, first + game).map((entrant) => timed[entrant]),
    ),
  };
}

export type Place = Pick<Heartbeat, 'game' | 'step' | 'seat'>;

/** In a `crash`, Node itself has died. */
export type Death = 'timeout' | 'memory' | 'exit' | 'crash';

/** The thread was lost, and the task with it. */
export class ThreadDied extends Error {
  readonly why: Death;
  readonly place: Place;

  constructor(why: Death, place: Place, message: string) {
    super(message);
    this.why = why;
    this.place = place;
  }
}

/** A task as it is sent to a thread. */
export interface Call {
  readonly name: string;
  readonly input: unknown;
  readonly heartbeat: ArrayBufferLike;
  readonly trace?: number;
}

/** An error goes as data, since it would lose its class on the way. */
export type Reply =
  | { readonly output: unknown }
  | { readonly error: string; readonly badInput: boolean }
  | { readonly error: string; readonly why: Death; readonly place: Place };

export function replyWith(thrown: unknown): Reply {
  if (thrown instanceof ThreadDied) return { error: thrown.message, why: thrown.why, place: thrown.place };
  return { error: messageOf(thrown), badInput: thrown instanceof InputError };
}

export function outputOf<Output>(reply: Reply): Output {
  if ('output' in reply) return reply.output as Output;
  if ('why' in reply) throw new ThreadDied(reply.why, reply.place, reply.error);
  throw reply.badInput ? new InputError(reply.error) : new Failure(reply.error);
}
