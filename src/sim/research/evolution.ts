import type { Parameters, Value, Values } from '../../engine/parameters.js';
import type { Stream } from '../../engine/stream.js';
import { type Dial, dialOf } from './dial.js';

/** The first generation's step, on dials from 0 to 1, and what is left of it after each generation. */
const FIRST_STEP = 0.25;
const COOLING = 0.65;
/** How many parameters a mutation changes, on average. */
const CHANGES = 3;
/** A small space runs out of new candidates, so the tries for each are bounded. */
const TRIES = 20;

/** An evolution strategy for scores that are noisy. It proposes candidates; the caller plays and ranks them. */
export class Evolution {
  readonly #dials: readonly (readonly [string, Dial])[];
  readonly #stream: Stream;
  #step = FIRST_STEP;

  constructor(space: Parameters, stream: Stream) {
    this.#dials = Object.entries(space).map(([key, parameter]) => [key, dialOf(parameter)]);
    this.#stream = stream;
  }

  /** The known candidates, then some spread over the whole space, and some near the first known one. */
  first(known: readonly Values[], size: number): Values[] {
    const wide = Math.ceil((size - known.length) * (this.#dials.length <= CHANGES ? 0.8 : 0.3));
    // A Latin hypercube: each parameter is tried once in each slice of its dial.
    const slices = this.#dials.map(() => this.#stream.shuffle(Array.from({ length: wide }, (_, slice) => slice)));
    const spread = Array.from({ length: wide }, (_, candidate) =>
      this.#make((_key, dial, at) => dial.valueAt((slices[at][candidate] + this.#stream.fraction()) / wide)),
    );
    return fill([...known, ...spread], size, () => this.#mutate(known[0]));
  }

  /** The leader, the centre of the best third, and their offspring. `ranked` is the last generation, best first. */
  next(ranked: readonly Values[], size: number): Values[] {
    const elite = eliteOf(ranked);
    const parent = (): Values => elite[this.#stream.below(elite.length)];
    this.#step *= COOLING;
    return fill([elite[0], this.#centre(elite)], size, () => {
      const parents = [parent(), parent()];
      return this.#mutate(this.#make((key) => parents[this.#stream.below(2)][key]));
    });
  }

  /** No more offspring: only the best, so that each gets more games. */
  last(ranked: readonly Values[]): Values[] {
    const elite = eliteOf(ranked);
    return distinct([this.#centre(elite), ...elite]);
  }

  /** Luck lifts single candidates, but mostly cancels in their mean. */
  #centre(elite: readonly Values[]): Values {
    return this.#make((key, dial) => {
      const values = elite.map((candidate) => candidate[key]);
      const count = (value: Value): number => values.filter((other) => other === value).length;
      if (!dial.ordered) return values.reduce((best, value) => (count(value) > count(best) ? value : best));
      if (count(values[0]) === values.length) return values[0];
      return dial.valueAt(values.reduce<number>((sum, value) => sum + dial.placeOf(value), 0) / values.length);
    });
  }

  #mutate(parent: Values): Values {
    const stream = this.#stream;
    return this.#make((key, dial) => {
      if (stream.fraction() * this.#dials.length >= CHANGES) return parent[key];
      if (!dial.ordered) return stream.fraction() < 2 * this.#step ? dial.valueAt(stream.fraction()) : parent[key];
      // Three even draws add up to a bell with this standard deviation.
      const shift = 2 * this.#step * (stream.fraction() + stream.fraction() + stream.fraction() - 1.5);
      return dial.valueAt(Math.max(0, Math.min(dial.placeOf(parent[key]) + shift, 1)));
    });
  }

  #make(valueFor: (key: string, dial: Dial, at: number) => Value): Values {
    return Object.fromEntries(this.#dials.map(([key, dial], at) => [key, valueFor(key, dial, at)]));
  }
}

export function sameValues(a: Values, b: Values): boolean {
  return Object.keys(a).every((key) => a[key] === b[key]);
}

function eliteOf(ranked: readonly Values[]): Values[] {
  return ranked.slice(0, Math.max(2, Math.ceil(ranked.length / 3)));
}

function distinct(candidates: readonly Values[]): Values[] {
  return candidates.filter((values, at) => candidates.findIndex((other) => sameValues(values, other)) === at);
}

function fill(given: readonly Values[], size: number, make: () => Values): Values[] {
  const candidates = distinct(given);
  for (let tries = 0; candidates.length < size && tries < TRIES * size; tries++) {
    const values = make();
    if (!candidates.some((other) => sameValues(values, other))) candidates.push(values);
  }
  return candidates;
}
