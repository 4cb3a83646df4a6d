import { type Place, refuse } from './file-faults.js';
import { grouped } from './text.js';

/** A value from parsed JSON, and the way to it, so that each check can say what it refuses. */
export class Json {
  readonly value: unknown;
  readonly #place: Place;
  readonly #path: string;

  constructor(value: unknown, place: Place, path: string) {
    this.value = value;
    this.#place = place;
    this.#path = path;
  }

  /** `demand` goes on from "must". */
  must(holds: boolean, demand: string): void {
    if (!holds) refuse(this.#place, 'badRow', `${this.#path} must ${demand}`);
  }

  record(): Record<string, unknown> {
    this.must(typeof this.value === 'object' && this.value !== null && !Array.isArray(this.value), 'be an object');
    return this.value as Record<string, unknown>;
  }

  get(key: string): Json {
    return new Json(this.record()[key], this.#place, `${this.#path}.${key}`);
  }

  list(min: number, max: number): Json[] {
    const items = this.value as unknown[];
    const size = min === max ? `${min}` : `${min} to ${grouped(max)}`;
    this.must(Array.isArray(items) && items.length >= min && items.length <= max, `be a list of ${size} items`);
    return Array.from(items, (item, at) => new Json(item, this.#place, `${this.#path}[${at}]`));
  }

  whole(min: number, max: number): number {
    const value = this.value as number;
    const holds = Number.isInteger(value) && value >= min && value <= max;
    this.must(holds, min === max ? `be ${min}` : `be a whole number from ${grouped(min)} to ${grouped(max)}`);
    return value;
  }

  text(): string {
    this.must(typeof this.value === 'string', 'be text');
    return this.value as string;
  }

  flag(): boolean {
    this.must(typeof this.value === 'boolean', 'be true or false');
    return this.value as boolean;
  }

  oneOf<Choice extends string>(choices: readonly Choice[]): Choice {
    this.must(choices.includes(this.value as Choice), `be one of ${choices.join(', ')}`);
    return this.value as Choice;
  }
}
