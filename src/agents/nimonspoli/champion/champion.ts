import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Values } from '../../../engine/parameters.js';
import { percent } from '../../../support/text.js';
import { type AgentClass, BaseAgent } from '../../base.js';
import { SEATS } from './estates.js';
import { Evaluator, HANDICAPS } from './evaluator.js';
import { bargainBid } from './lots.js';
import type { Effort, Plan } from './plan.js';
import { plansFor } from './planner.js';
import { readWeights, shippedWeights } from './weights.js';

/** Takes the best plan by an evaluator, and keeps to it for as long as the match goes as planned. */
export class PlanningAgent extends BaseAgent<Action, View> {
  static override readonly game = 'nimonspoli';

  readonly #evaluator: Evaluator;
  readonly #effort: Effort;
  /** What is left of the plan, and how the seat should stand when it is next asked. */
  #rest: readonly Action[] = [];
  #expected = { round: 0, cash: 0, cards: 0 };
  #reason = (): string => '';

  constructor(evaluator: Evaluator, effort: Effort) {
    super({});
    this.#evaluator = evaluator;
    this.#effort = effort;
  }

  decide(view: View): Action {
    const bargain = view.question === 'bid' ? bargainBid(view) : undefined;
    if (bargain !== undefined) {
      this.explain('the lot can be mortgaged for far more');
      return bargain;
    }
    if (!this.#isOnPlan(view)) {
      const plans = this.plans(view);
      this.#rest = plans[0].actions;
      this.#reason = () => reasonFor(plans);
    }
    const [action] = this.#rest;
    this.#rest = this.#rest.slice(1);
    if (this.#rest.length > 0) {
      const cards = view.handSizeOf(view.seat) - Number(action.type === 'discard');
      this.#expected = { round: view.round, cash: view.cash - view.cost(action), cards };
    }
    this.explain(this.#reason);
    return action;
  }

  /** Best first. */
  plans(view: View): Plan[] {
    return plansFor(view, this.#evaluator, this.#effort);
  }

  #isOnPlan(view: View): boolean {
    if (this.#rest.length === 0 || view.check(this.#rest[0]) !== undefined) return false;
    const { round, cash, cards } = this.#expected;
    return view.round === round && view.cash === cash && view.handSizeOf(view.seat) === cards;
  }
}

function reasonFor([best, next]: readonly Plan[]): string {
  const chance = `its chance to win is then ${percent(best.chance)}`;
  return next === undefined ? chance : `${chance}, against ${percent(next.chance)} for the next best`;
}

/** It cannot know who its rivals are, and takes them to be this far below itself. */
export const ASSUMED_HANDICAP = HANDICAPS.expert;
export const CHAMPION_EFFORT: Effort = { rolls: 1, openings: 4, targets: 8 };

export function playingEvaluator(weights: Float32Array): Evaluator {
  return new Evaluator(weights, Array(SEATS).fill(ASSUMED_HANDICAP));
}

/** Those in a user's file, or for an empty path those that ship. */
export async function weightsAt(path: string): Promise<Float32Array> {
  return (path === '' ? shippedWeights() : await readWeights(path)).weights;
}

export class Champion extends PlanningAgent {
  static override readonly about = 'plays by the win chances of a network that taught itself';
  static readonly slow = true;
  static override readonly parameters = {
    weights: { default: '', file: true, about: 'what `train` made; by default the weights that ship' },
  } as const;

  static async load(params: Values): Promise<AgentClass<Action, View>> {
    const weights = await weightsAt(String(params.weights));
    return class extends Champion {
      constructor(given?: Values) {
        super(given, weights);
      }
    };
  }

  constructor(_params?: Values, weights = shippedWeights().weights) {
    super(playingEvaluator(weights), CHAMPION_EFFORT);
  }
}
