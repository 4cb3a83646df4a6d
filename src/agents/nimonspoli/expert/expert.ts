import { type Action, BUY, cardAction, PAY_FINE, USE_JAIL_CARD } from '../../../engine/nimonspoli/actions.js';
import { HAND_LIMIT } from '../../../engine/nimonspoli/cards.js';
import { FORCED_FINE_TURN } from '../../../engine/nimonspoli/jail.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import { Agent } from '../agent.js';
import { bestProject } from './building.js';
import { bestPlay, worthInHand } from './cards.js';
import { cashOut } from './endgame.js';
import { bestFestival } from './festival.js';
import { bestLiquidation, bestRedemption, cheapestMortgage, purseOf, spareFunds } from './funds.js';
import { Outlook } from './outlook.js';
import { PARAMETERS, type Params } from './parameters.js';
import { Travel } from './travel.js';
import { worthOf } from './worth.js';

const money = (amount: number): string => `M${Math.round(amount)}`;

export class Expert extends Agent<Params> {
  static override readonly about = 'values every choice by the landing chances and the rounds left';
  static override readonly parameters = PARAMETERS;

  #outlook: Outlook | undefined;
  #travel: Travel | undefined;
  // The auction in progress, so that its lot is valued once.
  #lot = NO_TILE;
  #limit = 0;
  #lastBid = 0;
  #bids = 0;

  override buy(view: View): boolean {
    const outlook = this.#look(view);
    const site = outlook.atlas.sites[view.lot];
    const worth = worthOf(outlook, site);
    const cost = view.cost(BUY);
    const atAuction = Math.min(
      outlook.richestRival,
      Math.max(worth / (1 + this.params.premium), Math.min(worth, site.price - 1)),
    );
    this.explain(() => `it is worth about ${money(worth)}, and should fetch ${money(atAuction)} at auction`);
    return cost < atAuction;
  }

  override bid(view: View): number | undefined {
    const high = view.highBid ?? -1;
    if (view.lot !== this.#lot || high < this.#lastBid) {
      const outlook = this.#look(view);
      this.#lot = view.lot;
      this.#limit = Math.floor(worthOf(outlook, outlook.atlas.sites[view.lot]));
      this.#bids = 0;
    }
    this.#lastBid = high;
    const limit = Math.min(this.#limit, view.cash);
    this.explain(() => `it is worth up to ${money(this.#limit)}`);
    if (high >= limit) return undefined;
    const { atlas, richestRival } = this.#outlook as Outlook;
    const { mortgage } = atlas.sites[view.lot];
    const raised =
      high < mortgage
        ? Math.min(mortgage, high + (mortgage * this.params.eagerness * this.#bids++) / 2)
        : high + (limit - high) * this.params.eagerness;
    return Math.max(high + 1, Math.min(Math.ceil(raised), limit, richestRival));
  }

  override leaveJail(view: View): Action | undefined {
    const outlook = this.#look(view);
    const travel = this.#plan(outlook);
    const { atlas, turns } = outlook;
    const { JAIL_FINE, GO_SALARY } = view.settings;
    let turn = this.params.freedom * atlas.stake;
    if (turns === 0) turn = travel.roll(atlas.jail);
    else {
      turn += (GO_SALARY * 9) / atlas.sites.length;
      for (const { tile, traffic } of atlas.sites) turn += traffic * travel.stop(tile);
    }
    const hasCard = view.jailCardsOf(view.seat) > 0;
    const fine = hasCard ? 0 : view.jailTurnOf(view.seat) + turns < FORCED_FINE_TURN ? JAIL_FINE : JAIL_FINE / 6;
    this.explain(() => `a turn on the board is worth about ${money(turn)}`);
    if (turn <= fine) return undefined;
    if (hasCard) return USE_JAIL_CARD;
    return view.cash >= JAIL_FINE ? PAY_FINE : undefined;
  }

  override useCard(view: View): Action | undefined {
    const outlook = this.#look(view);
    const travel = this.#plan(outlook);
    const { hand } = view;
    let spare = hand.length < HAND_LIMIT ? 0 : Infinity;
    for (const card of hand) spare = Math.min(spare, worthInHand(outlook, card));
    let best: Action | undefined;
    let most = 0;
    for (let card = 0; card < hand.length; card++) {
      if (!view.mayUse(card)) continue;
      const { target, gain } = bestPlay(outlook, travel, hand[card]);
      const net = gain - worthInHand(outlook, hand[card]) + spare;
      if (net > most) {
        most = net;
        best = cardAction('useCard', card, target);
      }
    }
    if (best !== undefined && outlook.turns === 0) {
      const { kind } = hand[(best as { card: number }).card];
      const tile =
        kind === 'move'
          ? (view.position + hand[(best as { card: number }).card].value) % outlook.atlas.sites.length
          : kind === 'teleport'
            ? (best as { target: number }).target
            : view.position;
      const { type } = outlook.atlas.sites[tile];
      if (tile !== view.position && (type === 'chance' || type === 'goToJail')) return cashOut(outlook, true) ?? best;
    }
    return best;
  }

  override discard(view: View): number {
    const outlook = this.#look(view);
    const worths = view.hand.map((card) => worthInHand(outlook, card));
    return worths.indexOf(Math.min(...worths));
  }

  override manage(view: View): Action | undefined {
    const action = this.#manage(this.#look(view));
    return action && view.check(action) === undefined ? action : undefined;
  }

  #manage(outlook: Outlook): Action | undefined {
    const { view, atlas } = outlook;
    const purse = purseOf(outlook);
    const reserve = this.params.reserve * atlas.stake;
    if (outlook.turns === 0) return cashOut(outlook) ?? (view.cash < purse ? cheapestMortgage(outlook) : undefined);
    if (view.question === 'finish' && atlas.colours.some((colour) => outlook.holdsAll(colour))) {
      const project = bestProject(outlook, view.cash + spareFunds(outlook) - reserve);
      if (project) return view.cost(project.step) <= view.cash ? project.step : cheapestMortgage(outlook);
    }
    if (view.cash < purse) return cheapestMortgage(outlook);
    return view.question === 'start'
      ? bestRedemption(outlook, view.cash - this.params.purse * atlas.stake - reserve)
      : undefined;
  }

  override festival(view: View): number {
    return bestFestival(this.#look(view)).tile;
  }

  override liquidate(view: View): Action {
    return bestLiquidation(this.#look(view));
  }

  #look(view: View): Outlook {
    if (this.#outlook?.view !== view) {
      this.#outlook = new Outlook(view, this.params);
      this.#travel = undefined;
    }
    return this.#outlook.update();
  }

  #plan(outlook: Outlook): Travel {
    this.#travel ??= new Travel(outlook);
    return this.#travel.update();
  }
}
