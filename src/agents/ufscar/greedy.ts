import { UfscarAgent } from './agent.js';

/** A fixed yardstick: the defaults of `UfscarAgent`. */
export class Greedy extends UfscarAgent {
  static override readonly about = 'buys, builds and pays bail whenever it can, and sells at twice the price';
}
