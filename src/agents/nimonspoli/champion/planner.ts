import type { View } from '../../../engine/nimonspoli/view.js';
import type { Evaluator } from './evaluator.js';
import { after } from './falls.js';
import { biddingPlans, purchasePlans } from './lots.js';
import { managingPlans } from './managing.js';
import { type Opening, Openings } from './openings.js';
import { type Effort, type Plan, ranked } from './plan.js';
import { phaseOf } from './standings.js';

/** The plans for the decision of the view's seat, best first. Each is played in a fork, and the network judges the result. */
export function plansFor(view: View, evaluator: Evaluator, effort: Effort): Plan[] {
  const { question } = view;
  if (question === 'bid') return biddingPlans(view, evaluator, effort.thrifty);
  if (question === 'buy' && view.settings.auctions) return purchasePlans(view, evaluator);
  if (question === 'discard' || (question === 'start' && (view.jailed || !view.cardUsed))) {
    const [best, ...others] = new Openings(view, evaluator, effort).list();
    return ranked([...withManaging(best, view.seat, evaluator), ...others]);
  }
  if (question === 'start' || question === 'reroll' || question === 'finish') return managingPlans(view, evaluator);

  const fork = view.fork(0);
  return ranked(
    view.candidates().map((action) => {
      const seen = after(fork, action).view(view.seat);
      return { actions: [action], chance: evaluator.chance(seen, phaseOf(seen, view.current)) };
    }),
  );
}

/** An opening that goes on to the roll may manage first. After a card, that is a decision of its own. */
function withManaging(opening: Opening, seat: number, evaluator: Evaluator): Plan[] {
  const { actions, chance, ends } = opening;
  const { match } = ends[0];
  if (actions.at(-1)?.type !== 'roll' || match.actor !== seat || match.view(seat).question !== 'start')
    return [opening];
  const plans = managingPlans(match.view(seat), evaluator);
  const plain = plans.find((plan) => plan.actions.length === 1) as Plan;
  return plans.map((plan) => ({
    actions: [...actions.slice(0, -1), ...plan.actions],
    chance: chance + (plan.chance - plain.chance),
  }));
}
