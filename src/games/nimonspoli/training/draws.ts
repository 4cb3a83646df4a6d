// The skill deck is so small that one other discard changes every later draw, which would drown what a choice did.
import { CARD_KINDS, type CardKind } from '../../../engine/nimonspoli/cards.js';
import type { State } from '../../../engine/nimonspoli/state.js';
import { deriveKey } from '../../../engine/stream.js';

/** About what a card is worth to whoever draws it, in a turn's swing of luck. */
const WORTH: Partial<Record<CardKind, number>> = { teleport: 1.2, shield: 0.4, move: 0.2, lasso: 0.15 };

/**
 * Draws the turn's card again, by a key. Each card that was in the deck is still as likely, but two lines with the same
 * key now draw the same card whenever their decks allow it. It returns how lucky that was for each seat, in swings.
 */
export function redraw({ deck, current, players }: State, key: number): number[] {
  const { hand } = current;
  const pool = [...deck, hand[hand.length - 1].definition];
  const copies = CARD_KINDS.map(() => 0);
  const ranks = pool.map(({ kind }) => {
    const place = CARD_KINDS.indexOf(kind);
    return deriveKey(key, CARD_KINDS.length * ++copies[place] + place);
  });
  const chosen = ranks.indexOf(Math.max(...ranks));
  const { dealt, kind } = pool[chosen];
  if (chosen < deck.length) deck[chosen] = pool[deck.length];
  hand[hand.length - 1] = dealt[(key >>> 0) % dealt.length];

  // A good card for one seat leaves a poorer deck for those that draw the rest of it.
  const surprise = (WORTH[kind] ?? 0) - pool.reduce((sum, card) => sum + (WORTH[card.kind] ?? 0), 0) / pool.length;
  const gains = players.map(({ seat }) => (seat === current.seat ? surprise : 0));
  for (let left = deck.length, next = current.next; left > 0; left--, next = next.next) {
    gains[next.seat] -= surprise / deck.length;
  }
  return gains;
}
