import { NOBODY } from '../../engine/game.js';
import { Luck } from '../../engine/luck.js';
import { Failure } from '../../support/errors.js';
import { Episode } from './episode.js';
import type { LoadedTask } from './options.js';

/** What a batch writes at each step. Each array is flat, with a row for each match. */
export interface Buffers {
  /** What the seat that must decide observes, which seat that is, and 1 for each action that it may take. */
  readonly observations: Float32Array;
  readonly seats: Int32Array;
  readonly masks: Uint8Array;
  /** The adviser's action, or -1. */
  readonly advice: Int32Array;
  /** The reward of the seat that has just acted. */
  readonly rewards: Float64Array;
  /** 1 where the step ended the episode, where it reached a cap, and where its action was illegal. */
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  readonly forfeited: Uint8Array;
  /** A column for each seat. They are 0 except in the rows whose episode has just ended. */
  readonly payoffs: Float64Array;
  readonly ranks: Int32Array;
  readonly scores: Float64Array;
  /** In the rows whose episode has just ended: how it ended, as the seat that acted last observes it. */
  readonly finalObservations: Float32Array;
}

/** All lie in one block, which Python gets in one read. If it is shared, each thread writes its rows in place. */
export function allocate(
  { encoding, players }: LoadedTask,
  size: number,
  shared: boolean,
): Buffers & { actions: Int32Array } {
  const [width, actions] = [encoding.observationNames.length, encoding.actionNames.length];
  const memory = new (shared ? SharedArrayBuffer : ArrayBuffer)(
    size * (8 * (1 + 2 * players) + 4 * (3 + players + 2 * width) + 3 + actions) + 3,
  );
  let used = 0;
  function take<Numbers>(Kind: ArrayKind<Numbers>, columns = 1): Numbers {
    const start = Math.ceil(used / Kind.BYTES_PER_ELEMENT) * Kind.BYTES_PER_ELEMENT;
    used = start + size * columns * Kind.BYTES_PER_ELEMENT;
    return new Kind(memory, start, size * columns);
  }
  return {
    rewards: take(Float64Array),
    payoffs: take(Float64Array, players),
    scores: take(Float64Array, players),
    ranks: take(Int32Array, players),
    seats: take(Int32Array),
    advice: take(Int32Array),
    observations: take(Float32Array, width),
    masks: take(Uint8Array, actions),
    terminated: take(Uint8Array),
    truncated: take(Uint8Array),
    forfeited: take(Uint8Array),
    finalObservations: take(Float32Array, width),
    actions: take(Int32Array),
  };
}

interface ArrayKind<Numbers> {
  new (memory: ArrayBufferLike, start: number, length: number): Numbers;
  readonly BYTES_PER_ELEMENT: number;
}

/** The rows that one thread plays. */
export interface Share {
  readonly buffers: ReturnType<typeof allocate>;
  readonly first: number;
  readonly count: number;
  /** Whether an episode that ends is followed by the next in the same step. */
  readonly autoreset: boolean;
}

/** Each row has its own range of blocks, so its episodes depend neither on the threads nor on the other rows. */
const BLOCKS_PER_ROW = 2 ** 32;
const MAX_EMPTY_EPISODES = 1000;

/** Plays one match after another, and writes each step into its row of the buffers. */
export class Row {
  declare episode: Episode;
  readonly #task: LoadedTask;
  readonly #share: Share;
  readonly #index: number;
  readonly #observation: Float32Array;
  readonly #finalObservation: Float32Array;
  readonly #mask: Uint8Array;
  #seed = '';
  #episodes = 0;
  #ended = false;

  constructor(task: LoadedTask, share: Share, index: number) {
    const { observations, finalObservations, masks } = share.buffers;
    const [width, actions] = [task.encoding.observationNames.length, task.encoding.actionNames.length];
    this.#task = task;
    this.#share = share;
    this.#index = index;
    this.#observation = observations.subarray(index * width, (index + 1) * width);
    this.#finalObservation = finalObservations.subarray(index * width, (index + 1) * width);
    this.#mask = masks.subarray(index * actions, (index + 1) * actions);
  }

  /** With no seed, it goes on to the next episode of the last seed. */
  reset(seed: string | undefined): void {
    if (seed !== undefined) [this.#seed, this.#episodes] = [seed, 0];
    if (this.#ended) this.#clearEnding();
    this.#begin();
  }

  step(): void {
    const { episode } = this;
    const { buffers, autoreset } = this.#share;
    const seat = episode.actor;
    const action = buffers.actions[this.#index];
    const legal = this.#mask[action] === 1;
    if (this.#ended) this.#clearEnding();
    if (legal) episode.play(action);
    else episode.forfeit();
    if (episode.actor !== NOBODY) {
      this.#write(episode.actor);
      return;
    }
    this.#writeEnding(seat, legal);
    if (autoreset) this.#begin();
    else this.#write(seat);
  }

  /** A birthday can bankrupt a seat before its first decision, which leaves nothing to learn from. */
  #begin(): void {
    for (let tries = 0; tries < MAX_EMPTY_EPISODES; tries++) {
      this.episode = new Episode(this.#task, Luck.ofBlock(this.#seed, this.#index * BLOCKS_PER_ROW + this.#episodes++));
      if (this.episode.actor === NOBODY) continue;
      this.#write(this.episode.actor);
      return;
    }
    throw new Failure(`${MAX_EMPTY_EPISODES} episodes in a row ended before a learner's first decision`);
  }

  #write(seat: number): void {
    const { episode } = this;
    const { encoding, adviser } = this.#task;
    const { seats, advice } = this.#share.buffers;
    const view = episode.view(seat);
    const asked = seat === episode.actor;
    encoding.observe(view, this.#observation.fill(0));
    this.#mask.fill(0);
    if (asked) encoding.mask(view, this.#mask);
    seats[this.#index] = seat;
    advice[this.#index] = asked && adviser !== undefined ? episode.advise(this.#mask) : -1;
  }

  #writeEnding(actor: number, legal: boolean): void {
    const { buffers } = this.#share;
    const { truncated } = this.episode;
    const { seats } = this.episode.outcome();
    const winners = seats.filter(({ won }) => won).length;
    const first = this.#index * seats.length;
    seats.forEach(({ won, rank, score }, seat) => {
      // A learner adds its own estimate of what follows a truncated episode, so a reward here would count twice.
      buffers.payoffs[first + seat] = won && !truncated ? 1 / winners : 0;
      buffers.ranks[first + seat] = rank;
      buffers.scores[first + seat] = score;
    });
    buffers.rewards[this.#index] = buffers.payoffs[first + actor];
    (truncated ? buffers.truncated : buffers.terminated)[this.#index] = 1;
    buffers.forfeited[this.#index] = Number(!legal);
    this.#task.encoding.observe(this.episode.view(actor), this.#finalObservation.fill(0));
    this.#ended = true;
  }

  #clearEnding(): void {
    const { rewards, terminated, truncated, forfeited, payoffs, ranks, scores } = this.#share.buffers;
    const [index, { players }] = [this.#index, this.#task];
    for (const column of [rewards, terminated, truncated, forfeited]) column[index] = 0;
    for (const columns of [payoffs, ranks, scores]) columns.fill(0, index * players, (index + 1) * players);
    this.#ended = false;
  }
}

export function rowsOf(task: LoadedTask, share: Share): Row[] {
  return Array.from({ length: share.count }, (_, at) => new Row(task, share, share.first + at));
}

/** What a batch asks of all its rows. */
export type Command = { readonly type: 'reset'; readonly seed: string | undefined } | { readonly type: 'step' };

export function runCommand(rows: readonly Row[], command: Command): void {
  if (command.type === 'step') for (const row of rows) row.step();
  else for (const row of rows) row.reset(command.seed);
}
