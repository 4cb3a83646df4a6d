import { NOBODY } from '../../engine/game.js';
import { type Action, PASS } from '../../engine/nimonspoli/actions.js';
import type { NimonspoliMatch } from '../../engine/nimonspoli/match.js';
import type { View } from '../../engine/nimonspoli/view.js';
import type { ValuesOf } from '../../engine/parameters.js';
import { bestOption } from '../trials.js';
import { Champion } from './champion/champion.js';
import { take } from './champion/falls.js';
import { bid, rivalsOf, sold } from './champion/lots.js';
import { type Effort, type Plan, ranked } from './champion/plan.js';
import { Expert } from './expert/expert.js';
import { Outlook } from './expert/outlook.js';
import { DEFAULTS } from './expert/parameters.js';
import { worthOf } from './expert/worth.js';

const PARAMETERS = {
  rollouts: { default: 3000, min: 2, max: 100_000, integer: true, about: 'the most games played out for a decision' },
  horizon: {
    default: 8,
    min: 0,
    max: 100_000,
    integer: true,
    about: 'games are played out when so many turns are left',
  },
  doubt: { default: 1, min: 0, max: 5, about: "standard errors by which a plan must beat the network's choice" },
} as const;

const EFFORT: Effort = { rolls: 2, openings: 6, targets: 12, thrifty: true };
/** How many of the best plans are played out, and the gain that is too small to play more games for. */
const PLAYED_OUT = 5;
const TOLERANCE = 0.004;
/** How many deals of the hidden cards are asked what the rivals would bid. */
const DEALS = 3;

/** Looks further than `champion` with the same network, and expects its rivals to play as `expert` does. */
export class Search extends Champion {
  static override readonly about = "champion's network, looking further ahead and foreseeing expert's play";
  static override readonly revision = 2;
  static override readonly parameters = PARAMETERS;

  override effort = EFFORT;

  override plans(view: View): Plan[] {
    if (view.question === 'bid') return this.#foreseenBids(view) ?? super.plans(view);
    const plans = super.plans(view);
    const turnsLeft = (view.lastRound - view.round + 1) * view.players - view.current;
    return plans.length > 1 && turnsLeft <= Number(this.params.horizon) ? this.#playedOut(view, plans) : plans;
  }

  /** The keenest rival's limit is the least that wins the lot, and one less makes that rival pay all that they would. */
  #foreseenBids(view: View): Plan[] | undefined {
    const { seat, cash, highBid, highBidder } = view;
    if (highBid === undefined || highBidder === undefined) return undefined;
    const limits = Array.from({ length: DEALS }, (_, deal) => keenestRival(view, deal)).sort(
      (a, b) => a.limit - b.limit,
    );
    const [{ rival, limit }] = limits;
    // A rival who has passed that limit does not play as was thought.
    if (limit <= highBid + 1) return undefined;
    const chanceIf = (buyer: number, price: number): number => sold(view, this.evaluator, buyer, price)[seat];
    const pushed = Math.min(cash, limit - 1);
    const plans = [
      { actions: [PASS], chance: chanceIf(highBidder, highBid) },
      { actions: [bid(pushed)], chance: chanceIf(rival, pushed + 1) },
    ];
    if (limit <= cash) plans.push({ actions: [bid(limit)], chance: chanceIf(seat, limit) });
    return ranked(plans);
  }

  /** Near the end a small lead decides all, which the network judges only roughly, and games to the end are short. */
  #playedOut(view: View, plans: Plan[]): Plan[] {
    const { rollouts, doubt } = this.params as ValuesOf<typeof PARAMETERS>;
    const tried = plans.slice(0, Math.min(PLAYED_OUT, rollouts));
    const firstLuck = Math.floor(view.random() * 2 ** 32);
    const tryOut = (option: number, trial: number): number =>
      playOut(view.fork(firstLuck + trial), tried[option], view.seat);
    const { option, gain } = bestOption(tried.length, tryOut, { rollouts, doubt, tolerance: TOLERANCE });
    if (option === 0) return plans;
    return [{ ...plans[option], chance: Math.min(1, plans[0].chance + gain) }, ...plans.toSpliced(option, 1)];
  }
}

/** The rival who would bid the most as an expert, with an imagined hand. */
function keenestRival(view: View, deal: number): { rival: number; limit: number } {
  const fork = view.fork(deal);
  const limits = rivalsOf(view).map((rival) => {
    const outlook = new Outlook(fork.view(rival), DEFAULTS).update();
    return { rival, limit: Math.min(view.cashOf(rival), worthOf(outlook, outlook.atlas.sites[view.lot])) };
  });
  return limits.reduce((keenest, next) => (next.limit > keenest.limit ? next : keenest));
}

/** The seat's share of the win, when the plan is followed as far as it can be and experts play all the rest. */
function playOut(match: NimonspoliMatch, { actions }: Plan, seat: number): number {
  for (const action of actions) if (match.actor !== seat || match.apply(action) !== undefined) break;
  const experts: Expert[] = [];
  for (let { actor } = match; actor !== NOBODY; actor = match.actor) {
    experts[actor] ??= new Expert(DEFAULTS);
    take(match, experts[actor].decide(match.view(actor)) as Action);
  }
  const { seats } = match.outcome();
  return seats[seat].won ? 1 / seats.filter(({ won }) => won).length : 0;
}
