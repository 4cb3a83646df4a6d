import { MAX_AMOUNT } from '../../../../engine/nimonspoli/board.js';
import { type CardKind, FULL_DECK, HAND_LIMIT } from '../../../../engine/nimonspoli/cards.js';

// What a stored position may hold. Within these, the engine's sums are exact and it never waits or runs out of cards.

export const MAX_MEGABYTES = 50;
/** Our longest line, the board, is some ten thousand characters. */
export const MAX_LINE = 4_000_000;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const MAX_ROUND = 1e9;
export const MAX_CASH = 1e15;
export const MAX_JAIL_CARDS = 4;
export const MULTIPLIERS = [1, 2, 4, 8];
/** Some programs make new cards when their deck runs out, so there is room for more than the game's own. */
export const MAX_CARDS = 2 * FULL_DECK.length;
/** Taking up a random stream means drawing all that it has drawn. This many take a second or two. */
export const MAX_DRAWS = 1e8;

/** Only the player whose turn it is may hold the card just drawn on top of a full hand. */
export function handLimit(isCurrent: boolean): number {
  return isCurrent ? HAND_LIMIT + 1 : HAND_LIMIT;
}

/** The highest value of a card, or 0 for a kind that has none. */
export function valueLimit(kind: CardKind): number {
  return kind === 'move' ? MAX_AMOUNT : kind === 'discount' ? 100 : 0;
}
