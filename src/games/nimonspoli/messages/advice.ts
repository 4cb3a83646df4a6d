import type { Action, Refusal, TileAction } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Option } from '../../../ui/coach.js';
import { type Language, percentIn } from '../../../ui/messages/language.js';
import type { Wording } from './wording.js';

export interface Hint {
  /** Best first. Their chances take every seat to play as well as `champion` from there on. */
  readonly options: readonly Option<Action>[];
  /** In an auction, the most that the lot is worth bidding. */
  readonly limit?: number;
}

/** In the last round a seat may do best to mortgage a dozen properties. */
const TILES_NAMED = 3;

/** Why the seat may not take the action, as a sentence. */
export function explainRefusal(words: Wording, view: View, action: Action, refusal: Refusal): string {
  const { refusals } = words.text.actions;
  if (refusal === 'bidTooLow') return refusals.bidTooLow(words.money(view.highBid ?? 0));
  if (refusal !== 'notEnoughCash') return refusals[refusal];
  const cost = view.cost(action);
  return refusals.notEnoughCash(words.money(cost), words.money(view.cash), words.money(cost - view.cash));
}

/** A heading, and a line for each option. */
export function describeHint(words: Wording, view: View, { options, limit }: Hint, lang: Language): string[] {
  const lines = options.map(
    ({ actions, chance }) => `${percentIn(chance, lang).padStart(8)}  ${describeOption(words, view, actions, limit)}`,
  );
  return [words.text.actions.hint, ...lines];
}

/** One option of a hint. A bid says how far to go if it is raised. */
export function describeOption(words: Wording, view: View, actions: readonly Action[], limit = 0): string {
  const [first] = actions;
  const further = first.type === 'bid' && limit > first.amount ? words.text.actions.upTo(words.money(limit)) : '';
  return describeActions(words, view, actions) + further;
}

/** Legal actions that the seat takes one after another, as a verb phrase, such as "pay the fine, then roll the dice". */
export function describeActions(words: Wording, view: View, actions: readonly Action[]): string {
  const { moves, andThen } = words.text.actions;
  // Each action is worded as things then stand, since a discard moves the other cards.
  const fork = view.fork(0);
  const phrases: string[] = [];
  let tiles: number[] = [];
  for (const [at, action] of actions.entries()) {
    if ('tile' in action) tiles.push(action.tile);
    else phrases.push(describeAction(words, fork.view(view.seat), action));
    if ('tile' in action && action.type !== actions[at + 1]?.type) {
      phrases.push(moves[action.type](listTiles(words, tiles)));
      tiles = [];
    }
    fork.apply(action);
  }
  return phrases.join(andThen);
}

function listTiles(words: Wording, tiles: readonly number[]): string {
  const named = [...new Set(tiles)].map((tile) => {
    const times = tiles.filter((other) => other === tile).length;
    return words.tile(tile) + (times > 1 ? ` ×${times}` : '');
  });
  const more = named.length - TILES_NAMED;
  return words.list(more > 1 ? [...named.slice(0, TILES_NAMED), words.text.actions.more(more)] : named);
}

function describeAction(words: Wording, view: View, action: Exclude<Action, TileAction>): string {
  const { moves } = words.text.actions;
  switch (action.type) {
    case 'buy':
    case 'decline':
    case 'pass':
      return moves[action.type](words.tile(view.lot));
    case 'bid':
      return moves.bid(words.money(action.amount), words.tile(view.lot));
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
