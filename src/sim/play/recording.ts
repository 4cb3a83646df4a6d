import type { Fault } from '../plan/job.js';

/** One line of `actions.jsonl`. */
export interface Recording {
  /** From 1. */
  readonly game: number;
  readonly actions: readonly unknown[];
  /** By the action's place in the list. */
  readonly reasons: Readonly<Record<number, string>>;
}

/** A listener that keeps the accepted actions of one game. */
export class Recorder {
  readonly hearsReasons: boolean;
  readonly #actions: string[] = [];
  readonly #seats: number[] = [];
  readonly #reasons: Record<number, string> = {};
  #tried: { seat: number; action: unknown; reason: string | undefined } | undefined;

  constructor(hearsReasons: boolean) {
    this.hearsReasons = hearsReasons;
  }

  decision(seat: number, action: unknown, reason: string | undefined): void {
    this.#tried = { seat, action, reason };
  }

  position(): void {
    if (this.#tried === undefined) return;
    const { seat, action, reason } = this.#tried;
    this.#seats.push(seat);
    if (reason !== undefined) this.#reasons[this.#actions.length] = reason;
    // Written at once, since the agent may use the same object again.
    this.#actions.push(asJson(action));
    this.#tried = undefined;
  }

  fault(): void {
    this.#tried = undefined;
  }

  /** The game's actions and faults in order, each after its seat. */
  moves(faults: readonly Fault[]): string[] {
    const moves = this.#actions.map((action, step) => `${this.#seats[step]} ${action}`);
    for (const { seat, step, kind } of faults.toReversed()) moves.splice(step, 0, `${seat} ${kind}`);
    return moves;
  }

  /** The game's line, once it has ended. */
  line(game: number): string {
    return `{"game":${game + 1},"actions":[${this.#actions}],"reasons":${JSON.stringify(this.#reasons)}}\n`;
  }
}

// An action is an agent's own object. It may hold notes that are not JSON, and its fields may be getters that throw.

/** A user's game may nest its actions. The limit ends the walk through one that holds itself. */
const DEPTH = 3;

/** Whether a getter of the action throws. */
export function throwsWhenRead(action: unknown, depth = DEPTH): boolean {
  if (typeof action !== 'object' || action === null || depth === 0) return false;
  try {
    return fieldsOf(action).some((field) => throwsWhenRead(Reflect.get(action, field), depth - 1));
  } catch {
    return true;
  }
}

/** The action as JSON, less the fields that cannot be written so. */
export function asJson(action: unknown): string {
  if (typeof action !== 'object' || action === null || Array.isArray(action)) return jsonOf(() => action) ?? 'null';
  const whole = Object.getPrototypeOf(action) === Object.prototype ? jsonOf(() => action) : undefined;
  if (whole !== undefined) return whole;
  const members = fieldsOf(action).flatMap((field) => {
    const value = jsonOf(() => Reflect.get(action, field));
    return value === undefined ? [] : `${JSON.stringify(field)}:${value}`;
  });
  return `{${members}}`;
}

function jsonOf(read: () => unknown): string | undefined {
  try {
    return JSON.stringify(read());
  } catch {
    return undefined;
  }
}

/** With those that it inherits, since a class keeps its getters on the prototype. */
function fieldsOf(action: object): string[] {
  const parent = Object.getPrototypeOf(action);
  const own = Object.getOwnPropertyNames(action);
  return parent === null || parent === Object.prototype ? own : [...new Set([...own, ...fieldsOf(parent)])];
}
