import type { Stream } from '../stream.js';

export const CARD_KINDS = ['move', 'discount', 'shield', 'teleport', 'lasso', 'demolition'] as const;
export type CardKind = (typeof CARD_KINDS)[number];

/** A skill card in a hand. Its value is a move's tiles or a discount's percentage, and otherwise 0. */
export interface Card {
  readonly kind: CardKind;
  readonly value: number;
}

export const HAND_LIMIT = 3;

const COPIES: Record<CardKind, number> = { move: 4, discount: 3, shield: 2, teleport: 2, lasso: 2, demolition: 2 };

/** The 15 skill cards. */
export const FULL_DECK: readonly CardKind[] = CARD_KINDS.flatMap((kind) => Array(COPIES[kind]).fill(kind));

/** Hands and piles start as copies of this. V8 would take a bare `[]` for an array of integers, and convert it. */
export const NO_CARDS = FULL_DECK.slice(0, 0) as readonly unknown[] as readonly never[];

export function cardOf(kind: CardKind, value = 0): Card {
  return Object.freeze({ kind, value });
}

function series(kind: CardKind, lowest: number, highest: number): Card[] {
  return Array.from({ length: highest - lowest + 1 }, (_, step) => cardOf(kind, lowest + step));
}

// Cards never change, so each is made once.
const MOVES = series('move', 1, 12);
const DISCOUNTS = series('discount', 10, 50);
const SHIELD = cardOf('shield');
const TELEPORT = cardOf('teleport');
const LASSO = cardOf('lasso');
const DEMOLITION = cardOf('demolition');

/** A value is drawn each time a card is dealt. */
export function deal(kind: CardKind, stream: Stream): Card {
  switch (kind) {
    case 'move':
      return MOVES[stream.below(MOVES.length)];
    case 'discount':
      return DISCOUNTS[stream.below(DISCOUNTS.length)];
    case 'shield':
      return SHIELD;
    case 'teleport':
      return TELEPORT;
    case 'lasso':
      return LASSO;
    case 'demolition':
      return DEMOLITION;
  }
}
