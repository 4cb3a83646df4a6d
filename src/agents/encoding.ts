import type { SeatView } from '../engine/game.js';
import { InputError } from '../support/errors.js';
import type { Kit } from './kit.js';

/** A game as numbers, for learning. The sizes and the meaning of each index are the same for every setup. */
export interface Encoding<Action = unknown, View extends SeatView<Action> = SeatView<Action>> {
  readonly observationNames: readonly string[];
  readonly actionNames: readonly string[];
  /** The agent in the seats that do not learn, unless others are named. The default is the kit's stand-in. */
  readonly opponent?: string;
  /** Writes what the seat may know, as numbers from 0 to 1, into an array of zeros. */
  observe(view: View, into: Float32Array): void;
  /** For the seat that must decide, writes 1 at each legal action number, into an array of zeros. */
  mask(view: View, into: Uint8Array): void;
  /** The action that a number in the mask stands for. */
  actionOf(view: View, number: number): Action;
  /** The number of a legal action. For an amount that has none, it is that of an amount close by. */
  numberOf(view: View, action: Action): number;
  /** Whether the seat has lost for good, in a game that goes on without it. */
  isOut?(view: View): boolean;
  /** The position as lines of text. The default is the view's JSON. */
  render?(view: View): string[];
}

/** The kit's encoding. It is checked, since a user's file may have declared it. */
export function encodingOf({ game, encoding }: Kit): Encoding {
  const methods = [encoding?.observe, encoding?.mask, encoding?.actionOf, encoding?.numberOf];
  const names = [encoding?.observationNames, encoding?.actionNames];
  if (encoding && methods.every((method) => typeof method === 'function') && names.every(Array.isArray))
    return encoding;
  throw new InputError(
    `the kit of ${game.name} must declare an encoding: { observationNames, actionNames, observe, mask, actionOf, numberOf }`,
  );
}

// What the built-in encodings share.

export const MAX_SEATS = 4;

/** `kind:0`, `kind:1`, and so on. */
export function numbered(kind: string, count: number): string[] {
  return Array.from({ length: count }, (_, at) => `${kind}:${at}`);
}

/** `kind:0:field` for each field, then `kind:1:field`, and so on. */
export function withFields(kind: string, count: number, fields: readonly string[]): string[] {
  return numbered(kind, count).flatMap((item) => fields.map((field) => `${item}:${field}`));
}

/** Any amount from 0 up, `Infinity` too, as a number from 0 to 1. The amount `half` gives a half. */
export function squash(amount: number, half: number): number {
  return 1 - half / (half + amount);
}

/** How many seats after the observer's this one comes. */
export function seatsAfter(observer: number, seat: number, players: number): number {
  return seat < observer ? seat - observer + players : seat - observer;
}
