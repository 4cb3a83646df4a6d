import type { Action, Refusal } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Wording } from './wording.js';

export interface Hint {
  readonly adviser: string;
  readonly action: Action;
  /** From 0 to 1, if the advice is taken and everyone plays well. */
  readonly chance: number;
  readonly games: number;
}

/** Why the seat may not take the action, as a sentence. */
export function explainRefusal(words: Wording, view: View, action: Action, refusal: Refusal): string {
  const { refusals } = words.text.actions;
  if (refusal === 'bidTooLow') return refusals.bidTooLow(words.money(view.highBid ?? 0));
  if (refusal !== 'notEnoughCash') return refusals[refusal];
  const cost = view.cost(action);
  return refusals.notEnoughCash(words.money(cost), words.money(view.cash), words.money(cost - view.cash));
}

/** What the adviser would do, and the chance of winning after it. */
export function describeHint(words: Wording, view: View, { adviser, action, chance, games }: Hint): string[] {
  const { actions } = words.text;
  return [actions.hint(adviser, describeAction(words, view, action)), actions.chance(Math.round(100 * chance), games)];
}

/** A legal action as a verb phrase, such as "bid M50". */
function describeAction(words: Wording, view: View, action: Action): string {
  const { moves } = words.text.actions;
  switch (action.type) {
    case 'bid':
      return moves.bid(words.money(action.amount));
    case 'build':
    case 'mortgage':
    case 'redeem':
    case 'sellBuildings':
    case 'sell':
    case 'festival':
      return moves[action.type](words.tile(action.tile));
    case 'discard':
      return moves.discard(words.card(view.hand[action.card]));
    case 'useCard': {
      const card = view.hand[action.card];
      const aimed = view.targetKind(action.card) !== 'none' && action.target !== undefined;
      return moves.useCard(words.card(card), aimed ? words.target(card, action.target) : undefined);
    }
    default:
      return moves[action.type];
  }
}
