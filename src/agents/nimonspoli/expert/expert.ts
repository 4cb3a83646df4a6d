import { type Action, BUY, PAY_FINE, USE_JAIL_CARD } from '../../../engine/nimonspoli/actions.js';
import { FORCED_FINE_TURN } from '../../../engine/nimonspoli/jail.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Answer } from '../../base.js';
import { Agent } from '../agent.js';
import { DOUBLE_CHANCE } from './atlas.js';
import { bestCard, gainOnceFree, worstCard } from './cards.js';
import { bestLiquidation } from './funds.js';
import { CASHING_OUT, cardMayJail, cashOut, nextStep } from './managing.js';
import { Outlook } from './outlook.js';
import { PARAMETERS, type Params } from './parameters.js';
import { bestFestival, Travel } from './travel.js';
import { Bidding, mostToPay } from './worth.js';

/** Its fields are only caches, so it can take over a game at any decision. */
export class Expert extends Agent<Params> {
  static override readonly about = 'values every choice by the landing chances and the rounds left';
  static override readonly parameters = PARAMETERS;

  #outlook: Outlook | undefined;
  #travel: Travel | undefined;
  #bidding: Bidding | undefined;

  override buy(view: View): boolean {
    const most = mostToPay(this.#outlookOf(view));
    this.explain(() =>
      view.settings.auctions ? `above M${most} it is better left to the auction` : `it is worth about M${most}`,
    );
    return view.cost(BUY) <= most;
  }

  override bid(view: View): number | undefined {
    if (!this.#bidding?.isOpen(view)) this.#bidding = new Bidding(this.#outlookOf(view));
    const bidding = this.#bidding;
    this.explain(() => `its mortgage and what it may earn come to about M${bidding.limit}`);
    return bidding.next(view);
  }

  override leaveJail(view: View): Action | undefined {
    const outlook = this.#outlookOf(view);
    const gain = Math.round(gainByLeaving(outlook, this.#travelOf(outlook)));
    const way = view.jailCardsOf(view.seat) > 0 ? USE_JAIL_CARD : PAY_FINE;
    this.explain(() => `leaving jail now should ${gain > 0 ? 'gain' : 'lose'} about M${Math.abs(gain)}`);
    return gain > 0 && view.check(way) === undefined ? way : undefined;
  }

  override useCard(view: View): Action | undefined {
    const outlook = this.#outlookOf(view);
    const use = bestCard(outlook, this.#travelOf(outlook));
    if (use === undefined) return undefined;
    const first = outlook.turns === 0 && cardMayJail(outlook, use) ? cashOut(outlook) : undefined;
    if (first !== undefined && view.check(first) === undefined) {
      this.explain(CASHING_OUT);
      return first;
    }
    this.explain('using that card now should gain more than keeping it');
    return use;
  }

  override manage(view: View): Action | undefined {
    const step = nextStep(this.#outlookOf(view));
    // Whoever played the seat before may have used up the turn's managing actions.
    if (step === undefined || view.check(step.action) !== undefined) return undefined;
    this.explain(step.why);
    return step.action;
  }

  override discard(view: View): number {
    this.explain('that card is the least use later');
    return worstCard(this.#outlookOf(view));
  }

  override festival(view: View): number {
    this.explain('it should add the most rent there, from where the others stand');
    return bestFestival(this.#outlookOf(view));
  }

  override tax(view: View): Answer<'flat' | 'percent'> {
    this.explain('it is the cheaper way');
    return super.tax(view);
  }

  override liquidate(view: View): Action {
    this.explain('that gives up the least for what it raises');
    return bestLiquidation(this.#outlookOf(view));
  }

  #outlookOf(view: View): Outlook {
    if (this.#outlook?.view !== view) {
      this.#outlook = new Outlook(view, this.params);
      this.#travel = undefined;
    }
    return this.#outlook.update();
  }

  #travelOf(outlook: Outlook): Travel {
    this.#travel ??= new Travel(outlook);
    return this.#travel.update();
  }
}

/** What the seat gains by leaving jail now. Staying only puts off its next move, so the turn lost is an average one. */
function gainByLeaving(outlook: Outlook, travel: Travel): number {
  const { view, atlas, params, turns, seat } = outlook;
  const move = turns === 0 ? travel.roll() : travel.meanTurn() + params.freedom * atlas.stake;
  const turn = move + gainOnceFree(outlook, travel);
  if (view.jailCardsOf(seat) > 0) return turn;
  const endsInJail = view.jailTurnOf(seat) + turns < FORCED_FINE_TURN;
  return turn - view.settings.JAIL_FINE * (endsInJail ? 1 : DOUBLE_CHANCE);
}
