import { Adviser } from '../../agents/nimonspoli/champion/adviser.js';
import { fallsOf, take } from '../../agents/nimonspoli/champion/falls.js';
import { type Match, NOBODY } from '../../engine/game.js';
import { type Action, END } from '../../engine/nimonspoli/actions.js';
import type { View } from '../../engine/nimonspoli/view.js';
import type { Coach } from '../../ui/coach.js';
import type { Language } from '../../ui/messages/language.js';
import { describeActions, type Hint } from './messages/advice.js';
import { Wording } from './messages/wording.js';

const MOST_OPTIONS = 4;
/** A seat cannot see the deck, so how likely each skill card is comes from dealing it this many times. */
const DEALS = 200;

/** One outcome of a roll or a draw, as a seat would then see it. */
interface Possibility {
  readonly view: View;
  chance: number;
}

/** Gives people hints and reviews from `champion`'s evaluations. */
export class NimonspoliCoach extends Adviser implements Coach<Action, View> {
  /** Of the options that begin alike, only the best is given. */
  hint(view: View): Hint {
    const options = this.options(view);
    const firsts = options.map(({ actions }) => JSON.stringify(actions[0]));
    const best = options.filter((_, at) => firsts.indexOf(firsts[at]) === at).slice(0, MOST_OPTIONS);
    return { options: best, limit: view.question === 'bid' ? this.limitOf(view) : undefined };
  }

  luckOf(match: Match<Action, View>, action: Action): number[] {
    const after = match.copy();
    after.apply(action);
    // The next turn begins with a skill card, which only its player sees.
    const draws = action.type === 'end' && after.actor !== NOBODY;
    const seat = draws ? after.view(0).current : match.actor;
    const possibilities = draws ? possibleDraws(match.view(seat)) : possibleFalls(match.view(seat), action);
    if (possibilities.length < 2) return [];
    const luck = this.chances(after.view(seat));
    for (const { view, chance } of possibilities) {
      for (const [other, expected] of this.chances(view).entries()) luck[other] -= chance * expected;
    }
    return luck;
  }

  /** A seat is asked again and again in an auction, and may mortgage or build at each prompt of its turn. */
  matterOf({ question, current, lot }: View): string | undefined {
    if (question === 'bid') return `auction ${current} ${lot}`;
    return question === 'start' || question === 'reroll' || question === 'finish' ? 'turn' : undefined;
  }

  describe(view: View, actions: readonly Action[], names: readonly string[], lang: Language): string {
    return describeActions(new Wording({ board: view.board, settings: view.settings }, names, lang), view, actions);
  }
}

function possibleFalls(view: View, action: Action): Possibility[] {
  const falls = fallsOf(view, action);
  if (falls.length < 2) return [];
  return falls.map((fall) => {
    const fork = view.fork(0);
    take(fork, action, fall);
    return { view: fork.view(view.seat), chance: fall.chance };
  });
}

function possibleDraws(view: View): Possibility[] {
  const byHand = new Map<string, Possibility>();
  for (let deal = 0; deal < DEALS; deal++) {
    // Each round has deals of its own, so that their errors cancel out.
    const fork = view.fork(DEALS * view.round + deal);
    take(fork, END);
    const seen = fork.view(view.seat);
    const hand = JSON.stringify(seen.hand.at(-1));
    const possibility = byHand.get(hand) ?? { view: seen, chance: 0 };
    possibility.chance += 1 / DEALS;
    byHand.set(hand, possibility);
  }
  return [...byHand.values()];
}
