import { asJson } from './reading.js';
import type { Listener } from './referee.js';

/** One line of `actions.jsonl`. */
export interface Recording {
  /** From 1. */
  readonly game: number;
  readonly actions: readonly unknown[];
  /** By the action's place in the list. */
  readonly reasons: Readonly<Record<number, string>>;
}

/** Keeps the accepted actions of one game after another. */
export class Recorder implements Listener {
  #actions: string[] = [];
  #reasons: Record<number, string> = {};
  #tried: { action: unknown; reason: string | undefined } | undefined;

  decision(_seat: number, action: unknown, reason: string | undefined): void {
    this.#tried = { action, reason };
  }

  position(): void {
    if (this.#tried === undefined) return;
    const { action, reason } = this.#tried;
    if (reason !== undefined) this.#reasons[this.#actions.length] = reason;
    // Written at once, since the agent may use the same object again.
    this.#actions.push(asJson(action));
    this.#tried = undefined;
  }

  fault(): void {
    this.#tried = undefined;
  }

  /** The line for the game that has just ended. */
  take(game: number): string {
    const line = `{"game":${game + 1},"actions":[${this.#actions}],"reasons":${JSON.stringify(this.#reasons)}}\n`;
    this.#actions = [];
    this.#reasons = {};
    return line;
  }
}
