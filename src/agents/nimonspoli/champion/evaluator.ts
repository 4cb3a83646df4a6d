import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { SEATS } from './estates.js';
import { writeFeatures } from './features.js';
import { FEATURES, Network, softmax } from './network.js';
import { type Phase, standingsOf } from './standings.js';

/** How far a seat's play is below the network's own. The network is told, so that weak rivals do not flatter it. */
export const HANDICAPS = { network: 0, expert: 1, weak: 3 };

/** A network's memory is costly to make, so a thread has one, into which each evaluator copies its weights. */
let shared: Network | undefined;
let loaded: Float32Array | undefined;

/** Gives each seat's chance to win, by what one view shows. */
export class Evaluator {
  /** By seat. The seat that is looking has none. */
  readonly handicaps: number[];
  readonly #weights: Float32Array;
  readonly #odds = new Float64Array(SEATS);
  readonly #chances = new Float64Array(SEATS);

  /** The weights must not change afterwards. */
  constructor(weights: Float32Array, handicaps: number[] = Array(SEATS).fill(HANDICAPS.network)) {
    this.#weights = weights;
    this.handicaps = handicaps;
  }

  /** It holds the rows and the scores of the last position that this thread evaluated. */
  get network(): Network {
    shared ??= new Network(SEATS);
    if (loaded !== this.#weights) shared.weights.set(this.#weights);
    loaded = this.#weights;
    return shared;
  }

  /** By seat, in an array that the next call overwrites. A `buyer` is taken to get the lot for `price`. */
  chances(view: View, phase: Phase, buyer = BANK, price = 0): Float64Array {
    const { network } = this;
    const { features, scores } = network;
    const standings = standingsOf(view);
    standings.read(view, phase, buyer, price);
    writeFeatures(features, standings, view, phase, this.handicaps, view.question === 'buy' && buyer === BANK);
    const { count, rows, settled } = standings;
    const odds = this.#odds;
    if (!settled) network.score(count);
    for (let row = 0; row < count; row++) odds[row] = settled ? features[row * FEATURES] : scores[row];
    softmax(odds, 0, count);

    const chances = this.#chances;
    for (let seat = 0; seat < SEATS; seat++) chances[seat] = 0;
    for (let row = 0; row < count; row++) chances[rows[row].seat] = odds[row];
    return chances;
  }

  /** The chance of the view's own seat. */
  chance(view: View, phase: Phase, buyer = BANK, price = 0): number {
    return this.chances(view, phase, buyer, price)[view.seat];
  }
}
