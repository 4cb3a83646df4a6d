import type { Parameters, Value, Values } from '../../engine/parameters.js';
import type { Stream } from '../../engine/stream.js';
import { type Scale, scaleOf } from './space.js';

/** How far offspring stray at first and at last, as a standard deviation on scales from 0 to 1. */
const [FIRST_STEP, LAST_STEP] = [0.2, 0.06];
/** With more parameters than this, a blind draw is nearly always far worse than the start. */
const FEW = 3;
/** A small space runs out of new candidates, so the tries for each are bounded. */
const TRIES = 20;

export interface SearchSize {
  readonly size: number;
  readonly generations: number;
}

/** An evolution strategy for scores that are noisy. It proposes candidates; the caller plays and ranks them. */
export class Evolution {
  readonly #scales: readonly (readonly [string, Scale])[];
  readonly #size: SearchSize;
  readonly #stream: Stream;
  #generation = 1;

  constructor(space: Parameters, size: SearchSize, stream: Stream) {
    this.#scales = Object.entries(space).map(([key, parameter]) => [key, scaleOf(parameter)]);
    this.#size = size;
    this.#stream = stream;
  }

  /** The known candidates, then some spread over the whole space, and some near the first known one. */
  first(known: readonly Values[]): Values[] {
    const { size } = this.#size;
    const wide = Math.ceil((size - known.length) * (this.#scales.length <= FEW ? 0.8 : 0.3));
    // A Latin hypercube: each parameter is tried once in each slice of its scale.
    const slices = this.#scales.map(() => this.#stream.shuffle(Array.from({ length: wide }, (_, slice) => slice)));
    const spread = Array.from({ length: wide }, (_, candidate) =>
      this.#make((_key, scale, at) => scale.valueAt((slices[at][candidate] + this.#stream.fraction()) / wide)),
    );
    return fill([...known, ...spread], size, () => this.#mutate(known[0]));
  }

  /** Takes a generation, best first, and gives the next: the centre of its best third, its leader, and offspring. */
  next(ranked: readonly Values[]): Values[] {
    const { size, generations } = this.#size;
    const elite = ranked.slice(0, Math.max(2, Math.ceil(ranked.length / 3)));
    const centre = this.#centre(elite);
    // The last has no offspring, so that each of the best gets more games.
    if (++this.#generation === generations) return distinct([centre, ...elite]);
    return fill([centre, elite[0]], size, () => this.#mutate(centre));
  }

  /** Luck lifts single candidates, but mostly cancels in their mean. */
  #centre(elite: readonly Values[]): Values {
    return this.#make((key, scale) => {
      const values = elite.map((candidate) => candidate[key]);
      const count = (value: Value): number => values.filter((other) => other === value).length;
      if (!scale.ordered) return values.reduce((best, value) => (count(value) > count(best) ? value : best));
      if (count(values[0]) === values.length) return values[0];
      return scale.valueAt(values.reduce<number>((sum, value) => sum + scale.placeOf(value), 0) / values.length);
    });
  }

  #mutate(parent: Values): Values {
    const stream = this.#stream;
    const step = FIRST_STEP * (LAST_STEP / FIRST_STEP) ** ((this.#generation - 1) / (this.#size.generations - 2));
    return this.#make((key, scale) => {
      if (!scale.ordered) return stream.fraction() < 2 * step ? scale.valueAt(stream.fraction()) : parent[key];
      // Three even draws add up to a bell with this standard deviation.
      const shift = 2 * step * (stream.fraction() + stream.fraction() + stream.fraction() - 1.5);
      return scale.valueAt(Math.max(0, Math.min(scale.placeOf(parent[key]) + shift, 1)));
    });
  }

  #make(valueFor: (key: string, scale: Scale, at: number) => Value): Values {
    return Object.fromEntries(this.#scales.map(([key, scale], at) => [key, valueFor(key, scale, at)]));
  }
}

export function sameValues(a: Values, b: Values): boolean {
  return Object.keys(a).every((key) => a[key] === b[key]);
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
