import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { PublicEvent } from '../../../engine/nimonspoli/events.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { defaultsOf, type Parameters, type Values } from '../../../engine/parameters.js';
import { percent } from '../../../support/text.js';
import { parametersOf } from '../../base.js';
import { Agent } from '../agent.js';
import { ANSWERS } from '../dispatch.js';
import { SEATS } from './estates.js';
import { Evaluator, HANDICAPS } from './evaluator.js';
import { bargainBid } from './lots.js';
import { asChance, type Effort, type Plan } from './plan.js';
import { plansFor } from './planner.js';
import { readWeights, shippedWeights } from './weights.js';

/** Takes the best plan by an evaluator, and keeps to it for as long as the match goes as planned. */
export class PlanningAgent extends Agent {
  evaluator: Evaluator;
  effort: Effort;
  /** What is left of the plan, and how the seat should stand when it is next asked. */
  #rest: readonly Action[] = [];
  #expected = { round: 0, cash: 0, cards: 0 };
  #reason = (): string => '';

  constructor(evaluator: Evaluator, effort: Effort, params: Values = {}) {
    super(params);
    this.evaluator = evaluator;
    this.effort = effort;
  }

  /** Best first. */
  plans(view: View): Plan[] {
    return plansFor(view, this.evaluator, this.effort);
  }

  override buy(view: View): boolean {
    return ANSWERS.buy(this.#take(view));
  }

  override bid(view: View): number | undefined {
    const bargain = bargainBid(view);
    if (bargain !== undefined) this.explain('the lot can be mortgaged for far more');
    return ANSWERS.bid(bargain ?? this.#take(view));
  }

  override leaveJail(view: View): Action | undefined {
    return ANSWERS.leaveJail(this.#next(view)) && this.#take(view);
  }

  override useCard(view: View): Action | undefined {
    return ANSWERS.useCard(this.#next(view)) && this.#take(view);
  }

  override manage(view: View): Action | undefined {
    return ANSWERS.manage(this.#take(view));
  }

  override tax(view: View): 'flat' | 'percent' {
    return ANSWERS.tax(this.#take(view));
  }

  override festival(view: View): number {
    return ANSWERS.festival(this.#take(view));
  }

  override discard(view: View): number {
    return ANSWERS.discard(this.#take(view));
  }

  override liquidate(view: View): Action {
    return this.#take(view);
  }

  /** The plan's next action. It plans anew if the plan is over, or the seat does not stand as it expected. */
  #next(view: View): Action {
    const { round, cash, cards } = this.#expected;
    const asExpected = view.round === round && view.cash === cash && view.handSizeOf(view.seat) === cards;
    if (!asExpected || this.#rest.length === 0 || view.check(this.#rest[0]) !== undefined) {
      const plans = this.plans(view);
      this.#rest = plans[0].actions;
      this.#reason = () => reasonFor(plans);
      this.#expected = { round: view.round, cash: view.cash, cards: view.handSizeOf(view.seat) };
    }
    return this.#rest[0];
  }

  #take(view: View): Action {
    const action = this.#next(view);
    this.#rest = this.#rest.slice(1);
    this.#expected.cash -= view.cost(action);
    if (action.type === 'discard') this.#expected.cards--;
    this.explain(this.#reason);
    return action;
  }
}

function reasonFor([best, next]: readonly Plan[]): string {
  const shown = ({ chance }: Plan): string => percent(asChance(chance));
  const reason = `its chance to win is then ${shown(best)}`;
  return next === undefined ? reason : `${reason}, against ${shown(next)} for the next best`;
}

/** It takes a rival to be this far below itself, until their play shows otherwise. */
export const ASSUMED_HANDICAP = HANDICAPS.expert;
const EFFORT: Effort = { rolls: 1, openings: 4, targets: 8, thrifty: true };
/** Where streets can be had at auction, a rival who buys this many and declines none is taken to be weak. */
const RASH_PURCHASES = 2;

function playingEvaluator(weights: Float32Array): Evaluator {
  return new Evaluator(weights, Array(SEATS).fill(ASSUMED_HANDICAP));
}

export class Champion extends PlanningAgent {
  static override readonly about: string = 'plays by the win chances of a network that taught itself';
  static readonly slow = true;
  static override readonly parameters: Parameters = {
    weights: { default: '', file: true, about: 'what `train` made; by default the weights that ship' },
  };

  static async load(this: typeof Champion, { weights: path }: Values): Promise<typeof Champion> {
    const { weights } = path === '' ? shippedWeights() : await readWeights(String(path));
    // biome-ignore lint/complexity/noThisInStatic: a class that extends this one must keep its own methods.
    return class extends this {
      override evaluator = playingEvaluator(weights);
    };
  }

  /** By seat, the streets that it has bought, or -Infinity once it has declined one. */
  readonly #purchases: number[] = Array(SEATS).fill(0);

  constructor(params: Values = defaultsOf(parametersOf(new.target))) {
    super(playingEvaluator(shippedWeights().weights), EFFORT, params);
  }

  override onEvent(event: PublicEvent): void {
    if (event.type === 'bought') this.#purchases[event.seat]++;
    else if (event.type === 'declined') this.#purchases[event.seat] = -Infinity;
  }

  /** Against weak rivals the network plays safer, since it has more to lose. */
  override plans(view: View): Plan[] {
    const { auctions, winBy } = view.settings;
    for (let seat = 0; seat < SEATS; seat++) {
      const isRash = auctions && winBy === 'cash' && this.#purchases[seat] >= RASH_PURCHASES;
      this.evaluator.handicaps[seat] = isRash ? HANDICAPS.weak : ASSUMED_HANDICAP;
    }
    return super.plans(view);
  }
}
