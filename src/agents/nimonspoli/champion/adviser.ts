import { type Action, PASS } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { Evaluator } from './evaluator.js';
import { after, fallsOf } from './falls.js';
import { biddingPlans, richestRival, rivalsOf, sold } from './lots.js';
import { Openings } from './openings.js';
import { asChance, type Effort, type Plan, ranked } from './plan.js';
import { plansFor } from './planner.js';
import { phaseOf } from './standings.js';
import { shippedWeights } from './weights.js';

const EFFORT: Effort = { rolls: 1, openings: 5, targets: 12 };

/**
 * Judges positions and actions for a coach, as if every seat played as well as the network. It knows only what the
 * view shows, gives the same answer each time, and draws nothing from the match's luck.
 */
export class Adviser {
  readonly #evaluator: Evaluator;

  constructor(weights: Float32Array = shippedWeights().weights) {
    this.#evaluator = new Evaluator(weights);
  }

  /** Each seat's chance to win, at any question or after the end. The view may be any seat's. */
  chances(view: View): number[] {
    const { question, seat, current } = view;
    const opening = question === 'discard' || (question === 'start' && !view.cardUsed);
    if (!opening || seat !== current) return this.#read(view, opening ? 'beforeTurn' : phaseOf(view));
    const [{ ends }] = new Openings(view, this.#evaluator, { ...EFFORT, rolls: 0 }).list();
    const parts = ends.map(({ match, chance }) => {
      const seen = match.view(seat);
      return this.#read(seen, phaseOf(seen, seat)).map((share) => share * chance);
    });
    return parts.reduce((sums, part) => sums.map((sum, at) => sum + part[at]));
  }

  /** The plans of the seat that must decide, best first. Each lasts until luck or another seat has a say. */
  options(view: View): Plan[] {
    if (view.question !== 'bid') {
      const plans = plansFor(view, this.#evaluator, EFFORT);
      return plans.map(({ actions, chance }) => ({ actions, chance: asChance(chance) }));
    }
    const actions = biddingPlans(view, this.#evaluator).map((plan) => plan.actions[0]);
    if (view.highBid === undefined && !view.mustBid) actions.push(PASS);
    return ranked(actions.map((action) => ({ actions: [action], chance: this.#inAuction(view, action) })));
  }

  /** The chance after any legal action and the best play from there. It is never above that of the best option. */
  chanceOf(view: View, action: Action): number {
    const plans = this.options(view);
    const planned = plans.find(({ actions }) => isSame(view, actions[0], action));
    if (planned !== undefined) return planned.chance;
    if (view.question === 'bid') return Math.min(plans[0].chance, this.#inAuction(view, action));
    // The two are judged alike, so that what the planner found by looking further does not count against the action.
    const loss = this.#roughly(view, plans[0].actions[0]) - this.#roughly(view, action);
    return Math.max(0, plans[0].chance - Math.max(0, loss));
  }

  /** The highest bid that is better than leaving the lot to a rival. It never passes the richest rival's cash. */
  limitOf(view: View): number {
    const { seat, cash, highBid = 0 } = view;
    const rival = view.highBidder ?? rivalsByCash(view)[0];
    const chanceIf = this.#chancesOfSale(view);
    let [low, high] = [highBid, Math.min(cash, richestRival(view))];
    while (low < high) {
      const price = Math.ceil((low + high) / 2);
      if (chanceIf(seat, price) > chanceIf(rival, price - 1)) low = price;
      else high = price - 1;
    }
    return low;
  }

  /** The seat's own chance if the lot goes to a buyer for a price. */
  #chancesOfSale(view: View): (buyer: number, price: number) => number {
    return (buyer, price) => sold(view, this.#evaluator, buyer, price)[view.seat];
  }

  #read(view: View, phase = phaseOf(view)): number[] {
    return Array.from(this.#evaluator.chances(view, phase).subarray(0, view.players));
  }

  #roughly(view: View, action: Action): number {
    if (action.type === 'roll' || action.type === 'end') {
      return this.#evaluator.chance(view, action.type === 'roll' ? 'beforeRoll' : 'afterTurn');
    }
    const fork = view.fork(0);
    return fallsOf(view, action).reduce((mean, fall) => {
      const match = after(fork, action, fall);
      const seen = match.view(view.seat);
      const goesOn = match.actor === view.seat && seen.question !== 'bid' && seen.question !== 'buy';
      const chance = goesOn
        ? plansFor(seen, this.#evaluator, { ...EFFORT, rolls: 0 })[0].chance
        : this.#evaluator.chance(seen, phaseOf(seen, view.current));
      return mean + fall.chance * chance;
    }, 0);
  }

  /** Rivals with the cash should bid a lot up to its mortgage value, so a lower bid decides nothing yet. */
  #inAuction(view: View, action: Action): number {
    const { seat, highBid = 0, highBidder } = view;
    const { mortgage } = view.tile(view.lot);
    const chanceIf = this.#chancesOfSale(view);
    const rivals = rivalsByCash(view);
    const going = Math.min(mortgage, richestRival(view));
    const leftToRival = (): number => chanceIf(rivals[0], Math.min(going, view.cash));
    const contested = (): number =>
      going <= view.cash ? Math.max(chanceIf(seat, going), leftToRival()) : leftToRival();
    if (action.type === 'bid') return action.amount < going ? contested() : chanceIf(seat, action.amount);

    // After a pass the auction comes round again, unless no other seat is left to raise.
    const others = rivals.filter((rival) => rival !== highBidder && view.cashOf(rival) > highBid);
    const closes = highBidder !== undefined && (others.length === 0 || view.passes >= rivals.length - 1);
    return highBidder !== undefined && (closes || highBid >= going) ? chanceIf(highBidder, highBid) : contested();
  }
}

/** The richest first. */
function rivalsByCash(view: View): number[] {
  return rivalsOf(view).sort((a, b) => view.cashOf(b) - view.cashOf(a));
}

/** Two cards that are alike are the same choice, wherever they lie in the hand. */
function isSame(view: View, one: Action, other: Action): boolean {
  const described = (action: Action): string => {
    if (!('card' in action))
      return JSON.stringify([action.type, 'tile' in action && action.tile, 'amount' in action && action.amount]);
    const aimed = action.type === 'useCard' && view.targetKind(action.card) !== 'none';
    return JSON.stringify([action.type, view.card(action.card), aimed && action.target]);
  };
  return described(one) === described(other);
}
