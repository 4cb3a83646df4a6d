import {
  type Action,
  cardAction,
  DECLINE,
  PASS,
  PAY_FINE,
  ROLL,
  USE_JAIL_CARD,
} from '../../../engine/nimonspoli/actions.js';
import { GO } from '../../../engine/nimonspoli/board.js';
import type { NimonspoliMatch } from '../../../engine/nimonspoli/match.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Evaluator } from './evaluator.js';
import { after, fallsOf, take } from './falls.js';
import { type Effort, type Plan, ranked } from './plan.js';
import { phaseOf, standingsOf } from './standings.js';

/** A way to reach the turn's first roll, and the matches that it may lead to. */
export interface Opening extends Plan {
  readonly ends: readonly { readonly match: NimonspoliMatch; readonly chance: number }[];
}

/** Going through the dice seldom changes the odds of an opening by more than this share. */
const REACH = 0.12;

/** Plans what comes before a turn's first roll: a discard if one is due, a way out of jail, and a card. */
export class Openings {
  readonly #view: View;
  readonly #seat: number;
  readonly #evaluator: Evaluator;
  readonly #effort: Effort;

  constructor(view: View, evaluator: Evaluator, effort: Effort) {
    this.#view = view;
    this.#seat = view.seat;
    this.#evaluator = evaluator;
    this.#effort = effort;
  }

  /** Best first. One that uses no card ends in the roll. */
  list(): Opening[] {
    const fork = this.#view.fork(0);
    if (this.#view.question !== 'discard')
      return this.#followed([this.#plain(fork, []), ...this.#beyond(fork, [])], []);

    // Each card is tried only after the best discard that spares it.
    const { hand } = this.#view;
    const discards = ranked(
      distinctPlaces(this.#view).map((place) => {
        const discard = cardAction('discard', place);
        return { ...this.#plain(after(fork, discard), [discard]), card: hand[place], discard };
      }),
    );
    const [best, ...others] = discards;
    const openings = [best, ...this.#beyond(best.ends[0].match, [best.discard])];
    if (hand.indexOf(best.card) === hand.lastIndexOf(best.card) && others.length > 0) {
      const [{ ends, discard }] = others;
      openings.push(...this.#beyond(ends[0].match, [discard], (card) => card === best.card));
    }
    return this.#followed(openings, others);
  }

  /** The chance after the action, as the mean over all that luck may bring with it. */
  chanceAfter(match: NimonspoliMatch, action: Action, rolls = 0): number {
    let mean = 0;
    for (const fall of fallsOf(match.view(this.#seat), action)) {
      const end = after(match, action, fall);
      mean += fall.chance * (this.#chanceIn(end) + this.#correction(end, rolls));
    }
    return mean;
  }

  /** Goes through the dice for the best few. The rest get the least of those corrections, and so stay behind them. */
  #followed(openings: Opening[], spare: readonly Opening[]): Opening[] {
    const { rolls, openings: most } = this.#effort;
    const [{ chance: best }] = ranked(openings);
    const close = openings.filter(({ chance }) => best - chance <= REACH * best * (1 - best)).slice(0, most);
    const corrections = (close.length > 1 ? close : []).map(({ ends }) =>
      ends.reduce((sum, { match, chance }) => sum + chance * this.#correction(match, rolls), 0),
    );
    const all = [...openings, ...spare];
    if (corrections.length === 0) return ranked(all);
    const least = Math.min(...corrections);
    return ranked(all.map((opening, at) => ({ ...opening, chance: opening.chance + (corrections[at] ?? least) })));
  }

  /** By how much the seat's next rolls, gone through one by one, differ from what the network expects of them. */
  #correction(match: NimonspoliMatch, rolls: number): number {
    if (rolls === 0) return 0;
    const view = match.view(this.#seat);
    if (view.question === undefined || view.current !== this.#seat || phaseOf(view) !== 'beforeRoll') return 0;
    // Who gets a street on offer changes little about the roll after it.
    const rolling = view.lot < 0 ? match : pastSale(match);
    return this.chanceAfter(rolling, ROLL, rolls - 1) - this.#chanceIn(rolling);
  }

  #chanceIn(match: NimonspoliMatch): number {
    const view = match.view(this.#seat);
    return this.#evaluator.chance(view, phaseOf(view, this.#seat));
  }

  #plain(match: NimonspoliMatch, before: readonly Action[]): Opening {
    return { actions: [...before, ROLL], chance: this.#chanceIn(match), ends: [{ match, chance: 1 }] };
  }

  /** The openings that do more than roll, with the cards that pass the test. */
  #beyond(match: NimonspoliMatch, before: readonly Action[], tried = (_card: unknown) => true): Opening[] {
    const view = match.view(this.#seat);
    if (view.question !== 'start' || match.actor !== this.#seat) return [];
    const openings: Opening[] = [];
    const way = view.jailed ? [USE_JAIL_CARD, PAY_FINE].find((action) => view.check(action) === undefined) : undefined;
    if (way !== undefined) {
      const freed = after(match, way);
      openings.push(this.#plain(freed, [...before, way]), ...this.#beyond(freed, [...before, way], tried));
    }
    for (const place of distinctPlaces(view)) {
      if (!tried(view.card(place)) || !view.mayUse(place)) continue;
      if (view.targetKind(place) === 'none') openings.push(this.#using(match, before, cardAction('useCard', place)));
      for (const target of this.#targets(view, place)) {
        openings.push(this.#using(match, before, cardAction('useCard', place, target)));
      }
    }
    return openings;
  }

  /** The most promising by a rough sum. In the last round a seat that trails may need a gamble, so more are tried. */
  #targets(view: View, place: number): number[] {
    const targets = view.targetKind(place) === 'none' ? [] : view.targets(place);
    const turns = view.lastRound - view.round + 1;
    const most = this.#effort.targets * (turns > 1 ? 1 : 3);
    if (targets.length <= most) return targets;
    const standings = standingsOf(view);
    standings.read(view, 'beforeRoll');
    const me = standings.of(this.#seat);
    const teleport = view.card(place)?.kind === 'teleport';
    const gainOf = (tile: number): number =>
      teleport ? standings.gainOfStop(view, me, tile === GO ? standings.survey.size : tile, turns) : view.rentOf(tile);
    const gains = targets.map((target) => ({ target, gain: gainOf(target) }));
    return gains
      .sort((a, b) => b.gain - a.gain)
      .slice(0, most)
      .map(({ target }) => target);
  }

  #using(match: NimonspoliMatch, before: readonly Action[], use: Action): Opening {
    const falls = fallsOf(match.view(this.#seat), use);
    const ends = falls.map((fall) => ({ match: after(match, use, fall), chance: fall.chance }));
    const chance = ends.reduce((mean, end) => mean + end.chance * this.#chanceIn(end.match), 0);
    return { actions: [...before, use], chance, ends };
  }
}

/** The place of each card in the hand that is not like an older one. */
function distinctPlaces({ hand }: View): number[] {
  return hand.map((_, place) => place).filter((place) => hand.indexOf(hand[place]) === place);
}

/** A copy in which the street on sale has gone for the least that it may. */
function pastSale(match: NimonspoliMatch): NimonspoliMatch {
  const copy = match.copy();
  const view = copy.view(match.actor);
  if (view.question === 'buy') take(copy, DECLINE);
  while (view.question === 'bid') take(copy, view.mustBid ? { type: 'bid', amount: 0 } : PASS);
  return copy;
}
