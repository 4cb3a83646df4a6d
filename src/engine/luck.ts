import { isFace, ROLLS, type Roll, rollOf } from './dice.js';
import { deriveKey, keyOfText, Stream } from './stream.js';

const CARDS = 0;
const diceOf = (seat: number): number => 1 + 2 * seat;
const agentOf = (seat: number): number => 2 + 2 * seat;
const UNSEEDED = Array.from({ length: agentOf(3) + 1 }, () => undefined);

/**
 * All the randomness of one match: a stream for the cards, and for each seat one for its dice and one for its agent.
 * They are apart so that an agent's draws never change the dice, and a seat meets the same dice whoever sits in it.
 */
export class Luck {
  declare readonly key: number;
  private readonly streams: (Stream | undefined)[] = UNSEEDED.slice();
  private setRolls: Roll[] | undefined = undefined;

  /** `drawn` takes up the streams where another's `drawn()` left them. */
  constructor(key: number, drawn?: readonly number[]) {
    this.key = key;
    if (drawn === undefined) return;
    for (const [index, count] of drawn.entries()) if (count > 0) this.open(index, count);
  }

  /** The luck that all games of a block share. Blocks count from 0. */
  static ofBlock(seed: string, block = 0): Luck {
    return new Luck(deriveKey(keyOfText(seed), block));
  }

  /** Shuffles and deals: whatever belongs to the game and not to a seat. */
  get cards(): Stream {
    return this.stream(CARDS);
  }

  agent(seat: number): Stream {
    return this.stream(agentOf(seat));
  }

  roll(seat: number): Roll {
    return this.setRolls?.shift() ?? this.stream(diceOf(seat)).below(ROLLS);
  }

  /** Queues a roll, for whoever rolls next, ahead of the random ones. */
  setDice(first: number, second: number): void {
    if (!isFace(first) || !isFace(second))
      throw new RangeError(`a die shows 1 to 6, not ${JSON.stringify(first)} and ${JSON.stringify(second)}`);
    this.setRolls ??= [];
    this.setRolls.push(rollOf(first, second));
  }

  /** The luck for a seat's fork. It comes from `key`, or else from the seat's own stream, never from this match's. */
  forFork(seat: number, key?: number): Luck {
    return new Luck(deriveKey(0, key ?? this.agent(seat).below(2 ** 32)));
  }

  /** How far each stream has been drawn. */
  drawn(): number[] {
    return Array.from(this.streams, (stream) => stream?.drawn ?? 0);
  }

  copy(): Luck {
    const copy = new Luck(this.key);
    const { streams } = this;
    for (let index = 0; index < streams.length; index++) copy.streams[index] = streams[index]?.copy();
    copy.setRolls = this.setRolls?.slice();
    return copy;
  }

  private stream(index: number): Stream {
    return this.streams[index] ?? this.open(index);
  }

  private open(index: number, drawn?: number): Stream {
    const stream = new Stream(deriveKey(this.key, index), drawn);
    this.streams[index] = stream;
    return stream;
  }
}
