import type { AgentSpec } from '../../../agents/spec.js';
import type { Setup } from '../../../engine/game.js';
import type { Parameters } from '../../../engine/parameters.js';
import type { Batch, Fault, Played } from '../../plan/job.js';

/** What a worker thread can be asked. */
export type Task =
  /** The job goes as JSON text, which is quick to copy, and to compare with the last. */
  | { readonly type: 'play'; readonly job: string; readonly batch: Batch; readonly forfeits: readonly Fault[] }
  | {
      readonly type: 'inspect';
      readonly game: string;
      readonly setup: Setup;
      readonly agent: AgentSpec;
      readonly timeout?: number;
    };

export type Product<Asked extends Task> = Asked extends { type: 'play' } ? Played : Parameters;

export interface Order {
  readonly task: Task;
  readonly heartbeat: ArrayBufferLike;
}

/** An error goes as data, since it would lose its class on the way. */
export type Reply = { readonly product: Played | Parameters } | { readonly error: string; readonly badInput: boolean };

/** Sent whenever an agent's program starts or ends, so that none outlives its worker. */
export interface ProcessNews {
  readonly thread: number;
  readonly pid: number;
  readonly running: boolean;
}
